package io.auger.yarn.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import io.auger.cluster.zookeeper.ChildrenMirror;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Bit;
import io.auger.yarn.core.Wanted;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;
import org.jspecify.annotations.Nullable;

/** The JSON documents below {@code /root/clusterId.yarn}. They last for one application, and need the cluster secret. */
public final class Znodes {
    /** The application's id, as plain text. It alone is open to all. */
    private static final String APPLICATION = "application";

    /** A {@link Memory}. */
    public static final String MEMORY = "memory";

    /** The {@link Recipe} for new Drillbits. */
    public static final String RECIPE = "recipe";

    /** An empty child for each Drillbit that is to drain. */
    public static final String DRAIN = "drain";

    /** A {@link Load} from each Drillbit. */
    public static final String LOAD = "load";

    /** The {@link Reads} of each Drillbit. */
    public static final String READS = "reads";

    private static final Gson JSON = new Gson();

    /** What a restarted master needs. */
    public record Memory(Wanted wanted, List<Bit> bits) {}

    public record Load(int queued, boolean isBusy) {}

    /** The bytes that a foreman's queries have read lately, by the comma-separated hosts that hold them. */
    public record Reads(Map<String, Long> bytesByHosts) {}

    /** The application that runs the cluster, or last did, and the version of the znode that says so. */
    public record Owner(String applicationId, int version) {}

    private final ZooKeeperConnection connection;
    private final CuratorFramework client;
    private final String root;

    public Znodes(ZooKeeperConnection connection) {
        this.connection = connection;
        client = connection.client();
        root = connection.address().membersPath() + ".yarn";
    }

    public String pathOf(String name) {
        return root + "/" + name;
    }

    public @Nullable Owner owner() {
        return connection
                .<Optional<Owner>>call("find the cluster", () -> {
                    try {
                        Stat stat = new Stat();
                        String id =
                                new String(client.getData().storingStatIn(stat).forPath(pathOf(APPLICATION)), UTF_8);
                        return Optional.of(new Owner(id, stat.getVersion()));
                    } catch (KeeperException.NoNodeException e) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** Of two clients that saw the same previous owner, one wins. The winner finds the other documents reset. */
    public void claim(String applicationId, @Nullable Owner previous) {
        connection.claim(root);
        byte[] id = applicationId.getBytes(UTF_8);
        connection.call("claim the cluster", () -> {
            try {
                if (previous == null) {
                    List<ACL> readable = Lists.concat(client.getACL().forPath(root), ZooDefs.Ids.READ_ACL_UNSAFE);
                    client.create().withACL(readable).forPath(pathOf(APPLICATION), id);
                } else {
                    client.setData().withVersion(previous.version).forPath(pathOf(APPLICATION), id);
                }
            } catch (KeeperException.NodeExistsException | KeeperException.BadVersionException e) {
                throw new AugerException("Another client is starting this cluster", e);
            }
            for (String directory : List.of(DRAIN, LOAD, READS)) {
                delete(pathOf(directory));
                client.create().forPath(pathOf(directory));
            }
            return true;
        });
    }

    public <T> T read(String name, Class<T> type) {
        return decode(
                connection.call("read " + pathOf(name), () -> client.getData().forPath(pathOf(name))), type);
    }

    public void write(String name, Object document) {
        connection.call(
                "write " + pathOf(name), () -> client.create().orSetData().forPath(pathOf(name), encode(document)));
    }

    public void setChildren(String directory, Set<String> wanted) {
        connection.call("write " + pathOf(directory), () -> {
            Set<String> present = Set.copyOf(client.getChildren().forPath(pathOf(directory)));
            for (String child : Lists.filter(present, child -> !wanted.contains(child))) {
                delete(pathOf(directory + "/" + child));
            }
            for (String child : Lists.filter(wanted, child -> !present.contains(child))) {
                client.create().orSetData().forPath(pathOf(directory + "/" + child));
            }
            return true;
        });
    }

    /** Hands a listener all children of a directory, now and after each change. */
    public void follow(String directory, Consumer<Map<String, byte[]>> listener) {
        new ChildrenMirror(client, pathOf(directory), listener).start(connection);
    }

    /** Their parent stays, since the znode above it may belong to another cluster's secret. */
    public void deleteAll() {
        connection.call("delete " + root, () -> {
            for (String name : List.of(DRAIN, LOAD, READS, MEMORY, RECIPE, APPLICATION)) {
                delete(pathOf(name));
            }
            return true;
        });
    }

    public static byte[] encode(Object document) {
        return JSON.toJson(document).getBytes(UTF_8);
    }

    public static <T> T decode(byte[] content, Class<T> type) {
        return JSON.fromJson(new String(content, UTF_8), type);
    }

    private void delete(String path) throws Exception {
        client.delete().quietly().deletingChildrenIfNeeded().forPath(path);
    }
}
