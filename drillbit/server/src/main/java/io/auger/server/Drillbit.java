package io.auger.server;

import io.auger.exec.memory.MemoryPool;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.foreman.Cluster;
import io.auger.server.foreman.Errands;
import io.auger.server.foreman.QueryQueue;
import io.auger.server.option.Options;
import io.auger.server.plugin.Parallel;
import io.auger.server.plugin.PluginLoader;
import io.auger.server.plugin.StorageRegistry;
import io.auger.server.session.Activity;
import io.auger.server.session.Services;
import io.auger.server.session.SessionState;
import io.auger.server.store.DirectoryStore;
import io.auger.server.store.Store;
import io.auger.server.system.SystemTables;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One server. On its own, in a client's JVM, it is a cluster of one. */
public final class Drillbit implements AutoCloseable {
    private static final long STATEMENT_STACK_BYTES = 64 << 20;

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(null, work, "auger-foreman", STATEMENT_STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });
    private final Services services;
    private @Nullable CompletableFuture<Runnable> embeddedService;

    private Drillbit(BootConfig boot, Store store, Cluster cluster) {
        int cores = Runtime.getRuntime().availableProcessors();
        ClassLoader loader = Drillbit.class.getClassLoader();

        String home = boot.text("auger.home");
        PluginLoader plugins = new PluginLoader(
                (plugin, errands) -> Errands.spread(services(), plugin, errands),
                home == null ? null : Path.of(home, "jars", "plugins"),
                loader,
                new Parallel(threads, cores),
                boot,
                store);
        StorageRegistry storage = new StorageRegistry(plugins, boot, store);
        MemoryPool memory = MemoryPool.sizedFromHeap(
                cores,
                Lists.map(
                        boot.list("drill.exec.spill.directories", List.of(System.getProperty("java.io.tmpdir"))),
                        Path::of));
        services = new Services(
                boot,
                store,
                new io.auger.exec.Executor(plugins.extensions().functionsById(), cores, memory),
                storage,
                Options.ofSystem(boot, store),
                new SystemTables(),
                new Activity(),
                cluster,
                new QueryQueue(memory.capacity(), cores),
                threads);
    }

    /**
     * Starts one whose configuration is kept in a local directory.
     *
     * @param bootProperties settings that override system properties
     */
    public static Drillbit start(Map<String, String> bootProperties) {
        BootConfig boot = BootConfig.load(bootProperties);
        return start(boot, DirectoryStore.of(boot));
    }

    public static Drillbit start(BootConfig boot, Store store) {
        return start(boot, store, Cluster.OF_ONE);
    }

    public static Drillbit start(BootConfig boot, Store store, Cluster cluster) {
        return new Drillbit(boot, store, cluster);
    }

    /** Starts the web console of an embedded Drillbit in the background, unless it is turned off. */
    public Drillbit withEmbeddedService() {
        if (services.boot().flag("drill.exec.http.enabled", true)) {
            embeddedService = CompletableFuture.supplyAsync(this::startEmbeddedService, threads);
        }
        return this;
    }

    private Runnable startEmbeddedService() {
        try {
            return ServiceLoader.load(EmbeddedService.class, Drillbit.class.getClassLoader())
                    .findFirst()
                    .map(service -> service.start(this))
                    .orElse(() -> {});
        } catch (AugerException e) {
            LoggerFactory.getLogger(Drillbit.class).warn(e.getMessage());
            return () -> {};
        }
    }

    public Services services() {
        return services;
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
        if (embeddedService != null) {
            embeddedService.join().run();
        }
        threads.shutdown();
        services.executor().close();
        services.activity().closeSessions();
        services.storage().close();
    }
}
