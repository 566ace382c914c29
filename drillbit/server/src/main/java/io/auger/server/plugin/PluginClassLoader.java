package io.auger.server.plugin;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** Sees the JDK, the SDKs, the logging API and the Hadoop client, then a plugin's own jars, and nothing else of the server. */
final class PluginClassLoader extends URLClassLoader {
    private static final List<String> SHARED_PACKAGES =
            List.of("io.auger.sdk.", "io.auger.udf.", "org.slf4j.", "org.jspecify.");

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader server;

    PluginClassLoader(String name, URL[] jars, ClassLoader server) {
        super(name, jars, ClassLoader.getPlatformClassLoader());
        this.server = server;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String shared : SHARED_PACKAGES) {
            if (name.startsWith(shared)) {
                return server.loadClass(name);
            }
        }
        // HBase and Hive have classes under this prefix too, which their plugins bring.
        if (name.startsWith("org.apache.hadoop.") && server.getResource(name.replace('.', '/') + ".class") != null) {
            return server.loadClass(name);
        }
        return super.loadClass(name, resolve);
    }
}
