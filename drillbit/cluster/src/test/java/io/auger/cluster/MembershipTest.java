package io.auger.cluster;

import static io.auger.cluster.LocalCluster.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.cluster.membership.Registration;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.Endpoint;
import io.auger.discovery.EndpointLookup;
import io.auger.discovery.SecretFile;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Values;
import io.auger.server.Query;
import io.auger.server.Session;
import io.auger.server.config.BootConfig;
import io.auger.server.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.NoAuthException;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MembershipTest {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @TempDir
    Path directory;

    private LocalCluster cluster;
    private ClusterDrillbit first;

    @BeforeEach
    void start() throws Exception {
        cluster = new LocalCluster(directory);
        first = cluster.start(Map.of());
    }

    @AfterEach
    void stop() throws Exception {
        cluster.close();
    }

    @Test
    void drillbitsAndClientsSeeWhoJoinsAndLeaves() throws Exception {
        ClusterDrillbit second = cluster.start(Map.of(BootConfig.HOST, "localhost", "drill.exec.rack", "r2"));
        Endpoint joined = second.members().self();
        assertThat(joined.rack()).isEqualTo("/r2");
        assertThat(EndpointLookup.online(first.address(), PATIENCE))
                .containsExactlyInAnyOrder(first.members().self(), joined);
        await("the first sees the second", () -> first.members().all().contains(joined));
        assertThat(column(first, "SELECT hostname || ' ' || state FROM sys.drillbits ORDER BY `current`"))
                .containsExactly("localhost ONLINE", "127.0.0.1 ONLINE");
        second.close();
        await("the second has left", () -> first.members().all().size() == 1);
        first.close();
        assertThatThrownBy(() -> EndpointLookup.online(first.address(), PATIENCE))
                .hasMessageContaining("No Drillbit is registered");
    }

    @Test
    void storageAndOptionsReachAnotherDrillbit() {
        ClusterDrillbit second = cluster.start(Map.of());
        first.drillbit()
                .services()
                .storage()
                .put("mine", Map.of("type", "file", "enabled", true, "connection", "file:///"));
        assertThat(second.drillbit().services().storage().find("mine")).isNotNull();
        column(first, "ALTER SYSTEM SET `store.format` = 'json'");
        assertThat(column(second, "SELECT val FROM sys.options WHERE name = 'store.format'"))
                .containsExactly("json");
        second.drillbit().services().storage().delete("mine");
        assertThat(first.drillbit().services().storage().find("mine")).isNull();
    }

    @Test
    void storeKeepsAnyNameAndRefusesWhatIsTooLarge() {
        Store store = first.drillbit().services().store();
        assertThat(store.putIfAbsent("a:b", "../ü x", "one")).isTrue();
        assertThat(store.putIfAbsent("a:b", "../ü x", "two")).isFalse();
        assertThat(store.all("a:b")).isEqualTo(Map.of("../ü x", "one"));
        assertThatThrownBy(() -> store.put("a:b", "big", "x".repeat(2 << 20))).hasMessageContaining("at most");
        assertThat(store.delete("a:b", "big")).isFalse();
    }

    @Test
    void queriesGoOnThroughAZooKeeperRestart() throws Exception {
        ClusterDrillbit second = cluster.start(Map.of());
        await("both are known", () -> first.members().all().size() == 2);
        cluster.zooKeeper.stop();
        assertThat(column(first, "SELECT COUNT(*) FROM sys.drillbits")).containsExactly("2");
        cluster.zooKeeper.restart();
        second.drillbit().services().store().put("notes", "after", "restart");
        await(
                "the change arrives",
                () -> "restart".equals(first.drillbit().services().store().get("notes", "after")));
        assertThat(EndpointLookup.online(first.address(), PATIENCE)).hasSize(2);
    }

    @Test
    void anExpiredSessionRegistersAndWatchesAgain() throws Exception {
        Endpoint self = new Endpoint("id", "other", "/r", 1, 2, 0, "v", Endpoint.State.ONLINE, 1);
        BootConfig boot = BootConfig.load(Map.of("drill.exec.zk.session_timeout", "2000"));
        try (ZooKeeperConnection connection = new ZooKeeperConnection(first.address(), first.secret(), boot);
                ZooKeeper observer = stranger();
                Registration registration = new Registration(connection, self)) {
            ZooKeeper expired = connection.client().getZookeeperClient().getZooKeeper();
            long session = expired.getSessionId();
            expired.getTestable().injectSessionExpiration();
            await("a new session owns the znode", () -> {
                var stat = observer.exists(first.address().membersPath() + "/id", false);
                return stat != null && stat.getEphemeralOwner() != session;
            });
            first.close();
            await("it sees the first leave", () -> registration.all().equals(List.of(self)));
        }
    }

    @Test
    void withoutTheSecretOnlyEndpointsCanBeRead() throws Exception {
        String members = first.address().membersPath();
        String znode = members + "/" + first.members().self().id();
        first.drillbit().services().store().put("notes", "key", "password");
        try (ZooKeeper stranger = stranger()) {
            assertThat(Endpoint.decode(stranger.getData(znode, false, null)))
                    .isEqualTo(first.members().self());
            assertThatThrownBy(() -> stranger.setData(znode, new byte[0], -1)).isInstanceOf(NoAuthException.class);
            assertThatThrownBy(() -> stranger.delete(znode, -1)).isInstanceOf(NoAuthException.class);
            assertThatThrownBy(() ->
                            stranger.create(members + "/x", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL))
                    .isInstanceOf(NoAuthException.class);
            assertThatThrownBy(() -> stranger.getData(members + ".config/notes:key", false, null))
                    .isInstanceOf(NoAuthException.class);
        }
        String otherSecret = directory.resolve("other").toString();
        assertThatThrownBy(() -> cluster.start(Map.of(SecretFile.SETTING, otherSecret)))
                .hasMessageContaining("belongs to another cluster secret");
        assertThat(cluster.start(Map.of(SecretFile.SETTING, otherSecret, "drill.exec.cluster-id", "theirs"))
                        .members()
                        .all())
                .hasSize(1);
    }

    @Test
    void drainingWaitsForARunningQuery() throws Exception {
        FutureTask<Boolean> drain = new FutureTask<>(() -> {
            first.drain();
            return true;
        });
        Path numbers = Files.write(directory.resolve("numbers.json"), Collections.nCopies(1000, "{\"n\": 1}"));
        String table = "dfs.`" + numbers + "`";
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:drill:zk=" + first.address(), "me", first.secret().reveal());
                ResultSet rows = connection
                        .createStatement()
                        .executeQuery("SELECT REPEAT('x', 99 + a.n * b.n) FROM " + table + " a, " + table + " b")) {
            new Thread(drain).start();
            await(
                    "it is quiescent",
                    () -> EndpointLookup.all(first.address(), PATIENCE).get(0).state() == Endpoint.State.QUIESCENT);
            assertThat(drain).isNotDone();
            int count = 0;
            while (rows.next()) {
                count++;
            }
            assertThat(count).isEqualTo(1_000_000);
        }
        assertThat(drain).succeedsWithin(PATIENCE);
        assertThat(EndpointLookup.all(first.address(), PATIENCE)).isEmpty();
    }

    @Test
    void aTakenPortIsAnErrorUnlessHunting() {
        int taken = first.members().self().userPort();
        String key = "drill.exec.rpc.user.server.port";
        assertThatThrownBy(() -> cluster.start(Map.of(key, "" + taken))).hasMessageContainingAll(":" + taken, key);
        assertThat(cluster.start(Map.of(key, "" + taken, "drill.exec.port_hunt", "true"))
                        .members()
                        .self()
                        .userPort())
                .isGreaterThan(taken);
    }

    @Test
    void racersGetOneSecretThatOnlyItsOwnerCanRead() throws Exception {
        Path path = directory.resolve("new/secret");
        SecretFile file = SecretFile.of(path.toString());
        List<ClusterSecret> secrets = IntStream.range(0, 16)
                .parallel()
                .mapToObj(i -> file.readOrCreate())
                .toList();
        assertThat(secrets).containsOnly(ClusterSecret.of(Files.readString(path)));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
        assertThatThrownBy(file::read).hasMessageContaining("open to other users");
    }

    private ZooKeeper stranger() throws Exception {
        return new ZooKeeper(cluster.zooKeeper.getConnectString(), 10_000, event -> {});
    }

    private static List<String> column(ClusterDrillbit drillbit, String sql) {
        List<String> values = new ArrayList<>();
        try (Session session = drillbit.drillbit().openSession("me", Map.of());
                Query query = session.start(sql)) {
            for (Batch batch = query.next(); batch != null; batch = query.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    values.add(String.valueOf(Values.get(
                            query.columns().get(0).type(), batch.column(0).flat(), row)));
                }
            }
        }
        return values;
    }
}
