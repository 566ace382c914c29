package io.auger.oracles;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged files and SQL give rows or an error that is meant for the user. {@code -Doracle.queries} sets how many. */
class DamagedInputTest {
    private static final int COUNT = Integer.getInteger("oracle.queries", 1_000);
    private static final int FIRST = Integer.getInteger("oracle.first", 0);
    private static final Map<String, String> SAMPLES = new TreeMap<>(Map.of(
            "plain.parquet", "COMPRESSION uncompressed",
            "snappy.parquet", "COMPRESSION snappy",
            "delta.parquet", "COMPRESSION uncompressed, PARQUET_VERSION v2, DICTIONARY_SIZE_LIMIT 0",
            "lines.json", "FORMAT json",
            "array.json", "FORMAT json, ARRAY true",
            "table.csv", "HEADER true"));

    @Test
    void files(@TempDir Path root) throws Exception {
        List<String> names = List.copyOf(SAMPLES.keySet());
        Map<String, String> faults = new TreeMap<>();
        int answered = 0;
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement writer = duckDb.createStatement();
                Connection auger = Embedded.in(root);
                Statement statement = auger.createStatement()) {
            RandomTables.create(new Dice(1), writer, root);
            for (String name : names) {
                writer.execute("COPY t4 TO '%s' (%s)".formatted(root.resolve(name), SAMPLES.get(name)));
            }
            statement.setQueryTimeout(20);
            for (int seed = FIRST; seed < FIRST + COUNT; seed++) {
                Dice dice = new Dice(seed);
                String name = dice.among(names);
                Path file = Files.write(
                        Embedded.tablesIn(root).resolve(seed + name),
                        damaged(Files.readAllBytes(root.resolve(name)), dice));
                String error = errorOf(statement, "SELECT * FROM `" + file.getFileName() + "`");
                answered += error.isEmpty() ? 1 : 0;
                if (isFault(error) || !(error.isEmpty() || error.contains(name))) {
                    faults.putIfAbsent(error.replaceAll("\\d+", "N"), "seed " + seed + ", " + name);
                }
                Files.delete(file);
            }
        }
        assertThat(faults).isEmpty();
        assertThat(answered).isBetween(COUNT / 50, COUNT * 9 / 10);
    }

    @Test
    void statements(@TempDir Path root) throws Exception {
        Map<String, String> faults = new TreeMap<>();
        int answered = 0;
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement writer = duckDb.createStatement();
                Connection auger = Embedded.in(root);
                Statement statement = auger.createStatement()) {
            RandomTables.create(new Dice(1), writer, Embedded.tablesIn(root));
            statement.setQueryTimeout(20);
            for (int seed = FIRST; seed < FIRST + COUNT; seed++) {
                Dice dice = new Dice(seed);
                List<String> words = wordsOf(RandomQueries.query(seed));
                // A word in place of another of its kind mostly still parses, and so reaches the binder.
                List<String> others = Stream.concat(
                                wordsOf(RandomQueries.query(-seed)).stream(), Stream.of("NULL", "xs", "r", "TRUE"))
                        .toList();
                int at = dice.below(words.size());
                words.set(at, dice.oneIn(6) ? "" : dice.among(others));
                String sql = String.join("", words);
                String error = errorOf(statement, sql);
                answered += error.isEmpty() ? 1 : 0;
                if (isFault(error)) {
                    faults.merge(error.replaceAll("\\d+", "N"), sql, (a, b) -> a.length() < b.length() ? a : b);
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(answered).isBetween(COUNT / 50, COUNT * 9 / 10);
    }

    private static List<String> wordsOf(String sql) {
        return new ArrayList<>(List.of(sql.split("(?<=\\W)(?=[\\w'])|(?<=[\\w'])(?=[^\\w'])")));
    }

    private static byte[] damaged(byte[] bytes, Dice dice) {
        for (int changes = 1 + dice.below(3); changes > 0; changes--) {
            int at = dice.below(bytes.length);
            bytes[at] = (byte)
                    (dice.oneIn(2)
                            ? bytes[at] ^ (1 << dice.below(8))
                            : dice.oneIn(2) ? dice.below(256) : bytes[dice.below(bytes.length)]);
        }
        return dice.oneIn(20) ? Arrays.copyOf(bytes, dice.below(bytes.length)) : bytes;
    }

    private static boolean isFault(String error) {
        return error.matches("(?s).*(Internal error|Out of memory|timed out|Exception).*");
    }

    private static String errorOf(Statement statement, String sql) {
        try (ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
                    rows.getString(i);
                }
            }
            return "";
        } catch (SQLException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
