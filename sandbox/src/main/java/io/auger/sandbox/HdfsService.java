package io.auger.sandbox;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.net.TableMapping;

/** A NameNode, and a DataNode for each {@link Node}. */
public final class HdfsService implements Service {
    /** The size of the blocks of files that {@link #create} makes. */
    public static final int SMALL_BLOCK_BYTES = 1 << 20;

    private final MiniDFSCluster cluster;
    private final Map<String, String> clientSettings;

    HdfsService(Sandbox sandbox) throws IOException {
        var topology = Files.writeString(
                sandbox.directory().resolve("topology"),
                Node.ALL.stream()
                        .map(node -> node.host() + " " + node.rack() + "\n")
                        .collect(Collectors.joining()));
        Configuration configuration = new Configuration();
        configuration.setInt("dfs.namenode.safemode.extension", 0);
        // Pinned blocks stay where they were put, however busy that node is.
        configuration.setBoolean("dfs.namenode.redundancy.considerLoad", false);
        var data = sandbox.directory().resolve("hdfs");
        cluster = new MiniDFSCluster.Builder(configuration, data.toFile())
                .format(!Files.exists(data))
                .numDataNodes(Node.ALL.size())
                .hosts(Node.ALL.stream().map(Node::host).toArray(String[]::new))
                .racks(Node.ALL.stream().map(Node::rack).toArray(String[]::new))
                .build();
        // The mini cluster makes each name mean localhost, which other services on these hosts cannot use.
        Node.ALL.forEach(node -> NetUtils.addStaticResolution(node.host(), node.host()));
        cluster.waitActive();
        clientSettings = Map.of(
                "fs.defaultFS", uri(),
                "dfs.replication", "2",
                "dfs.blocksize", "32m",
                "net.topology.node.switch.mapping.impl", TableMapping.class.getName(),
                "net.topology.table.file.name", topology.toString());
        files().mkdirs(new Path("/tmp"));
        files().setPermission(new Path("/tmp"), new FsPermission("1777"));
        SampleData.addTo(this);
    }

    public String uri() {
        return "hdfs://127.0.0.1:" + cluster.getNameNodePort();
    }

    public DistributedFileSystem files() throws IOException {
        return cluster.getFileSystem();
    }

    /** Makes a file of small blocks, each with a replica on these nodes and no others. */
    public OutputStream create(String path, Node... nodes) throws IOException {
        InetSocketAddress[] addresses = new InetSocketAddress[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            addresses[i] =
                    cluster.getDataNodes().get(Node.ALL.indexOf(nodes[i])).getXferAddress();
        }
        return files().createFile(new Path(path))
                .recursive()
                .overwrite(true)
                .replication((short) nodes.length)
                .blockSize(SMALL_BLOCK_BYTES)
                .favoredNodes(addresses)
                .build();
    }

    @Override
    public void describe(Site site) {
        clientSettings.forEach(site::hadoopSetting);
        site.filePlugin("hdfs", uri());
    }

    @Override
    public void close() {
        cluster.shutdown();
    }
}
