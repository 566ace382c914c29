package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Queries for every kind of operator, on tables of several splits with NULLs, a very common key and long text. */
public final class OperatorQueries {
    private static final int FILES = 100;

    private OperatorQueries() {}

    /** Writes the tables {@code a} and {@code b}. */
    public static void writeTables(Path directory) throws IOException {
        Random random = new Random(7);
        write(directory.resolve("a"), 30, 400, random);
        write(directory.resolve("b"), 6, 600, random);
    }

    private static void write(Path table, int rowsInAFile, int keys, Random random) throws IOException {
        Files.createDirectories(table);
        for (int file = 0; file < FILES; file++) {
            StringBuilder json = new StringBuilder();
            for (int row = 0; row < rowsInAFile; row++) {
                Integer key =
                        random.nextInt(20) == 0 ? null : (Integer) (random.nextInt(8) == 0 ? 7 : random.nextInt(keys));
                json.append("{\"id\": %d, \"k\": %s, \"g\": %d, \"v\": %s, \"s\": \"%s\", \"tags\": %s}%n"
                        .formatted(
                                file * rowsInAFile + row,
                                key,
                                random.nextInt(3),
                                random.nextInt(10) == 0 ? null : random.nextInt(1000),
                                ("é" + random.nextInt(500)).repeat(random.nextInt(50) == 0 ? 300 : 1),
                                random.ints(random.nextInt(3), 0, 9).boxed().toList()));
            }
            Files.writeString(table.resolve("%03d.json".formatted(file)), json);
        }
    }

    /** A test for each query: both sessions must give the same rows, and in the same order if the query ends by sorting. */
    public static Stream<DynamicTest> comparing(Session expected, Session actual) {
        return all().stream()
                .map(sql -> DynamicTest.dynamicTest(sql, () -> {
                    List<String> wanted = answer(expected, sql);
                    assertThat(wanted).as(sql).hasSizeGreaterThan(1);
                    assertThat(answer(actual, sql)).as(sql).isEqualTo(wanted);
                }));
    }

    private static List<String> answer(Session session, String sql) {
        Stream<String> lines = Answers.of(session, sql).stream().map(Answers::normalized);
        return (sql.matches(".* ORDER BY [^()]*") ? lines : lines.sorted()).toList();
    }

    private static List<String> all() {
        List<String> queries = new ArrayList<>();
        for (String sides : List.of("a x %s JOIN b y", "b x %s JOIN a y")) {
            for (String kind : List.of("INNER", "LEFT", "RIGHT", "FULL")) {
                String join = sides.formatted(kind);
                queries.add("SELECT x.id, y.id, y.s FROM " + join + " ON x.k = y.k AND x.v < y.v");
                queries.add(
                        "SELECT y.k, COUNT(*), COUNT(x.id) FROM " + join + " ON x.k = y.k AND y.g = 1 GROUP BY y.k");
                queries.add("SELECT x.k, COUNT(*), MIN(y.s) FROM " + join
                        + " ON x.k IS NOT DISTINCT FROM y.k AND x.g = y.g GROUP BY x.k");
                queries.add("SELECT COUNT(*), SUM(x.id), SUM(y.id) FROM " + join + " ON x.v > y.v + 990");
            }
        }
        for (String sides :
                List.of("SELECT id FROM a x WHERE %s FROM b y %s", "SELECT id FROM b x WHERE %s FROM a y %s")) {
            queries.add(sides.formatted("EXISTS (SELECT 1", "WHERE x.k = y.k AND y.v > x.v AND y.g = 2)"));
            queries.add(sides.formatted("NOT EXISTS (SELECT 1", "WHERE x.k = y.k AND y.v > x.v)"));
            queries.add(sides.formatted("s IN (SELECT s", "WHERE y.g = 0)"));
            queries.add(sides.formatted("k NOT IN (SELECT k", "WHERE k > 10)"));
            queries.add(sides.formatted("(k IN (SELECT k", ")) IS NULL"));
            queries.add(sides.formatted("v > (SELECT AVG(v)", "WHERE x.k = y.k)"));
            queries.add(sides.formatted("v > (SELECT MAX(v) - 50", ")"));
        }
        for (String over : List.of("", "PARTITION BY g ", "PARTITION BY k ")) {
            String byId = " OVER (" + over + "ORDER BY id";
            String byKey = " OVER (" + over + "ORDER BY v / 200)";
            queries.add(
                    "SELECT id, ROW_NUMBER()%1$s), NTILE(7)%1$s), LAG(s, 2)%1$s), LEAD(v, 40, -1)%1$s), FIRST_VALUE(v)%1$s), LAST_VALUE(s)%1$s) FROM a"
                            .formatted(byId));
            queries.add(
                    "SELECT id, RANK()%1$s, DENSE_RANK()%1$s, PERCENT_RANK()%1$s, CUME_DIST()%1$s, SUM(id)%1$s, MAX(s)%1$s FROM a"
                            .formatted(byKey));
            queries.add(
                    "SELECT id, SUM(v)%1$s ROWS BETWEEN 50 PRECEDING AND 3 FOLLOWING), COUNT(v)%1$s ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING) FROM a"
                            .formatted(byId));
            queries.add("SELECT id, AVG(v) OVER (%1$s), SUM(v) OVER (%1$sORDER BY id RANGE 9 PRECEDING) FROM a"
                    .formatted(over));
        }
        queries.addAll(
                List.of(
                        "SELECT k, s, COUNT(*), SUM(v), MAX(s) FROM a GROUP BY k, s",
                        "SELECT g, COUNT(DISTINCT k), COUNT(DISTINCT s), MEDIAN(v) FROM a GROUP BY ROLLUP (g)",
                        "SELECT k, ARRAY_AGG(id ORDER BY s, id) FROM a GROUP BY k",
                        "SELECT COUNT(*), MIN(s) FROM a WHERE id < 0",
                        "SELECT DISTINCT tags FROM a",
                        "SELECT t, COUNT(*) FROM (SELECT FLATTEN(tags) AS t FROM a) GROUP BY t",
                        "SELECT * FROM a ORDER BY s DESC, k NULLS FIRST, id",
                        "SELECT g FROM a ORDER BY g",
                        "SELECT id, s FROM a ORDER BY v DESC, id LIMIT 25 OFFSET 5",
                        "SELECT COUNT(*) FROM (SELECT id FROM a WHERE v > 100 LIMIT 1234)",
                        "SELECT COUNT(*) FROM (SELECT x.id FROM a x JOIN a y ON x.g = y.g LIMIT 150000)",
                        "SELECT k FROM a UNION SELECT k FROM b UNION SELECT -1",
                        "SELECT k FROM a EXCEPT ALL SELECT k FROM b",
                        "SELECT x.id FROM (VALUES 3, 5, 7) t(n) JOIN a x ON x.k = t.n",
                        "SELECT x.k, n, y.id FROM (SELECT k, COUNT(*) n FROM a GROUP BY k ORDER BY n DESC, k LIMIT 9) x RIGHT JOIN b y ON x.k = y.k",
                        "WITH sums AS (SELECT k, g, SUM(v) total FROM a GROUP BY k, g) SELECT x.k, x.total - y.total FROM sums x JOIN sums y ON x.k = y.k AND x.g = y.g + 1"));
        return queries;
    }
}
