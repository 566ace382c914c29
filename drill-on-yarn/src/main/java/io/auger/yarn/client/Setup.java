package io.auger.yarn.client;

import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.discovery.ClusterAddress;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.server.config.BootConfig;
import io.auger.yarn.shared.YarnSettings;
import io.auger.yarn.shared.Znodes;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;

/** One command's settings, and its connections, each of which opens when it is first needed. */
final class Setup implements AutoCloseable {
    final Arguments arguments;
    final BootConfig boot = BootConfig.load(Map.of());
    final Path site = Path.of(boot.text(BootConfig.DIRECTORY, ""));
    final YarnSettings settings = new YarnSettings(site);
    final ClusterAddress address = ClusterAddress.configured(boot::text);
    final Configuration hadoop = new YarnConfiguration();
    private @Nullable YarnClient yarn;
    private @Nullable ZooKeeperConnection zooKeeper;

    Setup(Arguments arguments) {
        this.arguments = arguments;
        // Hadoop's default is to try for a quarter of an hour, in silence.
        hadoop.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 10_000);
        hadoop.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1000);
        hadoop.setInt("ipc.client.connect.max.retries", 0);
    }

    YarnClient yarn() {
        if (yarn == null) {
            yarn = YarnClient.createYarnClient();
            yarn.init(hadoop);
            yarn.start();
        }
        return yarn;
    }

    SecretFile secretFile() {
        return SecretFile.of(boot.text(SecretFile.SETTING));
    }

    /** Someone who has no secret gets one that opens nothing, and can still see what is open to all. */
    ClusterSecret secret() {
        return Objects.requireNonNullElseGet(secretFile().read(), ClusterSecret::random);
    }

    Znodes znodes() {
        if (zooKeeper == null) {
            zooKeeper = new ZooKeeperConnection(address, secret(), boot);
        }
        return new Znodes(zooKeeper);
    }

    /** Null if the cluster has never started, or has been stopped. */
    @Nullable
    Application application() {
        String named = arguments.options().get("appid");
        if (named != null) {
            return new Application(this, named);
        }
        Znodes.Owner owner = znodes().owner();
        return owner == null ? null : new Application(this, owner.applicationId());
    }

    /** A file name for this cluster. */
    String name() {
        return address.root().replace('/', '-') + "-" + address.clusterId();
    }

    /** Auger never reads it, but scripts written for Drill do. */
    Path idFile() {
        return site.resolveSibling(name() + ".appid");
    }

    @Override
    public void close() {
        if (zooKeeper != null) {
            zooKeeper.close();
        }
    }
}
