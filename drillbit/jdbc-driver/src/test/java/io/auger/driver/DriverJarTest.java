package io.auger.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.Endpoint;
import io.auger.flightsql.FlightSqlServer;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.curator.test.InstanceSpec;
import org.apache.curator.test.TestingServer;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar, in a JVM that has nothing else and no flag but a small heap. */
class DriverJarTest {
    private static final Path JAR = Path.of(System.getProperty("driver.jar"));

    @TempDir
    static Path site;

    private static Drillbit drillbit;
    private static FlightSqlServer server;

    @BeforeAll
    static void start() {
        drillbit = Drillbit.start(Map.of("drill.exec.sys.store.provider.local.path", site.toString()));
        server = FlightSqlServer.start(
                drillbit, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Admission.sameOsUser());
    }

    @AfterAll
    static void stop() {
        server.close();
        drillbit.close();
    }

    @Test
    void isSmallAndHidesItsLibraries() throws IOException {
        assertThat(Files.size(JAR)).isLessThan(20_000_000);
        try (JarFile jar = new JarFile(JAR.toFile())) {
            assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.startsWith("io/auger/") || name.startsWith("org/apache/drill/jdbc/"));
        }
    }

    @Test
    void fetchesMoreRowsThanItsHeapHoldsAndSaysNothing() throws Exception {
        String repeated = "(SELECT FLATTEN(SPLIT(REPEAT('abcde,', %d) || 'abcde', ',')) AS s)";
        String sql = "SELECT a.s || b.s FROM " + repeated.formatted(9_999) + " a, " + repeated.formatted(999) + " b";
        assertThat(fetch("drillbit=127.0.0.1:" + server.port(), sql)).isEqualTo("10000000 100000000");
    }

    @Test
    void findsADrillbitThroughZooKeeper() throws Exception {
        Map<String, Object> loopback = Map.of("clientPortAddress", "127.0.0.1");
        try (TestingServer registry = new TestingServer(
                        new InstanceSpec(null, -1, -1, -1, true, -1, -1, 0, loopback, "127.0.0.1"), true);
                ZooKeeper owner = new ZooKeeper(registry.getConnectString(), 30_000, event -> {})) {
            Endpoint endpoint =
                    new Endpoint("a", "127.0.0.1", "/r", server.port(), 0, 0, "1", Endpoint.State.ONLINE, 1);
            for (String path : List.of("/big", "/big/data", "/big/data/bits", "/big/data/bits/a")) {
                owner.create(path, endpoint.encode(), ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            }
            assertThat(fetch(
                            "zk = " + registry.getConnectString() + "/big/data/bits; schema = sys",
                            "SELECT CURRENT_SCHEMA"))
                    .isEqualTo("1 3");
            Files.writeString(
                    site.resolve("drill-override.conf"),
                    "drill.exec { cluster-id: bits, zk { root: big/data, connect: \"" + registry.getConnectString()
                            + "\" } }");
            assertThat(fetch("", "SELECT 0.5e0")).isEqualTo("1 3");
        }
    }

    @Test
    void saysThatItHoldsNoEngine() throws Exception {
        assertThat(fetch("zk=local", "SELECT 1")).contains("does not hold the engine");
    }

    /** All that the program prints, to either stream. */
    private static String fetch(String url, String sql) throws Exception {
        Path program = Path.of(
                Fetch.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-cp",
                String.join(File.pathSeparator, program.toString(), site.toString(), JAR.toString()),
                Fetch.class.getName(),
                "jdbc:drill:" + url,
                sql);
        command.environment().clear();
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
