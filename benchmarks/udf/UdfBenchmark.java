import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * Times the functions of {@code examples/functions} against their built-in equivalents on 10 million rows. It uses JDBC
 * alone, so the same file, jar and SQL run on Drill. The one argument is the URL.
 */
public class UdfBenchmark {
    private static final int RUNS = 10;

    private record Pair(String name, String function, String builtIn) {}

    private static final List<Pair> PAIRS = List.of(
            new Pair("numeric", "passes(score, 50.0e0)", "score >= 50.0e0"),
            new Pair("string", "ascii_upper(name) < 'NAME 5'", "UPPER(name) < 'NAME 5'"));

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection(arguments[0]);
                Statement sql = connection.createStatement()) {
            // Drill writes plain pages by default, and Auger Snappy, whose decoding takes longer than a function.
            time(sql, "none");
            time(sql, "snappy");
        }
    }

    private static void time(Statement sql, String codec) throws SQLException {
        String table = "dfs.tmp.udf_benchmark_" + codec;
        sql.execute("ALTER SESSION SET `store.parquet.compression` = '" + codec + "'");
        sql.execute("CREATE TABLE IF NOT EXISTS " + table
                + " AS SELECT RANDOM() * 100 AS score, CONCAT('name ', CAST(RANDOM() AS VARCHAR)) AS name FROM "
                + "(SELECT a.employee_id FROM cp.`employee.json` a JOIN cp.`employee.json` b"
                + " ON a.employee_id * 0 = b.employee_id * 0"
                + " JOIN (SELECT employee_id FROM cp.`employee.json` LIMIT 8) c"
                + " ON b.employee_id * 0 = c.employee_id * 0 LIMIT 10000000) t");
        for (Pair pair : PAIRS) {
            if (count(sql, table, pair.function()) != count(sql, table, pair.builtIn())) {
                throw new IllegalStateException("The two " + pair.name() + " queries disagree");
            }
            double function = Double.MAX_VALUE;
            double builtIn = Double.MAX_VALUE;
            // In turns, so that warming up and other load favour neither.
            for (int run = 0; run < RUNS; run++) {
                function = Math.min(function, millis(sql, table, pair.function()));
                builtIn = Math.min(builtIn, millis(sql, table, pair.builtIn()));
            }
            System.out.printf(
                    "%-7s %-8s function %.0f ms, built-in %.0f ms, ratio %.2f%n",
                    codec, pair.name(), function, builtIn, function / builtIn);
        }
    }

    private static double millis(Statement sql, String table, String condition) throws SQLException {
        long start = System.nanoTime();
        count(sql, table, condition);
        return (System.nanoTime() - start) / 1e6;
    }

    private static long count(Statement sql, String table, String condition) throws SQLException {
        try (ResultSet rows = sql.executeQuery("SELECT SUM(CASE WHEN " + condition + " THEN 1 ELSE 0 END) FROM " + table)) {
            rows.next();
            return rows.getLong(1);
        }
    }
}
