package io.auger.cluster;

import com.google.common.io.Closer;
import io.auger.cluster.exchange.ExchangeServer;
import io.auger.cluster.membership.Members;
import io.auger.cluster.membership.Registration;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.cluster.zookeeper.ZooKeeperStore;
import io.auger.discovery.ClusterAddress;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.Endpoint;
import io.auger.discovery.SecretFile;
import io.auger.flightsql.FlightSqlServer;
import io.auger.sdk.AugerException;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import io.auger.server.config.BootConfig;
import io.auger.server.system.RowsTable;
import io.auger.server.system.ServerTables;
import io.auger.web.WebServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Drillbit that serves remote clients and is a member of a cluster. One JVM may run several. */
public final class ClusterDrillbit implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterDrillbit.class);
    private static final long DRAIN_POLL_MILLIS = 50;

    /** Closes in the reverse of the order of starting. */
    private final Closer parts;

    private final ClusterAddress address;
    private final ClusterSecret secret;
    private final ZooKeeperConnection zooKeeper;
    private final ExchangeServer exchanges;
    private final Drillbit drillbit;
    private final FlightSqlServer clients;
    private final @Nullable WebServer web;
    private final CountDownLatch drainRequest = new CountDownLatch(1);
    private final Registration registration;
    private final long gracePeriodMillis;

    private ClusterDrillbit(BootConfig boot, Closer parts) {
        this.parts = parts;
        refuseMissingProtections(boot);
        Network network = new Network(boot);
        gracePeriodMillis = Math.max(0, boot.number("drill.exec.grace_period_ms", 0));
        address = ClusterAddress.configured(boot::text);
        SecretFile secretFile = SecretFile.of(boot.text(SecretFile.SETTING));
        secret = secretFile.readOrCreate();
        zooKeeper = new ZooKeeperConnection(address, secret, boot);
        parts.register(zooKeeper::close);
        exchanges = network.listen("drill.exec.rpc.bit.server.port", 31011, at -> new ExchangeServer(at, secret));
        parts.register(exchanges::close);
        drillbit = Drillbit.start(boot.with(BootConfig.HOST, network.host()), new ZooKeeperStore(zooKeeper), exchanges);
        parts.register(drillbit::close);

        Admission admission = Admission.sameOsUserOrSecret(secret::matches, secretFile.toString());
        clients = network.listen(
                "drill.exec.rpc.user.server.port", 31010, at -> FlightSqlServer.start(drillbit, at, admission));
        parts.register(clients::close);

        String webAddress = boot.text("drill.exec.http.bind_addr");
        web = !boot.flag(WebServer.ENABLED, true)
                ? null
                : network.listen(
                        WebServer.PORT,
                        WebServer.DEFAULT_PORT,
                        true,
                        at -> parts.register(new WebServer(
                                drillbit,
                                webAddress == null ? at : new InetSocketAddress(webAddress, at.getPort()),
                                admission,
                                this::requestDrain)));
        registration = new Registration(
                zooKeeper,
                new Endpoint(
                        boot.text("auger.drillbit-id", UUID.randomUUID().toString()),
                        network.host(),
                        network.rack(),
                        clients.port(),
                        exchanges.port(),
                        web == null ? 0 : web.port(),
                        ServerTables.version(),
                        Endpoint.State.STARTUP,
                        Runtime.getRuntime().availableProcessors()));
        drillbit.services()
                .systemTables()
                .replaceRows(
                        "drillbits",
                        session -> registration.all().stream().map(this::rowOf).toList());
        exchanges.join(drillbit.services(), registration);
        registration.publish(Endpoint.State.ONLINE);
        LOG.info(
                "Drillbit {} on rack {} has joined {}",
                registration.self(),
                registration.self().rack(),
                address);
    }

    /** Running without a protection that the operator asked for would be worse than not running. */
    private static void refuseMissingProtections(BootConfig boot) {
        for (String protection : List.of(
                "security.user.auth.enabled",
                "security.bit.auth.enabled",
                "security.user.encryption.ssl.enabled",
                "security.user.encryption.sasl.enabled",
                "security.bit.encryption.sasl.enabled",
                "http.ssl_enabled",
                "impersonation.enabled")) {
            if (boot.flag("drill.exec." + protection, false)) {
                throw new AugerException(
                        "drill.exec." + protection
                                + " is set, but Auger has no logins, encryption or impersonation. Remove it to let in only the cluster's owner and those who have its secret.");
            }
        }
    }

    /** Returns once clients can find it. A failure leaves nothing running. */
    public static ClusterDrillbit start(BootConfig boot) {
        Closer parts = Closer.create();
        try {
            return new ClusterDrillbit(boot, parts);
        } catch (RuntimeException | Error e) {
            close(parts);
            throw e;
        }
    }

    public Drillbit drillbit() {
        return drillbit;
    }

    public Members members() {
        return registration;
    }

    public ClusterAddress address() {
        return address;
    }

    public ZooKeeperConnection zooKeeper() {
        return zooKeeper;
    }

    public ClusterSecret secret() {
        return secret;
    }

    /** Asks whoever runs this Drillbit to {@link #drain} it. */
    public void requestDrain() {
        drainRequest.countDown();
    }

    boolean awaitDrainRequest(long millis) throws InterruptedException {
        return drainRequest.await(millis, TimeUnit.MILLISECONDS);
    }

    /** Stops attracting work, waits without limit for what is running, and closes. */
    public void drain() throws InterruptedException {
        LOG.info("Draining");
        registration.publish(Endpoint.State.QUIESCENT);
        Thread.sleep(gracePeriodMillis);
        clients.drain();
        if (web != null) {
            web.refuseNewQueries();
        }
        while (isBusy()) {
            Thread.sleep(DRAIN_POLL_MILLIS);
        }
        registration.publish(Endpoint.State.OFFLINE);
        close();
    }

    /** Leaves the cluster and cancels what is running. */
    @Override
    public synchronized void close() {
        // Leaving comes first, so that nobody is sent to a port that has closed.
        registration.close();
        // Other foremen run a query again if this Drillbit vanishes, but not if it reports errors as it stops.
        exchanges.close();
        close(parts);
    }

    /** Whether any query is running here, whichever Drillbit is its foreman. */
    public boolean isBusy() {
        return clients.hasRunningQueries()
                || drillbit.services().activity().runningCount() > 0
                || exchanges.runCount() > 0;
    }

    private List<?> rowOf(Endpoint member) {
        return RowsTable.row(
                member.host(),
                member.userPort(),
                member.bitPort(),
                member.bitPort(),
                member.httpPort(),
                member.id().equals(registration.self().id()),
                member.version(),
                member.state().name());
    }

    private static void close(Closer parts) {
        try {
            parts.close();
        } catch (IOException | RuntimeException e) {
            LOG.warn("The Drillbit did not stop cleanly", e);
        }
    }
}
