package io.auger.benchmarks;

import io.auger.sandbox.HBaseService;
import io.auger.sandbox.Sandbox;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Times a scan of one HBase region through SQL against HBase's own client. Its arguments are the product's home, and a directory to work in. */
public final class HBaseBenchmark {
    private static final int ROWS = 1_000_000;
    private static final int ROWS_IN_A_PUT = 10_000;
    private static final int RUNS = 6;
    private static final byte[] FAMILY = Bytes.toBytes("f");

    private HBaseBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Sandbox sandbox = Sandbox.start(Path.of(arguments[1]), Set.of("hbase"));
        HBaseService hbase = sandbox.service(HBaseService.class);
        Properties settings = new Properties();
        settings.put("auger.home", arguments[0]);
        settings.put(BootConfig.DIRECTORY, sandbox.environment().get("DRILL_CONF_DIR"));
        try (Table table = hbase.create("t", List.of("f"));
                Admin admin = hbase.connection().getAdmin();
                Connection sql = DriverManager.getConnection("jdbc:drill:zk=local", settings)) {
            for (int first = 0; first < ROWS; first += ROWS_IN_A_PUT) {
                table.put(IntStream.range(first, first + ROWS_IN_A_PUT)
                        .mapToObj(HBaseBenchmark::row)
                        .toList());
            }
            admin.flush(TableName.valueOf("t"));
            System.out.println("HBase's client: " + Stopwatch.best(RUNS, () -> scan(table)) + " s");
            for (String query : List.of(
                    "SELECT * FROM hbase.t",
                    "SELECT t.f.name FROM hbase.t t",
                    "SELECT * FROM hbase.t WHERE row_key = 'key 777'")) {
                System.out.println(query + ": " + Stopwatch.best(RUNS, () -> count(sql, query)) + " s, "
                        + count(sql, query) + " rows");
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static Put row(int id) {
        return new Put(Bytes.toBytes("key " + id))
                .addColumn(FAMILY, Bytes.toBytes("name"), Bytes.toBytes("Customer " + id))
                .addColumn(FAMILY, Bytes.toBytes("total"), Bytes.toBytes((long) id));
    }

    private static long scan(Table table) throws IOException {
        long cells = 0;
        try (ResultScanner rows = table.getScanner(new Scan())) {
            for (Result row : rows) {
                cells += row.size();
            }
        }
        return cells;
    }

    private static long count(Connection sql, String query) throws SQLException {
        long count = 0;
        try (Statement statement = sql.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                count++;
            }
        }
        return count;
    }
}
