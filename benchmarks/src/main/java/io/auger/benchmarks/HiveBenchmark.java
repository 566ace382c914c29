package io.auger.benchmarks;

import io.auger.sandbox.HiveCatalog;
import io.auger.sandbox.HiveCatalog.Storage;
import io.auger.sandbox.MetastoreProcess;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;

/**
 * Times queries through {@code dfs} and through Hive, on Parquet and on ORC, and the planning of one partition among
 * many. Its arguments are the product's home, a directory to work in, a directory of Parquet tables, and a file of
 * queries that name them without a schema.
 */
public final class HiveBenchmark {
    private static final int PARTITIONS = 10_000;
    private static final int PAGE_PARTITIONS = 500;
    private static final int WARMING_CALLS = 300;
    private static final int RUNS = 5;
    private static final List<String> SCHEMAS = List.of("dfs.root", "hive.on_parquet", "hive.on_orc");

    private final Connection sql;
    private final HiveCatalog catalog;
    private final Path work;

    private HiveBenchmark(Connection sql, HiveCatalog catalog, Path work) {
        this.sql = sql;
        this.catalog = catalog;
        this.work = work;
    }

    public static void main(String[] arguments) throws Exception {
        Path work = Path.of(arguments[1]).toAbsolutePath();
        Path tables = Path.of(arguments[2]).toAbsolutePath();
        try (MetastoreProcess metastore =
                new MetastoreProcess(work.resolve("metastore"), "file:" + work.resolve("warehouse"))) {
            metastore.start();
            Files.writeString(work.resolve("storage-plugins-override.conf"), """
                    storage.dfs: {type: file, enabled: true, connection: "file:///", workspaces.root.location: "%s"}
                    storage.hive: {type: hive, enabled: true, configProps: {"hive.metastore.uris": "%s"}}
                    """.formatted(tables, metastore.uri()));
            Properties settings = new Properties();
            settings.put("auger.home", arguments[0]);
            settings.put(BootConfig.DIRECTORY, work.toString());
            settings.put(
                    "drill.exec.sys.store.provider.local.path",
                    work.resolve("store").toString());
            try (Connection sql = DriverManager.getConnection("jdbc:drill:zk=local", settings);
                    HiveCatalog catalog = new HiveCatalog(metastore.port())) {
                HiveBenchmark benchmark = new HiveBenchmark(sql, catalog, work);
                benchmark.declare(tables);
                benchmark.timeQueries(Files.readString(Path.of(arguments[3])));
                benchmark.timePlanning();
            }
        }
        System.exit(0);
    }

    private void declare(Path tables) throws IOException, SQLException, TException {
        for (String database : List.of("on_parquet", "on_orc")) {
            catalog.client()
                    .create_database(new org.apache.hadoop.hive.metastore.api.Database(database, "", null, Map.of()));
        }
        try (Stream<Path> listing = Files.list(tables)) {
            for (Path parquet : listing.filter(Files::isDirectory).toList()) {
                String name = parquet.getFileName().toString();
                Path orc = Files.createDirectories(work.resolve("orc").resolve(name));
                String columns;
                try (Statement statement = sql.createStatement();
                        ResultSet rows = statement.executeQuery("SELECT * FROM dfs.root.`" + name + "`")) {
                    columns = OrcCopy.write(rows, orc);
                }
                for (Storage storage : List.of(Storage.PARQUET, Storage.ORC)) {
                    Table table = HiveCatalog.table(
                            name, storage, "file:" + (storage == Storage.ORC ? orc : parquet), columns, "");
                    table.setDbName("on_" + storage.name().toLowerCase(Locale.ROOT));
                    catalog.client().create_table(table);
                    // A metastore in service has long since compiled its code.
                    for (int call = 0; call < WARMING_CALLS; call++) {
                        catalog.client().get_table_req(new GetTableRequest(table.getDbName(), name));
                    }
                }
            }
        }
    }

    private void timeQueries(String script) throws SQLException {
        List<String> queries = Stream.of(script.replaceAll("(?m)^\\s*--.*", "").split(";"))
                .filter(query -> !query.isBlank())
                .toList();
        double[] totals = new double[SCHEMAS.size()];
        System.out.println("query, then the median milliseconds through " + SCHEMAS);
        for (int number = 1; number <= queries.size(); number++) {
            double[][] times = new double[SCHEMAS.size()][RUNS];
            Set<Long> rowCounts = new HashSet<>();
            // Taking turns gives each schema the same warmth of the JVM.
            for (int run = 0; run < RUNS; run++) {
                for (int schema = 0; schema < totals.length; schema++) {
                    run("USE " + SCHEMAS.get(schema));
                    long start = System.nanoTime();
                    rowCounts.add(run(queries.get(number - 1)));
                    times[schema][run] = (System.nanoTime() - start) / 1e6;
                }
            }
            if (rowCounts.size() > 1) {
                throw new IllegalStateException("Query " + number + " gave different numbers of rows: " + rowCounts);
            }
            System.out.printf("%5d", number);
            for (int schema = 0; schema < totals.length; schema++) {
                totals[schema] += median(times[schema]);
                System.out.printf("%9.0f", median(times[schema]));
            }
            System.out.println();
        }
        System.out.printf(
                "Through Hive, Parquet takes %.2f and ORC %.2f times as long as dfs%n",
                totals[1] / totals[0], totals[2] / totals[0]);
    }

    private void timePlanning() throws IOException, SQLException, TException {
        Path root = work.resolve("partitioned");
        Table table = HiveCatalog.table("partitioned", Storage.TEXT, "file:" + root, "n int", "p int");
        catalog.client().create_table(table);
        for (int from = 0; from < PARTITIONS; from += PAGE_PARTITIONS) {
            List<Partition> page = new ArrayList<>();
            for (int p = from; p < from + PAGE_PARTITIONS; p++) {
                Files.writeString(
                        Files.createDirectories(root.resolve("p=" + p)).resolve("0"), p + "\n");
                page.add(HiveCatalog.partition(table, "p=" + p, Integer.toString(p)));
            }
            catalog.client().add_partitions(page);
        }
        double[] times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            run("EXPLAIN PLAN FOR SELECT n FROM hive.`default`.partitioned WHERE p = " + (run + 1) * 1000);
            times[run] = (System.nanoTime() - start) / 1e6;
        }
        System.out.printf(
                "One partition of %d is planned in %.0f ms at first, and in a median of %.0f ms%n",
                PARTITIONS, times[0], median(times));
    }

    /** Returns how many rows it gave. */
    private long run(String query) throws SQLException {
        try (Statement statement = sql.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            long count = 0;
            while (rows.next()) {
                count++;
            }
            return count;
        }
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
