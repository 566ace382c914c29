package io.auger.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.auger.server.Answers;
import io.auger.server.OperatorQueries;
import io.auger.server.Session;
import io.auger.server.SqlFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Three Drillbits give the answers of one. */
class DistributedAnswersTest {
    private static final String SPREAD = "planner.slice_target = 1";
    private static final String PARTITIONED = "planner.broadcast_threshold = 0";

    @TempDir
    static Path root;

    private static ThreeDrillbits three;
    private static Session alone;

    @BeforeAll
    static void start() throws Exception {
        three = new ThreeDrillbits(root);
        OperatorQueries.writeTables(three.tables);
        alone = three.session();
    }

    @AfterAll
    static void stop() throws Exception {
        three.awaitNothingHeld();
        three.close();
    }

    @TestFactory
    Stream<DynamicContainer> sqlFiles(@TempDir Path other) throws Exception {
        ThreeDrillbits own = new ThreeDrillbits(other);
        return SqlFiles.asTests(Path.of("../server/src/test/sql"), own.foreman(), "SET " + SPREAD)
                .onClose(() -> assertDoesNotThrow(own::close));
    }

    @TestFactory
    Stream<DynamicTest> withBroadcasts() {
        return OperatorQueries.comparing(alone, three.session(SPREAD));
    }

    @TestFactory
    Stream<DynamicTest> withPartitions() {
        return OperatorQueries.comparing(alone, three.session(SPREAD, PARTITIONED));
    }

    @TestFactory
    Stream<DynamicTest> withSpillingAndSmallBatches() {
        return OperatorQueries.comparing(
                alone, three.session(SPREAD, PARTITIONED, "auger.always_spill = true", "auger.batch_rows = 50"));
    }

    @Test
    void aSmallQueryStaysOnOneDrillbit() {
        assertThat(profile(alone, "SELECT k, COUNT(*) FROM a GROUP BY k")).doesNotContain("Exchange");
    }

    @Test
    void theProfileShowsFragmentsAndEveryDrillbitsShare() {
        String profile =
                profile(three.session(SPREAD, PARTITIONED), "SELECT a.s FROM a JOIN b ON a.k = b.k ORDER BY 1");
        assertThat(profile).contains("Exchange hash [k] from fragment", "Exchange merge [s]");
        assertThat(profile.lines().filter(line -> line.matches("Drillbit \\d on .*read locally=[1-9].*")))
                .hasSize(3);
    }

    @Test
    void aRunTimeFilterReachesTheScansOfAllDrillbits() {
        String sql = "SELECT a.id FROM a %s JOIN b ON a.id = b.v WHERE b.id < 5";
        for (String kind : List.of("INNER", "RIGHT")) {
            assertThat(profile(three.session(SPREAD), sql.formatted(kind)))
                    .containsPattern("Scan dfs.tmp.`a`.*runtime filters.*rows=\\d,");
        }
    }

    @Test
    void allDrillbitsWriteATable() {
        Session session = three.session(SPREAD);
        assertThat(Answers.of(session, "CREATE TABLE copied AS SELECT * FROM a").get(1))
                .endsWith("\t3000");
        assertThat(three.tables.resolve("copied").toFile().list()).hasSizeGreaterThanOrEqualTo(3);
        assertThat(Answers.of(session, "SELECT * FROM copied ORDER BY id"))
                .isEqualTo(Answers.of(alone, "SELECT * FROM a ORDER BY id"));
    }

    @Test
    void aSurpriseOnAnyDrillbitWidensTheType() throws IOException {
        Path table = Files.createDirectory(three.tables.resolve("late"));
        for (int file = 0; file < 6; file++) {
            Files.writeString(
                    table.resolve(file + ".json"),
                    "{\"n\": 1}\n".repeat(150_000) + (file == 4 ? "{\"n\": 0.5, \"more\": true}" : ""));
        }
        assertThat(Answers.of(three.session(), "SELECT SUM(n), COUNT(more) FROM late")
                        .get(1))
                .isEqualTo("900000.5\t1");
    }

    @Test
    void aLimitTakesNoRowsFromASplitThatStartsInsideACell() throws IOException {
        String rows = "1,real\n".repeat(1_000_000);
        Files.writeString(
                three.tables.resolve("quoting.csv"),
                "id,note\n" + rows + "2,\"" + "3,quoted\n".repeat(20_000) + "\"\n" + rows);
        Session session = three.session(SPREAD);
        assertThat(Answers.of(session, "SELECT id FROM `quoting.csv` WHERE note = 'quoted' LIMIT 1"))
                .hasSize(1);
    }

    private static String profile(Session session, String sql) {
        return Answers.of(session, "EXPLAIN ANALYZE " + sql)
                .get(1)
                .split("\t")[0]
                .replace("\\n", "\n");
    }
}
