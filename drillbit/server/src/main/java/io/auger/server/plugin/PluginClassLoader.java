package io.auger.server.plugin;

import io.auger.udf.FunctionLibrary;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Sees the JDK, the SDKs, the logging API and the Hadoop client, then its own jars. A plugin sees nothing else of the
 * server. Functions go on to the server's libraries, such as Guava, which jars built for Drill take for granted.
 */
final class PluginClassLoader extends URLClassLoader {
    private static final List<String> SHARED_PACKAGES =
            List.of("io.auger.sdk.", "io.auger.udf.", "org.slf4j.", "org.jspecify.");
    // HBase and Hive have classes under this prefix too, which their plugins bring.
    private static final List<String> SHARED_IF_PRESENT = List.of("org.apache.hadoop.");
    private static final List<String> SHARED_WITH_FUNCTIONS =
            List.of("org.apache.hadoop.", "org.apache.drill.", "io.netty.", "javax.inject.", "io.auger.server.udf.");

    private static final String UDF_SDK = rootOf(FunctionLibrary.class);

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader server;
    private final boolean isForFunctions;

    PluginClassLoader(String name, List<Path> jars, ClassLoader server, boolean isForFunctions) {
        super(
                name,
                jars.stream().distinct().map(PluginClassLoader::urlOf).toArray(URL[]::new),
                ClassLoader.getPlatformClassLoader());
        this.server = server;
        this.isForFunctions = isForFunctions;
    }

    private static String rootOf(Class<?> type) {
        String file = type.getName().replace('.', '/') + ".class";
        String url = String.valueOf(type.getResource("/" + file));
        return url.substring(0, url.length() - file.length());
    }

    private static URL urlOf(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (isIn(SHARED_PACKAGES, name)
                || (isIn(isForFunctions ? SHARED_WITH_FUNCTIONS : SHARED_IF_PRESENT, name) && isServers(name))) {
            return server.loadClass(name);
        }
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            if (isForFunctions) {
                return server.loadClass(name);
            }
            throw e;
        }
    }

    private boolean isServers(String name) {
        String file = name.replace('.', '/') + ".class";
        // Users put other versions of Hive on the class path, for their SerDes and functions.
        if (name.startsWith("org.apache.hadoop.hive.") && findResource(file) != null) {
            return false;
        }
        URL shared = server.getResource(file);
        // Users' jars are on the server's class path too, and some keep their functions in Drill's packages.
        return shared != null
                && (!name.startsWith("org.apache.drill.") || shared.toString().startsWith(UDF_SDK));
    }

    private static boolean isIn(List<String> packages, String name) {
        for (String prefix : packages) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
