package io.auger.discovery;

import io.auger.sdk.AugerException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.apache.zookeeper.common.PathUtils;

/**
 * Where a cluster registers.
 *
 * @param connect ZooKeeper's servers, as {@code host:port,host:port}
 * @param root the znode above the cluster's, with no slash at either end; it may have several levels
 */
public record ClusterAddress(String connect, String root, String clusterId) {
    private static final Pattern SERVER = Pattern.compile("(\\[[\\p{XDigit}:.]+]|[\\w.-]+)(:\\d{1,5})?");

    public static final ClusterAddress DEFAULT = new ClusterAddress("localhost:2181", "drill", "drillbits1");

    public ClusterAddress {
        connect = connect.replaceAll("\\s", "");
        root = String.join("/", levels(root));
        for (String server : connect.split(",", -1)) {
            if (!SERVER.matcher(server).matches()) {
                throw new AugerException(
                        "'" + connect + "' is not a list of ZooKeeper servers, such as zk1:2181,zk2:2181");
            }
        }
        if (root.isEmpty() || !levels(clusterId).equals(List.of(clusterId))) {
            throw new AugerException("A cluster needs a ZooKeeper root and an id with no slash, not '" + root
                    + "' and '" + clusterId + "'");
        }
        try {
            PathUtils.validatePath("/" + root + "/" + clusterId);
        } catch (IllegalArgumentException e) {
            throw new AugerException("The ZooKeeper root or the cluster id is not valid: " + e.getMessage(), e);
        }
    }

    /**
     * Reads {@code servers}, {@code servers/root} or {@code servers/root/clusterId}, as {@code zk=} gives them.
     *
     * @param defaults supplies what the text leaves out
     */
    public static ClusterAddress parse(String text, ClusterAddress defaults) {
        int slash = text.indexOf('/');
        String servers = slash < 0 ? text : text.substring(0, slash);
        List<String> path = slash < 0 ? List.of() : levels(text.substring(slash));
        int last = path.size() - 1;
        return new ClusterAddress(
                servers.isBlank() ? defaults.connect : servers,
                path.isEmpty() ? defaults.root : String.join("/", path.subList(0, Math.max(1, last))),
                last < 1 ? defaults.clusterId : path.get(last));
    }

    /** The cluster that boot settings name, given their values by key. */
    public static ClusterAddress configured(BinaryOperator<String> settingOrDefault) {
        return parse(
                settingOrDefault.apply("drill.exec.zk.connect", DEFAULT.connect),
                new ClusterAddress(
                        DEFAULT.connect,
                        settingOrDefault.apply("drill.exec.zk.root", DEFAULT.root),
                        settingOrDefault.apply("drill.exec.cluster-id", DEFAULT.clusterId)));
    }

    /** The znode whose children are the Drillbits. */
    public String membersPath() {
        return "/" + root + "/" + clusterId;
    }

    private static List<String> levels(String path) {
        return Arrays.stream(path.split("/"))
                .map(String::strip)
                .filter(level -> !level.isEmpty())
                .toList();
    }

    /** As it stands after {@code zk=} in a URL. */
    @Override
    public String toString() {
        return connect + membersPath();
    }
}
