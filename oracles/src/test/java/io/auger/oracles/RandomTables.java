package io.auger.oracles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small tables, which DuckDB holds and writes as Parquet files for Auger. */
final class RandomTables {
    static final int COUNT = 5;

    private static final List<Integer> SIZES = List.of(0, 1, 9, 20, 40);

    private record Stored(String name, String sqlType, List<String> values) {}

    private static final List<Stored> STORED = List.of(
            new Stored("i", "INTEGER", SqlType.INTEGER.literals),
            new Stored("j", "BIGINT", SqlType.INTEGER.literals),
            new Stored(
                    "big",
                    "BIGINT",
                    List.of(
                            "0",
                            "1",
                            "2147483648",
                            "9007199254740993",
                            "9223372036854775807",
                            "-9223372036854775807 - 1")),
            new Stored("f", "DOUBLE", SqlType.DOUBLE.literals),
            new Stored("d", "DECIMAL(9, 2)", SqlType.DECIMAL.literals),
            new Stored(
                    "wide",
                    "DECIMAL(28, 2)",
                    List.of("1.00", "2.50", "92233720368547758.08", "-12345678901234567890123.45")),
            new Stored("s", "VARCHAR", SqlType.TEXT.literals),
            new Stored("u", "VARCHAR", SqlType.TEXT.literals),
            new Stored("b", "BOOLEAN", SqlType.BOOLEAN.literals),
            new Stored("dt", "DATE", SqlType.DATE.literals),
            new Stored(
                    "r",
                    "STRUCT(x BIGINT, y STRUCT(z VARCHAR))",
                    List.of("ROW(1, ROW('a'))", "ROW(NULL, NULL)", "ROW(3, ROW(NULL))")),
            new Stored("xs", "BIGINT[]", List.of("[]", "[1]", "[2, NULL, 2]", "[0, 1, 2, 3]")));

    private RandomTables() {}

    /** What a query can use of a table under an alias. */
    static List<Term> columns(String alias) {
        return Stream.of(
                        "i INTEGER",
                        "j INTEGER",
                        "i INTEGER",
                        "j INTEGER",
                        "big INTEGER",
                        "f DOUBLE",
                        "d DECIMAL",
                        "wide DECIMAL",
                        "s TEXT",
                        "u TEXT",
                        "b BOOLEAN",
                        "dt DATE",
                        "r.x INTEGER",
                        "r.y.z TEXT")
                .map(column -> column.split(" "))
                .map(column -> new Term(alias + "." + column[0], SqlType.valueOf(column[1])))
                .toList();
    }

    static void create(Dice dice, Statement duckDb, Path directory) throws SQLException, IOException {
        for (int table = 0; table < COUNT; table++) {
            duckDb.execute("CREATE OR REPLACE TABLE t%d (%s)"
                    .formatted(
                            table,
                            STORED.stream()
                                    .map(column -> column.name + " " + column.sqlType)
                                    .collect(Collectors.joining(", "))));
            List<Integer> nullOdds = STORED.stream()
                    .map(column -> dice.among(List.of(2, 5, 5, 1000)))
                    .toList();
            for (int row = 0; row < SIZES.get(table); row++) {
                String values = IntStream.range(0, STORED.size())
                        .mapToObj(column ->
                                dice.oneIn(nullOdds.get(column)) ? "NULL" : dice.among(STORED.get(column).values))
                        .collect(Collectors.joining(", "));
                duckDb.execute("INSERT INTO t%d VALUES (%s)".formatted(table, values));
            }
            Path folder = Files.createDirectories(directory.resolve("t" + table));
            for (int file = 0; file < 2; file++) {
                duckDb.execute("COPY (FROM t%d WHERE rowid %% 2 = %d) TO '%s'"
                        .formatted(table, file, folder.resolve(file + ".parquet")));
            }
        }
    }
}
