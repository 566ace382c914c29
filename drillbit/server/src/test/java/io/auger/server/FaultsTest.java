package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.MemoryPool;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whichever step of a statement fails, it gives the right answer or a clean error, and leaves nothing behind. */
class FaultsTest {
    private static final String JOINED =
            "SELECT a.g, COUNT(*) AS n, MAX(b.s) AS s, RANK() OVER (ORDER BY COUNT(*)) AS r FROM flaky.w.copied a JOIN flaky.w.copied b ON a.k = b.k GROUP BY a.g";

    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        bench = new Workbench(root);
        OperatorQueries.writeTables(bench.tables);
        bench.run("CREATE TABLE copied AS SELECT * FROM b");
        bench.drillbit
                .services()
                .storage()
                .put(
                        "flaky",
                        new HashMap<>(Map.of(
                                "type",
                                "failing",
                                "enabled",
                                true,
                                "connection",
                                "file:///",
                                "workspaces",
                                Map.of("w", Map.of("location", bench.tables.toString(), "writable", true)))));
    }

    @AfterEach
    void stop() {
        FailingPlugin.COUNTDOWN.set(0);
        bench.close();
    }

    @Test
    void everyRead() {

        List<String> expected = bench.rows(JOINED);
        assertThat(failEachCall(
                        JOINED, () -> {}, rows -> assertThat(rows).containsExactlyInAnyOrderElementsOf(expected)))
                .isGreaterThan(10);
    }

    @Test
    void everyWrite() {
        List<String> before = bench.entries();
        String create = "CREATE TABLE flaky.w.made PARTITION BY (g) AS SELECT * FROM copied";
        assertThat(failEachCall(
                        create,
                        () -> assertThat(bench.entries()).isEqualTo(before),
                        rows -> bench.run("DROP TABLE made")))
                .isGreaterThan(3);
        String[] files = bench.tables.resolve("copied").toFile().list();
        failEachCall(
                "INSERT INTO flaky.w.copied SELECT * FROM b",
                () -> assertThat(bench.tables.resolve("copied").toFile().list()).containsExactlyInAnyOrder(files),
                rows -> {});
        assertThat(bench.rows("SELECT COUNT(*) FROM copied")).containsExactly("1200");
    }

    @Test
    void anyAmountOfMemory() {
        List<String> expected = bench.rows(JOINED);
        MemoryPool pool = bench.drillbit.services().executor().memory();
        int failures = 0;
        for (long left = 0; left < 1 << 20; left += left / 8 + 500) {
            MemoryAccount ballast = new MemoryAccount(pool, pool.newSpillFile(false), "ballast");
            ballast.resize(0, pool.capacity() - left);
            try {
                assertThat(bench.rows(JOINED)).containsExactlyInAnyOrderElementsOf(expected);
            } catch (AugerException e) {
                assertThat(e).hasMessageStartingWith("Out of memory");
                assertThat(left).isLessThan(1 << 19);
                failures++;
            }
            ballast.close();
            assertNothingIsHeld();
        }
        assertThat(failures).isPositive();
    }

    /** Returns how many runs failed. */
    private int failEachCall(String sql, Runnable afterFailure, Consumer<List<String>> afterSuccess) {
        int failures = 0;
        for (int call = 1; ; call++) {
            FailingPlugin.COUNTDOWN.set(call);
            try {
                afterSuccess.accept(bench.rows(sql));
            } catch (AugerException e) {
                assertThat(e).hasMessageContaining("the disk broke").hasMessageNotContaining("Internal");
                afterFailure.run();
                failures++;
            }
            assertNothingIsHeld();
            if (FailingPlugin.COUNTDOWN.get() > 0) {
                return failures;
            }
        }
    }

    private void assertNothingIsHeld() {
        assertThat(FailingPlugin.OPEN).isEmpty();
        assertThat(bench.drillbit.reservedMemory()).isZero();
    }
}
