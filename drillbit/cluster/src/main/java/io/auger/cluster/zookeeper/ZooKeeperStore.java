package io.auger.cluster.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import io.auger.sdk.AugerException;
import io.auger.server.store.Store;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;

/**
 * Keeps each document as UTF-8 in the znode {@code /root/clusterId.config/collection:name}, with both names
 * URL-encoded. Reads come from a copy, so queries go on while ZooKeeper is down.
 */
public final class ZooKeeperStore implements Store {
    /** ZooKeeper drops a connection that sends it a mebibyte. */
    private static final int MAX_DOCUMENT_BYTES = 1000 << 10;

    private static final long SYNC_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long SYNC_PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private record Sync(long started, CountDownLatch done) {}

    private final ZooKeeperConnection connection;
    private final CuratorFramework client;
    private final String path;
    private final ChildrenMirror mirror;
    private volatile Map<String, Map<String, String>> collections = Map.of();
    private Sync lastSync = new Sync(System.nanoTime(), new CountDownLatch(0));

    public ZooKeeperStore(ZooKeeperConnection connection) {
        this.connection = connection;
        client = connection.client();
        path = connection.address().membersPath() + ".config";
        connection.claim(path);
        mirror = new ChildrenMirror(client, path, this::update);
        mirror.start(connection);
    }

    @Override
    public Map<String, String> all(String collection) {
        Sync sync = recentSync();
        var unused = Uninterruptibles.awaitUninterruptibly(
                sync.done, sync.started + SYNC_PATIENCE_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
        mirror.catchUp();
        return Collections.unmodifiableMap(collections.getOrDefault(collection, Map.of()));
    }

    @Override
    public void put(String collection, String name, String text) {
        byte[] bytes = encode(name, text);
        String child = child(collection, name);
        change(name, child, () -> {
            client.create().orSetData().creatingParentsIfNeeded().forPath(path + "/" + child, bytes);
            return true;
        });
    }

    @Override
    public boolean putIfAbsent(String collection, String name, String text) {
        byte[] bytes = encode(name, text);
        String child = child(collection, name);
        return change(name, child, () -> {
            client.create().creatingParentsIfNeeded().forPath(path + "/" + child, bytes);
            return true;
        });
    }

    @Override
    public boolean delete(String collection, String name) {
        String child = child(collection, name);
        return change(name, child, () -> {
            client.delete().forPath(path + "/" + child);
            return true;
        });
    }

    private boolean change(String name, String child, Callable<Boolean> write) {
        return connection.call("store the change to " + name, () -> {
            try {
                return write.call();
            } catch (KeeperException.NodeExistsException | KeeperException.NoNodeException e) {
                return false;
            } finally {
                mirror.invalidate(child);
                mirror.catchUp();
            }
        });
    }

    /** News of every earlier change arrives before a sync's answer, so a statement sees what another Drillbit stored. */
    private synchronized Sync recentSync() {
        long now = System.nanoTime();
        if (now - lastSync.started > SYNC_INTERVAL_NANOS
                && lastSync.done.getCount() == 0
                && client.getZookeeperClient().isConnected()) {
            CountDownLatch done = new CountDownLatch(1);
            lastSync = connection.call("read the configuration", () -> {
                client.getZookeeperClient()
                        .getZooKeeper()
                        .sync(path, (code, synced, context) -> done.countDown(), null);
                return new Sync(now, done);
            });
        }
        return lastSync;
    }

    private void update(Map<String, byte[]> children) {
        Map<String, Map<String, String>> sorted = new HashMap<>();
        children.forEach((child, bytes) -> {
            String[] names = child.split(":", 2);
            if (names.length == 2) {
                sorted.computeIfAbsent(URLDecoder.decode(names[0], UTF_8), unused -> new TreeMap<>())
                        .put(URLDecoder.decode(names[1], UTF_8), new String(bytes, UTF_8));
            }
        });
        collections = sorted;
    }

    private static String child(String collection, String name) {
        return URLEncoder.encode(collection, UTF_8) + ":" + URLEncoder.encode(name, UTF_8);
    }

    private static byte[] encode(String name, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length > MAX_DOCUMENT_BYTES) {
            throw new AugerException(
                    "Cannot store " + name + ": ZooKeeper takes at most " + (MAX_DOCUMENT_BYTES >> 10) + " KiB");
        }
        return bytes;
    }
}
