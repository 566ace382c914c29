package io.auger.server;

import io.auger.exec.memory.MemoryPool;
import io.auger.plan.function.FunctionRegistry;
import io.auger.server.option.Options;
import io.auger.server.plugin.Parallel;
import io.auger.server.plugin.PluginLoader;
import io.auger.server.plugin.StorageRegistry;
import io.auger.server.session.Services;
import io.auger.server.session.SessionState;
import io.auger.udf.FunctionLibrary;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** One server. On its own, in a client's JVM, it is a cluster of one. */
public final class Drillbit implements AutoCloseable {
    private static final long STATEMENT_STACK_BYTES = 64 << 20;

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(null, work, "auger-foreman", STATEMENT_STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });
    private final Services services;

    private Drillbit(Map<String, String> bootProperties) {
        int cores = Runtime.getRuntime().availableProcessors();
        ClassLoader loader = Drillbit.class.getClassLoader();
        FunctionRegistry functions = new FunctionRegistry(ServiceLoader.load(FunctionLibrary.class, loader));
        String home = bootProperties.getOrDefault("auger.home", System.getProperty("auger.home"));
        PluginLoader plugins = new PluginLoader(
                home == null ? null : Path.of(home, "jars", "plugins"), loader, new Parallel(threads, cores));
        services = new Services(
                functions,
                new io.auger.exec.Executor(functions, cores, MemoryPool.sizedFromHeap()),
                new StorageRegistry(plugins),
                new Options());
    }

    /** @param bootProperties settings that override system properties */
    public static Drillbit start(Map<String, String> bootProperties) {
        return new Drillbit(bootProperties);
    }

    /** @param properties those of a JDBC URL, such as {@code schema} */
    public Session openSession(String user, Map<String, String> properties) {
        return new Session(new SessionState(services, user, properties), threads);
    }

    /** The bytes that running queries have reserved. */
    public long reservedMemory() {
        return services.executor().memory().reserved();
    }

    @Override
    public void close() {
        threads.shutdown();
        services.executor().close();
    }
}
