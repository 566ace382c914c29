package io.auger.sdk.table;

import io.auger.sdk.AugerException;
import java.io.Serializable;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What the server lends to a plugin. */
public interface PluginContext {
    /** The provider of a service that is known by this name, such as a file format's type. It is loaded on first use. */
    <T> @Nullable T service(Class<T> service, String name);

    /** Runs {@code task} for 0 to {@code count - 1} on several threads, waits, and throws the failure of the lowest. */
    void inParallel(int count, IntConsumer task);

    /**
     * Has the cluster's Drillbits run some errands, each near its data, and waits.
     *
     * @param plugin the name of the plugin that asks
     * @return their results in order; null if no other Drillbit can help, and the caller is to do the work itself
     */
    default <R extends Serializable> @Nullable List<R> spread(String plugin, List<? extends Errand<R>> errands) {
        return null;
    }

    /** The name under which the cluster knows this Drillbit's host; null if it is embedded. */
    default @Nullable String host() {
        return null;
    }

    /** The loader whose resources {@code classpath:} locations name. */
    ClassLoader resources();

    /** The provider in a loader whose {@code type()} is this name, or null. */
    static <T> @Nullable T provider(Class<T> service, String name, ClassLoader loader) {
        try {
            for (T provider : ServiceLoader.load(service, loader)) {
                if (name.equalsIgnoreCase((String) service.getMethod("type").invoke(provider))) {
                    return provider;
                }
            }
            return null;
        } catch (ReflectiveOperationException | ServiceConfigurationError e) {
            throw new AugerException("Cannot load the plugin for '" + name + "': " + e.getMessage(), e);
        }
    }
}
