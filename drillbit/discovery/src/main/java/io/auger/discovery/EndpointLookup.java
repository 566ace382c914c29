package io.auger.discovery;

import io.auger.sdk.AugerException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.client.ZKClientConfig;

/** A client's one look at the Drillbits that are registered. It needs no secret. */
public final class EndpointLookup {
    private EndpointLookup() {}

    /** The Drillbits that take new work, in random order; there is at least one. */
    public static List<Endpoint> online(ClusterAddress cluster, Duration timeout) {
        List<byte[]> znodes = znodes(cluster, timeout);
        List<Endpoint> all = decoded(znodes);
        List<Endpoint> online =
                new ArrayList<>(all.stream().filter(Endpoint::isOnline).toList());
        if (!online.isEmpty()) {
            Collections.shuffle(online);
            return online;
        }
        if (!all.isEmpty()) {
            throw new AugerException("Every Drillbit at " + cluster + " is starting or stopping");
        }
        if (!znodes.isEmpty()) {
            throw new AugerException(
                    "What is registered at " + cluster + " is not Auger; Apache Drill needs its own driver");
        }
        throw new AugerException("No Drillbit is registered at " + cluster
                + ". Start one with drillbit.sh start, or check the root and the cluster id");
    }

    /** The Drillbits in every state; there may be none. */
    public static List<Endpoint> all(ClusterAddress cluster, Duration timeout) {
        return decoded(znodes(cluster, timeout));
    }

    private static List<Endpoint> decoded(List<byte[]> znodes) {
        List<Endpoint> endpoints = new ArrayList<>();
        for (byte[] znode : znodes) {
            Endpoint endpoint = Endpoint.decode(znode);
            if (endpoint != null) {
                endpoints.add(endpoint);
            }
        }
        return endpoints;
    }

    private static List<byte[]> znodes(ClusterAddress cluster, Duration timeout) {
        ZKClientConfig config = new ZKClientConfig();
        config.setProperty(ZKClientConfig.ZOOKEEPER_REQUEST_TIMEOUT, Long.toString(timeout.toMillis()));
        CountDownLatch connected = new CountDownLatch(1);
        Watcher watcher = event -> {
            if (event.getState() == Watcher.Event.KeeperState.SyncConnected) {
                connected.countDown();
            }
        };
        try (ZooKeeper zooKeeper = new ZooKeeper(cluster.connect(), (int) timeout.toMillis(), watcher, config)) {
            if (!connected.await(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new AugerException(
                        "ZooKeeper at " + cluster.connect() + " did not answer within " + timeout.toMillis() + " ms");
            }
            return children(zooKeeper, cluster.membersPath());
        } catch (KeeperException.NoNodeException e) {
            return List.of();
        } catch (IOException | KeeperException | IllegalArgumentException e) {
            throw new AugerException("Cannot list the Drillbits at " + cluster + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AugerException("Interrupted while asking ZooKeeper at " + cluster.connect(), e);
        }
    }

    private static List<byte[]> children(ZooKeeper zooKeeper, String path)
            throws KeeperException, InterruptedException {
        List<byte[]> contents = new ArrayList<>();
        for (String child : zooKeeper.getChildren(path, false)) {
            try {
                contents.add(zooKeeper.getData(path + "/" + child, false, null));
            } catch (KeeperException.NoNodeException e) {
                // That Drillbit has just left.
            }
        }
        return contents;
    }
}
