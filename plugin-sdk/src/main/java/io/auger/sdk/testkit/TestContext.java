package io.auger.sdk.testkit;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.table.PluginContext;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a server lends to a plugin, with services taken from the class path. */
public final class TestContext implements PluginContext {
    @Override
    public <T> @Nullable T service(Class<T> service, String name) {
        return PluginContext.provider(service, name, resources());
    }

    @Override
    public void inParallel(int count, IntConsumer task) {
        IntStream.range(0, count).forEach(task);
    }

    @Override
    public ClassLoader resources() {
        return requireNonNull(Thread.currentThread().getContextClassLoader());
    }
}
