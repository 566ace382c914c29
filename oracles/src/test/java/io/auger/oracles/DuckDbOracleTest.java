package io.auger.oracles;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares random queries with DuckDB's answers. {@code -Doracle.queries} and {@code -Doracle.first} choose the seeds. */
class DuckDbOracleTest {
    private static final int QUERIES_ON_THE_SAME_TABLES = 250;
    private static final List<String> SETTINGS = List.of(
            "auger.push_down = true", "auger.push_down = false", "auger.batch_rows = 3", "auger.always_spill = true");

    @Test
    void randomQueriesGiveDuckDbsAnswers(@TempDir Path root) throws Exception {
        int first = Integer.getInteger("oracle.first", 0);
        int count = Integer.getInteger("oracle.queries", 1_000);
        Map<Verdict, Integer> tally = new EnumMap<>(Verdict.class);
        List<String> differences = new ArrayList<>();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Connection auger = Embedded.in(root);
                Statement ours = auger.createStatement()) {
            for (int seed = first; seed < first + count; seed++) {
                int round = seed / QUERIES_ON_THE_SAME_TABLES;
                // DuckDB closes a statement that fails.
                try (Statement theirs = duckDb.createStatement()) {
                    if (seed == first || seed % QUERIES_ON_THE_SAME_TABLES == 0) {
                        theirs.execute("SET integer_division = true; SET threads = 1");
                        RandomTables.create(new Dice(round), theirs, Embedded.tablesIn(root));
                        ours.execute("ALTER SESSION RESET ALL");
                        ours.execute("SET " + SETTINGS.get(round % SETTINGS.size()));
                    }
                }
                String sql = RandomQueries.query(seed);
                Outcome expected = ask(duckDb, "enable", sql);
                Outcome actual = Outcome.of(ours, sql);
                Verdict verdict = judge(expected, actual, () -> ask(duckDb, "disable", sql));
                tally.merge(verdict, 1, Integer::sum);
                if (verdict == Verdict.DIFFERENT) {
                    differences.add("seed %d: %s%n  DuckDB: %s%n  Auger: %s%n".formatted(seed, sql, expected, actual));
                }
            }
        }
        System.out.println(tally);
        differences.sort(Comparator.comparingInt(String::length));
        assertThat(String.join("", differences)).isEmpty();
        assertThat(tally.get(Verdict.SAME)).isGreaterThan(count * 3 / 4);
    }

    private enum Verdict {
        SAME,
        /** DuckDB contradicts itself, and its answer without its optimizer is Auger's. */
        SAME_AS_UNOPTIMIZED,
        DUCKDB_FAILED,
        /** DuckDB sums in 128 bits, and neither engine says in which order it tests conditions. */
        OVERFLOWED,
        DIFFERENT
    }

    private static Verdict judge(Outcome expected, Outcome actual, Callable<Outcome> unoptimized) throws Exception {
        if (actual.error() != null && actual.error().contains("Internal error")) {
            return Verdict.DIFFERENT;
        }
        if (expected.error() != null) {
            return Verdict.DUCKDB_FAILED;
        }
        if (actual.error() != null) {
            return actual.error().matches("(?is).*(overflow|out of range).*") ? Verdict.OVERFLOWED : Verdict.DIFFERENT;
        }
        if (expected.equals(actual)) {
            return Verdict.SAME;
        }
        return unoptimized.call().equals(actual) ? Verdict.SAME_AS_UNOPTIMIZED : Verdict.DIFFERENT;
    }

    private static Outcome ask(Connection duckDb, String optimizer, String sql) throws SQLException {
        try (Statement statement = duckDb.createStatement()) {
            statement.execute("PRAGMA " + optimizer + "_optimizer");
            return Outcome.of(statement, sql);
        }
    }
}
