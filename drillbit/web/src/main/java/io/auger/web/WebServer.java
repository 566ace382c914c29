package io.auger.web;

import com.sun.net.httpserver.HttpServer;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import io.auger.server.session.Services;
import io.auger.web.admin.ClusterApi;
import io.auger.web.admin.LogsApi;
import io.auger.web.admin.MetricsApi;
import io.auger.web.admin.OptionsApi;
import io.auger.web.admin.StorageApi;
import io.auger.web.http.BrowserGuard;
import io.auger.web.http.Logins;
import io.auger.web.http.Route;
import io.auger.web.http.Router;
import io.auger.web.profile.ProfileApi;
import io.auger.web.profile.ProfileArchive;
import io.auger.web.query.QueryApi;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Drillbit's web port. */
public final class WebServer implements Closeable {
    public static final String ENABLED = "drill.exec.http.enabled";
    public static final String PORT = "drill.exec.http.port";
    public static final int DEFAULT_PORT = 8047;

    private static final int MAX_REQUESTS_AT_ONCE = 512;
    private static final int SWEEP_SECONDS = 10;
    private static final ThreadFactory THREADS = work -> {
        Thread thread = new Thread(work, "auger-web");
        thread.setDaemon(true);
        return thread;
    };

    static {
        // The JDK's server has no other way to be told these.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "60");
    }

    private final HttpServer server;
    private final ExecutorService handlers =
            new ThreadPoolExecutor(0, MAX_REQUESTS_AT_ONCE, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), THREADS);
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(THREADS);
    private final QueryApi queries = new QueryApi();
    private final Logins logins;
    private final ProfileArchive profiles;
    private final Router router;

    /** @param drain starts a graceful stop of the Drillbit, and returns at once */
    public WebServer(Drillbit drillbit, InetSocketAddress address, Admission admission, Runnable drain)
            throws IOException {
        server = HttpServer.create(address, MAX_REQUESTS_AT_ONCE);
        Services services = drillbit.services();
        logins = new Logins(drillbit, admission);
        profiles = new ProfileArchive(services);
        List<Route> routes = Stream.of(
                        logins.routes(),
                        queries.routes(),
                        new ProfileApi(profiles).routes(),
                        new StorageApi(services.storage()).routes(),
                        new OptionsApi(services.systemOptions()).routes(),
                        new ClusterApi(services, drain).routes(),
                        new MetricsApi(services).routes(),
                        new LogsApi(services.boot()).routes(),
                        ConsolePages.routes())
                .flatMap(List::stream)
                .toList();
        router = new Router(routes, new BrowserGuard(services.boot()), logins);
        Duration patience = Duration.ofMillis(services.boot()
                .number("auger.client.stall_timeout_ms", Duration.ofMinutes(30).toMillis()));
        var unused = sweeper.scheduleWithFixedDelay(
                () -> {
                    router.dropStalled(patience);
                    logins.endIdle();
                },
                SWEEP_SECONDS,
                SWEEP_SECONDS,
                TimeUnit.SECONDS);
        server.createContext("/", router);
        server.setExecutor(handlers);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    public void refuseNewQueries() {
        queries.refuseNew();
    }

    public List<Route> routes() {
        return router.routes();
    }

    @Override
    public void close() {
        server.stop(0);
        sweeper.shutdown();
        handlers.shutdownNow();
        logins.close();
        profiles.close();
    }
}
