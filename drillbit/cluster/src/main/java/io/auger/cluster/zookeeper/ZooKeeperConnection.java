package io.auger.cluster.zookeeper;

import io.auger.discovery.ClusterAddress;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryUntilElapsed;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

/** A connection that has the rights of the cluster's owner, and starts a new session when one expires. */
public final class ZooKeeperConnection implements AutoCloseable {
    private final ClusterAddress address;
    private final ZnodeAccess access;
    private final CuratorFramework client;

    /** Returns once ZooKeeper has answered. */
    public ZooKeeperConnection(ClusterAddress address, ClusterSecret secret, BootConfig boot) {
        this.address = address;
        access = new ZnodeAccess(address, secret);
        int timeout = (int) boot.number("drill.exec.zk.timeout", 5000);
        int delay = (int) boot.number("drill.exec.zk.retry.delay", 500);
        int patience = Math.max(timeout, delay * (int) boot.number("drill.exec.zk.retry.count", 15));
        client = CuratorFrameworkFactory.builder()
                .connectString(address.connect())
                .ensembleTracker(false)
                .connectionTimeoutMs(timeout)
                .sessionTimeoutMs((int) boot.number("drill.exec.zk.session_timeout", Math.max(timeout, 15_000)))
                .retryPolicy(new RetryUntilElapsed(patience, delay))
                .authorization(ZnodeAccess.SCHEME, access.credential())
                .aclProvider(access)
                .defaultData(new byte[0])
                .dontUseContainerParents()
                .build();
        client.start();
        if (!call("connect", () -> client.blockUntilConnected(patience, TimeUnit.MILLISECONDS))) {
            client.close();
            throw new AugerException("ZooKeeper at " + address.connect() + " did not answer within " + patience
                    + " ms. Start it, or correct drill.exec.zk.connect in drill-override.conf");
        }
    }

    public ClusterAddress address() {
        return address;
    }

    public CuratorFramework client() {
        return client;
    }

    /** Makes a znode, or checks that nobody without the secret can have put anything below it. */
    public void claim(String path) {
        call("set up " + path, () -> {
            try {
                return client.create().creatingParentsIfNeeded().forPath(path);
            } catch (KeeperException.NodeExistsException e) {
                return takeOver(path);
            }
        });
    }

    private String takeOver(String path) throws Exception {
        Stat stat = new Stat();
        List<ACL> found = client.getACL().storingStatIn(stat).forPath(path);
        List<ACL> wanted = access.getAclForPath(path);
        if (Set.copyOf(found).equals(Set.copyOf(wanted))) {
            return path;
        }
        if (found.stream().anyMatch(entry -> entry.getId().getScheme().equals(ZnodeAccess.SCHEME))) {
            throw new KeeperException.NoAuthException();
        }
        // Apache Drill leaves an open, empty znode behind.
        if (stat.getNumChildren() == 0) {
            client.setACL().withACL(wanted).forPath(path);
            return path;
        }
        throw new AugerException("The znode " + path + " is in use by something else, such as Apache Drill."
                + " Stop that, or choose another drill.exec.cluster-id");
    }

    /** @param purpose completes "Cannot" in a message */
    public <T> T call(String purpose, Callable<T> work) {
        try {
            return work.call();
        } catch (AugerException e) {
            throw e;
        } catch (KeeperException.NoAuthException e) {
            throw new AugerException(
                    "Cannot " + purpose + ": in ZooKeeper, " + address
                            + " belongs to another cluster secret. Give this Drillbit that cluster's secret file (see "
                            + SecretFile.SETTING + "), or choose another drill.exec.cluster-id",
                    e);
        } catch (KeeperException.ConnectionLossException e) {
            throw new AugerException(
                    "Cannot " + purpose + ": ZooKeeper at " + address.connect() + " does not answer", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AugerException("Cannot " + purpose + ": interrupted", e);
        } catch (Exception e) {
            throw new AugerException(
                    "Cannot " + purpose + " in ZooKeeper at " + address.connect() + ": " + e.getMessage(), e);
        }
    }

    /** Ends the session, and with it the ephemeral znodes. */
    @Override
    public void close() {
        client.close();
    }
}
