package io.auger.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.HiveMetaStore;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.security.HadoopThriftAuthBridge;
import org.apache.thrift.TException;

/** What {@link MetastoreProcess} runs, given a port and a warehouse. It ends when its parent does. */
public final class MetastoreMain {
    private static final String DATABASE = "jdbc:derby:database;create=true";

    private MetastoreMain() {}

    public static void main(String[] arguments) throws IOException {
        int port = Integer.parseInt(arguments[0]);
        System.setProperty("derby.system.durability", "test");
        Configuration settings = MetastoreConf.newMetastoreConf();
        Map.of(
                        "javax.jdo.option.ConnectionURL", DATABASE,
                        "datanucleus.schema.autoCreateAll", "true",
                        "metastore.schema.verification", "false",
                        "hive.metastore.schema.verification", "false",
                        "metastore.warehouse.dir", arguments[1],
                        "metastore.thrift.bind.host", "127.0.0.1",
                        "metastore.expression.proxy",
                                "org.apache.hadoop.hive.metastore.DefaultPartitionExpressionProxy",
                        "metastore.task.threads.always", "org.apache.hadoop.hive.metastore.events.EventCleanerTask",
                        "metastore.housekeeping.threads.on", "false",
                        "metastore.metadata.transformer.class", " ")
                .forEach(settings::set);
        inBackground(() -> {
            createTransactionTables();
            HiveMetaStore.startMetaStore(port, HadoopThriftAuthBridge.getBridge(), settings);
        });
        inBackground(() -> {
            awaitPort(port);
            addCustomers(port, arguments[1] + "/customers");
            System.out.println(MetastoreProcess.READY);
        });
        System.in.readAllBytes();
        System.exit(0);
    }

    private interface Work {
        void run() throws Throwable;
    }

    private static void inBackground(Work work) {
        new Thread(() -> {
                    try {
                        work.run();
                    } catch (Throwable e) {
                        e.printStackTrace();
                        System.exit(1);
                    }
                })
                .start();
    }

    private static void createTransactionTables() throws IOException, SQLException {
        try (Connection database = DriverManager.getConnection(DATABASE);
                ResultSet existing = database.getMetaData().getTables(null, null, "TXNS", null);
                Statement statement = database.createStatement();
                InputStream script = MetastoreMain.class.getResourceAsStream("/metastore-transactions.sql")) {
            if (!existing.next()) {
                for (String sql : new String(requireNonNull(script).readAllBytes(), UTF_8).split(";")) {
                    statement.execute(sql);
                }
            }
        }
    }

    private static void awaitPort(int port) throws InterruptedException {
        while (true) {
            try {
                new Socket(InetAddress.getLoopbackAddress(), port).close();
                return;
            } catch (IOException notYet) {
                Thread.sleep(100);
            }
        }
    }

    /** HDFS has a new port at each start, so the table is declared anew. */
    private static void addCustomers(int port, String location) throws IOException, TException {
        Path directory = new Path(location);
        if (!directory.getFileSystem(new Configuration()).exists(directory)) {
            return;
        }
        try (HiveCatalog catalog = new HiveCatalog(port)) {
            if (catalog.client().get_all_tables("default").contains("customers")) {
                catalog.client().drop_table("default", "customers", false);
            }
            var customers = HiveCatalog.table(
                    "customers", HiveCatalog.Storage.TEXT, location, "id int; name string; since date", "tier string");
            catalog.client().create_table(customers);
            catalog.client()
                    .add_partitions(HiveService.TIERS.stream()
                            .map(tier -> HiveCatalog.partition(customers, "tier=" + tier, tier))
                            .toList());
        }
    }
}
