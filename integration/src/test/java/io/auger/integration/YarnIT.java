package io.auger.integration;

import static io.auger.integration.YarnCluster.YARN;
import static io.auger.integration.YarnCluster.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.Endpoint;
import io.auger.discovery.SecretFile;
import io.auger.sandbox.Node;
import io.auger.sandbox.YarnService;
import io.auger.sandbox.ZooKeeperService;
import io.auger.yarn.shared.Status;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class YarnIT {
    private static final int ROWS = 400_000;
    private static final Node DATA_NODE = Node.ALL.get(1);
    private static final String SALES = "SELECT COUNT(*), SUM(id) FROM dfs.`/warehouse/sales`";
    private static final List<String> TOTALS = List.of(ROWS + "|" + (long) ROWS * (ROWS + 1) / 2);

    @BeforeAll
    static void putSalesOnOneNode() throws IOException {
        write("/warehouse/sales/all.json", DATA_NODE);
    }

    @Test
    void aClusterLiesByItsDataAndAnswersThroughEveryChange() throws Exception {
        try (YarnCluster cluster =
                new YarnCluster("placed", "locality", "cluster: [{count: 1}]", "http.rest-key: mine")) {
            // Without the sandbox's plugins, dfs is the default file system.
            Files.delete(cluster.site.resolve("storage-plugins-override.conf"));
            cluster.start();
            assertThat(hostsOf(cluster)).containsExactly(DATA_NODE.host());
            assertThat(cluster.script("status").output()).contains("Live Drillbit Count: 1", "Local Data: 100%");
            assertThat(cluster.script("start").err()).contains("AM already running as Application ID");
            assertThat(cluster.script("upload", "--force").err()).contains("needs its files");
            checkTheGate(cluster);

            try (QueryLoop loop = new QueryLoop(cluster.connect(), SALES, TOTALS)) {
                assertThat(cluster.script("resize", "+1", "--wait").output())
                        .contains("AM responded: Growing by 1 to 2");
                assertThat(hostsOf(cluster)).hasSize(2).doesNotHaveDuplicates();
                assertThat(localShare(cluster)).isGreaterThanOrEqualTo(0.95);

                List<String> before = containersOf(cluster);
                cluster.script("resize", "--memory", "1152", "--vcores", "1", "--wait")
                        .output();
                assertThat(containersOf(cluster)).hasSize(2).doesNotContainAnyElementsOf(before);
                assertThat(cluster.drillbits()).extracting(Endpoint::threads).containsOnly(1);
                assertThat(cluster.status().summary().drillMemoryMb()).isEqualTo(2 * 1152);

                checkTheMasterSurvives(cluster);

                cluster.script("resize", "-1", "--wait").output();
                assertThat(hostsOf(cluster)).containsExactly(DATA_NODE.host());

                cluster.append("drill-override.conf", "drill.exec.rack: reconfigured");
                cluster.script("restart", "--wait").output();
                assertThat(cluster.drillbits()).extracting(Endpoint::rack).containsExactly("/reconfigured");
                loop.awaitAnother();
            }

            checkADrillbitIsReplaced(cluster);

            assertThat(cluster.script("stop").output()).contains("Stopped.", "Final status: SUCCEEDED");
            await(
                    "no container is left",
                    () -> YARN.containerCount() == 0 && cluster.processes("").isEmpty());
            assertThat(Product.HDFS.files().listStatus(new org.apache.hadoop.fs.Path(".auger/yarn/drill-placed")))
                    .singleElement()
                    .satisfies(file -> assertThat(file.getPath().getName()).startsWith("auger-"));
            assertThat(cluster.script("status").err()).contains("No Drill cluster is running");
            assertThat(cluster.script("clean").output()).contains("Removed");
        }
    }

    @Test
    void withNoListItLearnsFromQueriesAndRebalances() throws Exception {
        YarnCluster cluster = new YarnCluster("learning", "minimal");
        Path secret = Files.createFile(
                cluster.site.resolve("secret"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.writeString(secret, "kept in the site");
        cluster.append("drill-override.conf", SecretFile.SETTING + ": \"" + secret + "\"");
        try (cluster;
                Connection connection = cluster.start().connect()) {
            Path container =
                    Path.of("/proc/" + cluster.processes("drillbit-id").get(0).pid() + "/cwd");
            assertThat(container.resolve("site/secret")).doesNotExist();
            assertThat(container.resolve("cluster-secret")).hasContent("kept in the site");
            assertThat(cluster.http("POST", "/rest/grow/0", "Authorization", "Bearer kept in the site")
                            .body())
                    .contains("Growing by 0");

            String first = hostsOf(cluster).get(0);
            Node other = Node.ALL.stream()
                    .filter(node -> !node.host().equals(first))
                    .findFirst()
                    .orElseThrow();
            write("/learnt/all.json", other);
            try (QueryLoop loop = new QueryLoop(connection, "SELECT COUNT(*), SUM(id) FROM hdfs.`/learnt`", TOTALS)) {
                await(
                        "the master has heard of the reads",
                        () -> cluster.status().locality().totalBytes() > 0);
                assertThat(cluster.status().locality().localBytes()).isZero();

                assertThat(cluster.script("rebalance", "--wait").output())
                        .containsSubsequence(other.host() + " is online", "Draining the Drillbit on " + first);
                assertThat(hostsOf(cluster)).containsExactly(other.host());
                loop.awaitAnother();
            }
        }
    }

    @Test
    void groupsKeepToTheirLabelsShareHostsAndShrinkWhenIdle() throws Exception {
        Node labelled = Node.ALL.get(2);
        YARN.addQueues(Product.ROOT.resolve("yarn-conf/capacity-scheduler.xml"));
        YARN.label(labelled, YarnService.LABEL);
        try (YarnCluster cluster = new YarnCluster("groups", "groups", "autoscale.idle-secs: 3").start()) {
            cluster.script("resize", "2", "--group", "steady", "--wait").output();
            await("the idle group has gone", () -> hostsOf(cluster).equals(List.of(labelled.host(), labelled.host())));
            assertThat(cluster.http("GET", "/rest/events").body()).contains("Resizing burst to 0: the cluster is idle");
            assertThat(cluster.script("resize", "21", "-g", "burst").err()).contains("from 0 to 20");
        } finally {
            YARN.label(labelled);
        }
    }

    @Test
    void aFailedStartSaysWhy() throws Exception {
        assertThat(failureWith("drillbit.memory-mb: 99999", "drillbit.vcorse: 1"))
                .contains("99999 MB", "over YARN's maximum of 4096 MB", "Did you mean 'drillbit.vcores'?");
        assertThat(failureWith("cluster: [{drillbit-label-expr: none}]")).contains("with the node label 'none'");
        assertThat(failureWith("yarn.queue: nowhere")).contains("unknown queue: nowhere");
        assertThat(failureWith("drillbit {max-retries: 0, vm-args: \"-Ddrill.exec.grace_period_ms=soon\"}"))
                .contains("No Drillbit could start", "grace_period_ms must be a whole number");
    }

    private static void checkTheGate(YarnCluster cluster) throws Exception {
        for (String key : List.of("", "?key=", "?key=secret")) {
            assertThat(cluster.http("POST", "/rest/stop" + key).body()).contains("Invalid Key");
        }
        assertThat(cluster.http("POST", "/rest/resize/1?key=mine").body())
                .isEqualTo("{\"status\":\"ok\",\"message\":\"Resizing from 1 to 1\"}");
        assertThat(cluster.http("POST", "/rest/grow/x?key=mine").body()).contains("Invalid argument: x");
        assertThat(cluster.http("POST", "/rest/stop?key=mine", "Origin", "http://other.example")
                        .statusCode())
                .isEqualTo(403);
        assertThat(cluster.http("GET", "/").body()).contains("Racks and hosts");
        assertThat(cluster.http("GET", "/rest/config").body())
                .contains("drill.yarn.cluster.0.count")
                .doesNotContain("mine");
        try (Socket socket =
                new Socket(cluster.master().getHost(), cluster.master().getPort())) {
            socket.getOutputStream().write("GET /rest/status HTTP/1.0\r\nHost: other.example\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
    }

    private static void checkTheMasterSurvives(YarnCluster cluster) throws Exception {
        List<String> before = containersOf(cluster);
        ProcessHandle master = cluster.processes("MasterMain").get(0);
        master.destroyForcibly();
        master.onExit().get();
        await(
                "a new master answers",
                () -> cluster.find(cluster.script("status").out())
                        && cluster.status().settled());
        assertThat(containersOf(cluster)).containsExactlyInAnyOrderElementsOf(before);

        Product.SANDBOX.service(ZooKeeperService.class).restart();
        cluster.script("rebalance", "--wait").output();
        assertThat(containersOf(cluster)).containsExactlyInAnyOrderElementsOf(before);
    }

    private static void checkADrillbitIsReplaced(YarnCluster cluster) throws Exception {
        String victim = containersOf(cluster).get(0);
        cluster.processes("drillbit-id=" + victim).get(0).destroyForcibly();
        await(
                "it is replaced",
                () -> !containersOf(cluster).contains(victim)
                        && cluster.status().settled());
        assertThat(cluster.drillbits()).extracting(Endpoint::host).containsExactly(DATA_NODE.host());
        try (Connection connection = cluster.connect()) {
            assertThat(Sql.rows(connection, SALES)).isEqualTo(TOTALS);
        }
    }

    /** Of the bytes of a query whose foreman is not on the data's host. */
    private static double localShare(YarnCluster cluster) throws SQLException {
        Endpoint far = cluster.drillbits().stream()
                .filter(each -> !each.host().equals(DATA_NODE.host()))
                .findFirst()
                .orElseThrow();
        try (Connection connection = DriverManager.getConnection("jdbc:drill:drillbit=" + far)) {
            Sql.rows(connection, QueryLoop.SPREAD);
            String profile = Sql.rows(connection, "EXPLAIN ANALYZE " + SALES).get(0);
            double local = sum(profile, "locally=(\\d+)");
            return local / (local + sum(profile, "remotely=(\\d+)"));
        }
    }

    private static long sum(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .sum();
    }

    private static String failureWith(String... settings) throws Exception {
        Product.Outcome outcome = new YarnCluster("failing", "minimal", settings).script("start");
        assertThat(outcome.status()).isOne();
        assertThat(Product.HDFS.files().exists(new org.apache.hadoop.fs.Path(".auger/yarn/drill-failing/staging")))
                .isFalse();
        return outcome.err();
    }

    private static List<String> hostsOf(YarnCluster cluster) throws Exception {
        return cluster.status().drillbits().stream().map(Status.Member::host).toList();
    }

    private static List<String> containersOf(YarnCluster cluster) throws Exception {
        return cluster.status().drillbits().stream()
                .map(Status.Member::containerId)
                .toList();
    }

    private static void write(String path, Node node) throws IOException {
        try (Writer out = new OutputStreamWriter(Product.HDFS.create(path, node), UTF_8)) {
            for (int id = 1; id <= ROWS; id++) {
                out.write("{\"id\": " + id + "}\n");
            }
        }
    }
}
