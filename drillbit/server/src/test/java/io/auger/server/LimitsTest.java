package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large statements and tables work, and those past a limit are refused. */
class LimitsTest {
    private static final String TABLE = "cp.`employee.json`";

    @TempDir
    static Path root;

    private static Workbench bench;

    @BeforeAll
    static void start() throws IOException {
        bench = new Workbench(root);
    }

    @AfterAll
    static void stop() {
        bench.close();
    }

    @Test
    void aListOfAHundredThousandValues() {
        assertThat(bench.rows("SELECT COUNT(*) FROM " + TABLE + " WHERE employee_id IN ("
                        + each(100_000, ", ", i -> "" + (i + 1000)) + ")"))
                .containsExactly("156");
    }

    @Test
    void aJoinOfAHundredTables() {
        assertThat(bench.rows("SELECT COUNT(*) FROM " + TABLE + " t0 "
                        + each(
                                99,
                                " ",
                                i -> "JOIN %s t%d ON t%2$d.employee_id = t%d.employee_id".formatted(TABLE, i, i - 1))))
                .containsExactly("1155");
    }

    @Test
    void aCsvFileOfFiveThousandColumns() throws IOException {
        Files.writeString(
                bench.tables.resolve("wide.csv"),
                each(5000, ",", i -> "c" + i) + "\n" + each(20, "\n", row -> each(5000, ",", i -> "" + row * i)));
        assertThat(bench.rows("SELECT * FROM `wide.csv` ORDER BY c7 LIMIT 1"))
                .containsExactly(each(5000, "\t", i -> "" + i));
    }

    @Test
    void withItemsThatDoubleAtEachLevelAreRefused() {
        bench.assertFails(
                "WITH a0 AS (SELECT 1 AS x), "
                        + each(40, ", ", i -> "a%d AS (SELECT p.x FROM a%d p, a%2$d q)".formatted(i, i - 1))
                        + " SELECT * FROM a40",
                "names more than 10000 tables");
    }

    private static String each(int count, String separator, IntFunction<String> text) {
        return IntStream.rangeClosed(1, count).mapToObj(text).collect(Collectors.joining(separator));
    }
}
