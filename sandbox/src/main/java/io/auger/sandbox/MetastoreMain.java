package io.auger.sandbox;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.HashMap;
import java.io.IOException;
import java.net.InetAddress;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.sql.ResultSet;
import java.sql.SQLException;
import static java.util.Objects.requireNonNull;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.Socket;
import java.sql.Statement;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.HiveMetaStore;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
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
                        "metastore.expression.proxy", "org.apache.hadoop.hive.metastore.DefaultPartitionExpressionProxy",
                        "metastore.task.threads.always", "org.apache.hadoop.hive.metastore.events.EventCleanerTask",
                        "metastore.housekeeping.threads.on", "false",
                        "metastore.metadata.transformer.class", " ")
                .forEach(settings::set);
        Configuration client = new Configuration(settings);
        client.set("metastore.thrift.uris", "thrift://127.0.0.1:" + port);
        inBackground(() -> {
            createTransactionTables();
            HiveMetaStore.startMetaStore(port, HadoopThriftAuthBridge.getBridge(), settings);
        });
        inBackground(() -> {
            awaitPort(port);
            addCustomers(client, arguments[1] + "/customers");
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
        }).start();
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
    private static void addCustomers(Configuration settings, String location) throws IOException, TException {
        Path directory = new Path(location);
        if (!directory.getFileSystem(settings).exists(directory)) {
            return;
        }
        try (HiveMetaStoreClient client = new HiveMetaStoreClient(settings)) {
            Table table = new Table();
            table.setDbName("default");
            table.setTableName("customers");
            table.setTableType("EXTERNAL_TABLE");
            table.putToParameters("EXTERNAL", "TRUE");
            table.setPartitionKeys(List.of(new FieldSchema("tier", "string", "")));
            table.setSd(customersAt(location));
            if (client.tableExists("default", "customers")) {
                if (client.getTable("default", "customers").getSd().getLocation().equals(location)) {
                    return;
                }
                client.dropTable("default", "customers", false, true);
            }
            client.createTable(table);
            for (String tier : HiveService.TIERS) {
                client.add_partition(new Partition(List.of(tier), "default", "customers", 0, 0, customersAt(location + "/tier=" + tier), new HashMap<>()));
            }
        }
    }

    private static StorageDescriptor customersAt(String location) {
        StorageDescriptor storage = new StorageDescriptor();
        storage.setCols(List.of(new FieldSchema("id", "int", ""), new FieldSchema("name", "string", ""), new FieldSchema("since", "date", "")));
        storage.setLocation(location);
        storage.setInputFormat("org.apache.hadoop.mapred.TextInputFormat");
        storage.setOutputFormat("org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
        storage.setSerdeInfo(new SerDeInfo("customers", "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", Map.of()));
        return storage;
    }
}
