package io.auger.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.TableMapping;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.NodeLabel;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/** A ResourceManager, and a NodeManager for each {@link Node}. */
public final class YarnService implements Service {
    /** A node label that the default queue may use. No node has it at first. */
    public static final String LABEL = "fast";

    private static final String QUEUES = "yarn.scheduler.capacity.root.";

    private final MiniYARNCluster cluster;

    YarnService(Sandbox sandbox) throws IOException, InterruptedException, YarnException {
        // The mini cluster keeps its files in this directory.
        System.setProperty(
                "test.build.data", sandbox.directory().resolve("yarn").toString());
        cluster = new MiniYARNCluster("yarn", 1, Node.ALL.size(), 1, 1);
        cluster.init(configuration(sandbox));
        for (int i = 0; i < Node.ALL.size(); i++) {
            String host = Node.ALL.get(i).host();
            Configuration node = cluster.getNodeManager(i).getConfig();
            node.set(YarnConfiguration.NM_ADDRESS, host + ":0");
            node.set(YarnConfiguration.NM_BIND_HOST, host);
        }
        cluster.start();
        if (!cluster.waitForNodeManagersToConnect(60_000)) {
            throw new IOException("The NodeManagers did not connect");
        }
        cluster.getResourceManager()
                .getRMContext()
                .getNodeLabelManager()
                .addToCluserNodeLabels(List.of(NodeLabel.newInstance(LABEL)));
    }

    /** Gives a node these labels and no others. */
    public void label(Node node, String... labels) throws IOException {
        cluster.getResourceManager()
                .getRMContext()
                .getNodeLabelManager()
                .replaceLabelsOnNode(Map.of(NodeId.newInstance(node.host(), 0), Set.of(labels)));
    }

    /** Lays a scheduler file over the sandbox's queues. */
    public void addQueues(Path file) throws IOException {
        Configuration more = new Configuration(false);
        more.addResource(file.toUri().toURL());
        Configuration merged = new Configuration(cluster.getConfig());
        more.forEach(entry -> merged.set(entry.getKey(), entry.getValue()));
        var manager = cluster.getResourceManager();
        manager.getResourceScheduler().reinitialize(merged, manager.getRMContext());
    }

    /** How many containers the ResourceManager has given out and not got back. */
    public int containerCount() {
        return cluster.getResourceManager()
                .getResourceScheduler()
                .getRootQueueMetrics()
                .getAllocatedContainers();
    }

    @Override
    public void describe(Site site) {
        for (String key : List.of(
                YarnConfiguration.RM_ADDRESS,
                YarnConfiguration.RM_SCHEDULER_ADDRESS,
                YarnConfiguration.RM_WEBAPP_ADDRESS)) {
            site.hadoopSetting("yarn-site.xml", key, cluster.getConfig().get(key));
        }
        site.file("drill-on-yarn.conf", """
                drill.yarn {
                  am.memory-mb: 768
                  drillbit {memory-mb: 1024, vcores: 2}
                  cluster: [{name: "default", count: 2}]
                }
                """);
    }

    @Override
    public void close() {
        cluster.stop();
    }

    private static Configuration configuration(Sandbox sandbox) {
        Configuration yarn = new YarnConfiguration();
        yarn.set("fs.defaultFS", sandbox.service(HdfsService.class).uri());
        yarn.set("net.topology.node.switch.mapping.impl", TableMapping.class.getName());
        yarn.set(
                "net.topology.table.file.name",
                sandbox.directory().resolve("topology").toString());
        yarn.set(QUEUES + "queues", "default");
        yarn.setInt(QUEUES + "default.capacity", 100);
        yarn.setInt(QUEUES + "default.user-limit-factor", 10);
        yarn.setInt(QUEUES + "accessible-node-labels." + LABEL + ".capacity", 100);
        yarn.setInt(QUEUES + "default.accessible-node-labels." + LABEL + ".capacity", 100);
        yarn.setInt("yarn.scheduler.capacity.maximum-am-resource-percent", 1);
        yarn.setBoolean(YarnConfiguration.NODE_LABELS_ENABLED, true);
        yarn.set(
                YarnConfiguration.FS_NODE_LABELS_STORE_ROOT_DIR,
                sandbox.directory()
                        .resolve("yarn/labels-" + UUID.randomUUID())
                        .toUri()
                        .toString());
        yarn.setBoolean(YarnConfiguration.ENABLE_REST_APP_SUBMISSIONS, false);
        yarn.set(YarnConfiguration.RM_BIND_HOST, "127.0.0.1");
        yarn.setInt(YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB, 128);
        yarn.setInt(YarnConfiguration.RM_SCHEDULER_MAXIMUM_ALLOCATION_MB, 4096);
        yarn.setInt(YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB, 4096);
        yarn.setInt(YarnConfiguration.RM_NM_HEARTBEAT_INTERVAL_MS, 200);
        yarn.setInt(YarnConfiguration.NM_MAX_PER_DISK_UTILIZATION_PERCENTAGE, 100);
        // Logs that are kept for a while hold the shutdown up.
        yarn.setInt(YarnConfiguration.NM_LOG_RETAIN_SECONDS, 0);
        return yarn;
    }
}
