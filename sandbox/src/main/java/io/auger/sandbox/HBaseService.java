package io.auger.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.regionserver.HRegionServer;
import org.apache.hadoop.hbase.util.Bytes;

/** An HBase master, and a region server for each {@link Node}, on the sandbox's HDFS and ZooKeeper. */
public final class HBaseService implements Service {
    private static final int SAMPLE_CUSTOMERS = 100;
    private static final List<String> STATES = List.of("CA", "NY", "TX", "WA");

    private final String quorum;
    private final HMaster master;
    private final List<HRegionServer> servers = new ArrayList<>();
    private final Connection connection;

    HBaseService(Sandbox sandbox) throws IOException, InterruptedException {
        quorum = sandbox.service(ZooKeeperService.class).connectString();
        Configuration shared = HBaseConfiguration.create();
        String hdfs = sandbox.service(HdfsService.class).uri();
        shared.set(HConstants.ZOOKEEPER_QUORUM, quorum);
        shared.set("fs.defaultFS", hdfs);
        shared.set(HConstants.HBASE_DIR, hdfs + "/hbase");
        shared.set("hbase.tmp.dir", sandbox.directory().resolve("hbase").toString());
        // The servers close their file systems as they stop, and the default log writer reaches into Hadoop's
        // internals.
        shared.setBoolean("fs.hdfs.impl.disable.cache", true);
        shared.set("hbase.wal.provider", "filesystem");
        shared.setBoolean("hbase.shutdown.hook", false);
        for (String role : List.of("master", "regionserver")) {
            shared.setInt("hbase." + role + ".port", 0);
            shared.setInt("hbase." + role + ".info.port", -1);
        }
        shared.setInt("hbase.regionserver.handler.count", 5);
        shared.setInt("hbase.regionserver.msginterval", 300);
        shared.setInt("hbase.master.wait.on.regionservers.mintostart", Node.ALL.size());
        shared.setInt("hbase.master.wait.on.regionservers.timeout", 300);
        shared.setInt("hbase.master.wait.on.regionservers.interval", 100);
        shared.setFloat("hfile.block.cache.size", 0.1f);
        shared.setFloat("hbase.regionserver.global.memstore.size", 0.1f);
        master = new HMaster(on("127.0.0.1", "hbase.master.hostname", "hbase.master.ipc.address", shared));
        master.start();
        for (Node node : Node.ALL) {
            servers.add(new HRegionServer(
                    on(node.host(), "hbase.unsafe.regionserver.hostname", "hbase.regionserver.ipc.address", shared)));
            servers.get(servers.size() - 1).start();
        }
        while (!master.isInitialized()) {
            if (!master.isAlive()) {
                throw new IOException("HBase's master did not start");
            }
            Thread.sleep(50);
        }
        connection = ConnectionFactory.createConnection(shared);
        addCustomers();
    }

    private static Configuration on(String host, String nameKey, String addressKey, Configuration shared) {
        Configuration own = new Configuration(shared);
        own.set(nameKey, host);
        own.set(addressKey, host);
        return own;
    }

    public Connection connection() {
        return connection;
    }

    /** The settings that a client needs. */
    public Map<String, Object> clientSettings() {
        return Map.of(HConstants.ZOOKEEPER_QUORUM, quorum);
    }

    /** Makes a table, with a region for each split key and one more. The caller closes it. */
    public Table create(String name, List<String> families, byte[]... splitKeys) throws IOException {
        TableDescriptorBuilder table = TableDescriptorBuilder.newBuilder(TableName.valueOf(name));
        families.forEach(family -> table.setColumnFamily(ColumnFamilyDescriptorBuilder.of(family)));
        try (Admin admin = connection.getAdmin()) {
            if (splitKeys.length == 0) {
                admin.createTable(table.build());
            } else {
                admin.createTable(table.build(), splitKeys);
            }
        }
        return connection.getTable(TableName.valueOf(name));
    }

    /** Moves all of a table's regions to one node. */
    public void move(String table, Node node) throws IOException {
        try (Admin admin = connection.getAdmin()) {
            for (var region : admin.getRegions(TableName.valueOf(table))) {
                admin.move(
                        region.getEncodedNameAsBytes(),
                        servers.get(Node.ALL.indexOf(node)).getServerName());
            }
        }
    }

    private void addCustomers() throws IOException {
        try (Admin admin = connection.getAdmin()) {
            // Regions stay where they are put.
            admin.balancerSwitch(false, true);
            if (admin.tableExists(TableName.valueOf("customers"))) {
                return;
            }
        }
        try (Table table = create("customers", List.of("account", "address"), Bytes.toBytes("4"), Bytes.toBytes("7"))) {
            table.put(IntStream.rangeClosed(1, SAMPLE_CUSTOMERS)
                    .mapToObj(id -> new Put(Bytes.toBytes("" + id))
                            .addColumn(Bytes.toBytes("account"), Bytes.toBytes("name"), Bytes.toBytes("Customer " + id))
                            .addColumn(
                                    Bytes.toBytes("address"),
                                    Bytes.toBytes("state"),
                                    Bytes.toBytes(STATES.get(id % STATES.size()))))
                    .toList());
        }
    }

    @Override
    public void describe(Site site) {
        site.plugin(
                "hbase",
                "{type: hbase, enabled: true, config: {\"%s\": \"%s\"}}"
                        .formatted(HConstants.ZOOKEEPER_QUORUM, quorum));
    }

    @Override
    public void close() {
        try (connection) {
            master.shutdown();
            master.join(Duration.ofSeconds(30).toMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
