package io.auger.server;

import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.sdk.write.WritablePlugin;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The file plugin, except that one call that reads or writes fails. */
public final class FailingPlugin implements StoragePluginFactory {
    /** The call that takes this to zero fails. */
    static final AtomicInteger COUNTDOWN = new AtomicInteger();

    /** The readers, writers and writes that have not been closed. */
    static final Set<Object> OPEN = ConcurrentHashMap.newKeySet();

    private static final Set<String> FALLIBLE =
            Set.of("open", "next", "column", "openWriter", "write", "finish", "commit");

    @Override
    public String type() {
        return "failing";
    }

    @Override
    public StoragePlugin create(String name, Map<String, Object> config, PluginContext context) {
        return (StoragePlugin) failing(
                context.service(StoragePluginFactory.class, "file").create(name, config, context),
                WritablePlugin.class,
                DirectoryPlugin.class);
    }

    private static Object failing(Object target, Class<?>... faces) {
        return Proxy.newProxyInstance(FailingPlugin.class.getClassLoader(), faces, (proxy, method, arguments) -> {
            if (FALLIBLE.contains(method.getName()) && COUNTDOWN.decrementAndGet() == 0) {
                throw new IOException("the disk broke");
            }
            if (method.getName().equals("close")) {
                OPEN.remove(target);
            }
            try {
                Object result = method.invoke(target, arguments);
                return result instanceof Closeable && OPEN.add(result)
                        ? failing(result, method.getReturnType())
                        : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
