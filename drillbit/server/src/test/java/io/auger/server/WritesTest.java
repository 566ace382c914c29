package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plan.node.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A write is seen whole or not at all, and DROP removes nothing but tables. */
class WritesTest {
    private static final String ENDLESS = "SELECT a.employee_id + b.employee_id + c.employee_id + d.employee_id AS n"
            + " FROM cp.`employee.json` a, cp.`employee.json` b, cp.`employee.json` c, cp.`employee.json` d";

    @TempDir
    Path root;

    private Workbench bench;

    @BeforeEach
    void start() throws IOException {
        bench = new Workbench(root);
    }

    @AfterEach
    void stop() {
        bench.close();
        assertThat(bench.drillbit.reservedMemory()).isZero();
    }

    private void writeNumbersThen(String lastRecord) throws IOException {
        String numbers = IntStream.range(0, 400_000)
                .mapToObj(n -> "{\"n\": " + n + "}\n")
                .collect(Collectors.joining());
        Files.writeString(bench.tables.resolve("in.json"), numbers + lastRecord);
    }

    @Test
    void aFailedCreateLeavesNothing() throws IOException {
        writeNumbersThen("");
        bench.assertFails("CREATE TABLE t AS SELECT 1 / (n - 399999) AS q FROM `in.json`", "zero");
        assertThat(bench.entries()).containsExactly("in.json");
    }

    @Test
    void aFailedInsertLeavesTheTableAsItWas() throws IOException {
        writeNumbersThen("{\"n\": \"many\"}");
        bench.run("CREATE TABLE t AS SELECT 7 AS n");
        bench.assertFails("INSERT INTO t SELECT n FROM `in.json`", "many");
        assertThat(bench.rows("SELECT * FROM t")).containsExactly("7");
        assertThat(bench.tables.resolve("t").toFile().list()).hasSize(1);
    }

    @Test
    void aSurpriseInTheLastRecordIsWrittenOnceAndWhole() throws IOException {
        writeNumbersThen("{\"n\": 0.5, \"late\": true}");
        assertThat(bench.rows("CREATE TABLE t AS SELECT * FROM `in.json`")).containsExactly("0_0\t400001");
        assertThat(bench.rows("SELECT COUNT(*), COUNT(late), MAX(n) FILTER (WHERE late) FROM t"))
                .containsExactly("400001\t1\t0.5");
        assertThat(bench.entries()).containsExactly("in.json", "t");
    }

    @Test
    void aSortedQueryIsStoredInOrder() throws IOException {
        writeNumbersThen("");
        bench.run("CREATE TABLE t AS SELECT n + 1 AS m FROM `in.json` ORDER BY n DESC");
        assertThat(bench.rows("SELECT m FROM t"))
                .isEqualTo(IntStream.range(0, 400_000)
                        .mapToObj(n -> String.valueOf(400_000 - n))
                        .toList());
    }

    @Test
    void aCancelledCreateLeavesNothing() throws Exception {
        cancelOnceItWrites("CREATE TABLE t AS " + ENDLESS, () -> bench.assertFails("SELECT * FROM t", "not found"));
        assertThat(bench.entries()).isEmpty();
    }

    @Test
    void aCancelledInsertLeavesTheTableAsItWas() throws Exception {
        bench.run("CREATE TABLE t AS SELECT CAST(7 AS BIGINT) AS n");
        cancelOnceItWrites(
                "INSERT INTO t " + ENDLESS,
                () -> assertThat(bench.rows("SELECT * FROM t")).containsExactly("7"));
        assertThat(bench.rows("SELECT * FROM t")).containsExactly("7");
        assertThat(bench.tables.resolve("t").toFile().list()).hasSize(1);
    }

    private void cancelOnceItWrites(String sql, Runnable meanwhile) throws Exception {
        try (Query query = bench.session.start(sql)) {
            for (int waits = 0; !hasStagedFile(bench.tables.toFile()); waits++) {
                assertThat(waits).isLessThan(6000);
                Thread.sleep(10);
            }
            meanwhile.run();
            query.cancel();
            assertThatThrownBy(query::columns).hasMessageContaining("cancelled");
        }
    }

    private static boolean hasStagedFile(java.io.File directory) {
        java.io.File[] children = directory.listFiles();
        return children != null
                && Stream.of(children)
                        .anyMatch(child -> directory.getName().startsWith(".auger-staging") || hasStagedFile(child));
    }

    @Test
    void insertsAtOnceLoseNothing() {
        bench.run("CREATE TABLE t AS SELECT employee_id AS n FROM cp.`employee.json`");
        List<Query> inserts = IntStream.range(0, 6)
                .mapToObj(i -> bench.session.start("INSERT INTO t SELECT employee_id FROM cp.`employee.json`"))
                .toList();
        for (Query insert : inserts) {
            assertThat(bench.rows("SELECT MOD(COUNT(*), 1155) FROM t")).containsExactly("0");
            insert.columns();
        }
        assertThat(bench.rows("SELECT COUNT(*) FROM t")).containsExactly(String.valueOf(7 * 1155));
    }

    @Test
    void ofCreatesAtOnceExactlyOneWins() {
        List<Query> creates = IntStream.range(0, 6)
                .mapToObj(i -> bench.session.start(
                        "CREATE TABLE IF NOT EXISTS t AS SELECT " + i + " AS n FROM cp.`employee.json`"))
                .toList();
        List<Query> winners =
                Lists.filter(creates, create -> create.columns().get(0).name().equals("Fragment"));
        assertThat(winners).hasSize(1);
        assertThat(bench.rows("SELECT n, COUNT(*) FROM t GROUP BY n"))
                .containsExactly(creates.indexOf(winners.get(0)) + "\t1155");
        assertThat(bench.entries()).containsExactly("t");
    }

    @Test
    void dropRefusesWhatIsNotATableOfAWritableWorkspace() throws IOException {
        Path outside = Files.createDirectory(root.resolve("outside"));
        Files.writeString(outside.resolve("a.json"), "{}");
        Files.createSymbolicLink(bench.tables.resolve("link"), outside);
        Path mixed = Files.createDirectory(bench.tables.resolve("mixed"));
        Files.writeString(mixed.resolve("a.json"), "{}");
        Files.writeString(mixed.resolve("thesis.doc"), "words");
        bench.assertFails("DROP TABLE mixed", "not one table");
        bench.assertFails("DROP TABLE link", "link");
        bench.assertFails("DROP TABLE `link/a.json`", "link");
        bench.assertFails("DROP TABLE `../outside`", "..");
        bench.assertFails("DROP TABLE `.`", "workspace");
        bench.assertFails("DROP TABLE `*`", "not found");
        bench.assertFails("DROP TABLE dfs.root.`" + outside + "`", "not writable");
        assertThat(outside.resolve("a.json")).exists();
        assertThat(mixed.toFile().list()).hasSize(2);
    }

    @Test
    void aTemporaryTableIsPrivateAndGoesWithItsSession() throws IOException {
        try (Session other = bench.drillbit.openSession("other", Map.of())) {
            Answers.of(other, "CREATE TEMPORARY TABLE t AS SELECT 1 AS n");
            bench.assertFails("SELECT * FROM t", "not found");
            bench.assertFails("SELECT * FROM `.*`", "not found");
            assertThat(bench.rows("SHOW FILES")).isEmpty();
            assertThat(Files.getPosixFilePermissions(
                            bench.tables.resolve(bench.entries().get(0))))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            bench.run("CREATE TABLE t AS SELECT 2 AS n", "CREATE VIEW v AS SELECT n FROM t");
            assertThat(Answers.of(other, "SELECT t.n, v.n AS m FROM t, dfs.tmp.v"))
                    .containsExactly("n\tm", "1\t2");
        }
        assertThat(bench.entries()).containsExactly("t", "v.view.drill");
    }

    @Test
    void aViewIsStoredWithItsFields() throws IOException {
        bench.run(
                "CREATE TABLE t AS SELECT 1.5 AS n",
                "CREATE VIEW v AS SELECT CAST(n AS DECIMAL(4, 2)) AS d, ARRAY[n] AS a, c FROM (SELECT n, 5 AS c FROM t)");
        assertThat(JSON.std.mapFrom(Files.readString(bench.tables.resolve("v.view.drill"))))
                .containsEntry("workspaceSchemaPath", List.of("dfs", "tmp"))
                .containsEntry(
                        "fields",
                        List.of(
                                Map.of("name", "d", "type", "DECIMAL", "precision", 4, "scale", 2, "isNullable", true),
                                Map.of("name", "a", "type", "ANY", "isNullable", true),
                                Map.of("name", "c", "type", "ANY", "isNullable", true)));
    }

    @Test
    void aViewsStarsStandForItsTablesColumnsAtTheTimeOfReading() throws IOException {
        Path data = Files.writeString(bench.tables.resolve("a.json"), "{\"s\": {\"x\": 1}}");
        bench.run(
                "CREATE VIEW v AS SELECT 0 AS k, * FROM (SELECT * FROM `a.json`) UNION ALL SELECT 1, * FROM `a.json`",
                "CREATE VIEW w AS SELECT t.s.* FROM `a.json` t");
        assertThat(bench.tables.resolve("v.view.drill"))
                .content()
                .containsSubsequence("\"k\"", "\"**\"", "DYNAMIC_STAR");
        Files.writeString(data, "{\"n\": 3, \"s\": {\"y\": 2, \"x\": 1}}");
        assertThat(bench.rows("SELECT n FROM v WHERE k = 1")).containsExactly("3");
        assertThat(Answers.of(bench.session, "SELECT * FROM w")).containsExactly("y\tx", "2\t1");
    }

    @Test
    void insertGivesATypeToWhatHadNoneAndDropsNoField() throws IOException {
        Files.writeString(bench.tables.resolve("a.json"), "{\"a\": null, \"s\": {\"x\": [], \"y\": 1}}");
        Files.writeString(bench.tables.resolve("b.json"), "{\"a\": \"p\", \"s\": {\"x\": [5]}}");
        Files.writeString(bench.tables.resolve("c.json"), "{\"a\": \"q\", \"s\": {\"z\": 2}}");
        for (String format : List.of("parquet", "json")) {
            bench.run(
                    "SET `store.format` = '" + format + "'",
                    "CREATE TABLE t AS SELECT * FROM `a.json`",
                    "INSERT INTO t SELECT * FROM `b.json`");
            bench.assertFails("INSERT INTO t SELECT * FROM `c.json`", "no field 'z'");
            assertThat(bench.rows("SELECT a, t.s.x[0], t.s.y FROM t")).containsExactly("NULL\tNULL\t1", "p\t5\tNULL");
            bench.run("DROP TABLE t");
        }
    }

    @Test
    void aSchemaFileIsWrittenOnlyInAWritableWorkspaceAndOverNoOtherFile() throws IOException {
        Path data = Files.writeString(bench.tables.resolve("a.json"), "{\"n\": \"12\"}");
        Path columns = Files.writeString(root.resolve("columns.txt"), "n INT\n");
        Path schema = bench.tables.resolve("a.schema");
        bench.run("CREATE SCHEMA LOAD 'file://" + columns + "' PATH '" + schema + "'");
        assertThat(bench.rows("SELECT sqltypeof(n) FROM TABLE(`a.json`(schema => 'path=`" + schema + "`'))"))
                .containsExactly("INTEGER");
        bench.assertFails("CREATE SCHEMA (n INT) PATH '" + root.resolve("b.schema") + "'", "no writable workspace");
        bench.assertFails("CREATE OR REPLACE SCHEMA (n INT) PATH '" + data + "'", "not a valid schema file");
        assertThat(data).hasContent("{\"n\": \"12\"}");
    }
}
