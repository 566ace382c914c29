package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.auger.sandbox.Node;
import io.auger.sandbox.ZooKeeperService;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A Drillbit process on each host of the sandbox. */
@Timeout(300)
class ThreeDrillbitsIT {
    private static final int FILES = 6;
    private static final int ROWS_IN_A_FILE = 150_000;
    private static final String TABLE = "hdfs.tmp.spread";
    private static final String SLOW = "SELECT COUNT(*) FROM " + TABLE + " a, (SELECT id FROM " + TABLE
            + " WHERE id < 300) b WHERE a.id + b.id >= 0";
    private static final List<DrillbitProcess> DRILLBITS = new ArrayList<>();

    @BeforeAll
    static void start() throws Exception {
        for (int file = 0; file < FILES; file++) {
            try (OutputStream out = new BufferedOutputStream(
                    Product.HDFS.create("/tmp/spread/" + file + ".json", Node.ALL.get(file % 3)))) {
                for (int row = 0; row < ROWS_IN_A_FILE; row++) {
                    out.write(("{\"id\": " + (file * ROWS_IN_A_FILE + row) + ", \"name\": \"row " + row + "\"}\n")
                            .getBytes(StandardCharsets.UTF_8));
                }
            }
        }
        for (Node node : Node.ALL) {
            DRILLBITS.add(new DrillbitProcess("three", node.host()).start());
        }
    }

    @AfterAll
    static void stop() {
        DRILLBITS.forEach(DrillbitProcess::close);
    }

    @AfterEach
    void nothingIsLeft() throws Exception {
        for (DrillbitProcess drillbit : DRILLBITS) {
            try (Connection sql = drillbit.connect()) {
                await(sql, "SELECT reserved_by_queries FROM sys.memory", "0");
                await(sql, "SELECT running_fragments FROM sys.threads", "0");
            }
        }
    }

    @Test
    void blocksWithOneReplicaAreReadWhereTheyLie() throws Exception {
        try (Connection sql = DRILLBITS.get(0).connect()) {
            // A cold Drillbit is slow enough for the others to take its splits.
            assertThat(Sql.rows(sql, "SELECT COUNT(DISTINCT name) FROM " + TABLE))
                    .containsExactly("" + ROWS_IN_A_FILE);
            String profile = Sql.rows(sql, "EXPLAIN ANALYZE SELECT COUNT(DISTINCT name) FROM " + TABLE)
                    .get(0);
            Matcher read = Pattern.compile("Scan .*read locally=(\\d+) KiB, remotely=(\\d+) KiB")
                    .matcher(profile);
            assertThat(read.find()).as(profile).isTrue();
            double local = Double.parseDouble(read.group(1));
            assertThat(local / (local + Double.parseDouble(read.group(2))))
                    .as(profile)
                    .isGreaterThanOrEqualTo(0.95);
        }
    }

    @Test
    void aQueryOutlivesAKilledDrillbit() throws Exception {
        DrillbitProcess victim = DRILLBITS.get(2);
        try (Connection sql = DRILLBITS.get(0).connect()) {
            CompletableFuture<List<String>> answer = startSlowQuery(sql, victim);
            ProcessHandle process = victim.process().orElseThrow();
            victim.kill();
            assertThat(answer.get()).containsExactly("" + 300L * FILES * ROWS_IN_A_FILE);
            process.onExit().join();
            await(sql, "SELECT COUNT(*) FROM sys.drillbits", "2");
        }
        victim.start();
    }

    @Test
    void aQueryOutlivesARestartOfZooKeeper() throws Exception {
        try (Connection sql = DRILLBITS.get(0).connect()) {
            CompletableFuture<List<String>> answer = startSlowQuery(sql, DRILLBITS.get(1));
            Product.SANDBOX.service(ZooKeeperService.class).restart();
            assertThat(answer.get()).containsExactly("" + 300L * FILES * ROWS_IN_A_FILE);
            await(sql, "SELECT COUNT(*) FROM sys.drillbits WHERE state = 'ONLINE'", "3");
        }
    }

    @Test
    void aClientThatStopsReadingAndDiesLeavesNothing() throws Exception {
        ProcessBuilder shell = Product.builder(
                Map.of(),
                "sqlline",
                "-u",
                "jdbc:drill:drillbit=" + DRILLBITS.get(0).endpoint(),
                "--incremental=true",
                "--outputformat=csv",
                "-e",
                "SELECT a.name, b.id FROM " + TABLE + " a, (SELECT id FROM " + TABLE + " WHERE id < 300) b");
        Process client = shell.redirectErrorStream(true).start();
        try (Connection sql = DRILLBITS.get(1).connect()) {
            assertThat(client.getInputStream().readNBytes(100_000)).hasSize(100_000);
            await(sql, "SELECT running_fragments FROM sys.threads", "1");
        } finally {
            client.destroyForcibly();
        }
    }

    private static CompletableFuture<List<String>> startSlowQuery(Connection sql, DrillbitProcess helper)
            throws Exception {
        try (Connection watching = helper.connect()) {
            CompletableFuture<List<String>> answer =
                    CompletableFuture.supplyAsync(() -> assertDoesNotThrow(() -> Sql.rows(sql, SLOW)));
            await(watching, "SELECT running_fragments FROM sys.threads", "1");
            return answer;
        }
    }

    private static void await(Connection sql, String query, String wanted) throws Exception {
        while (!Sql.rows(sql, query).equals(List.of(wanted))) {
            Thread.sleep(20);
        }
    }
}
