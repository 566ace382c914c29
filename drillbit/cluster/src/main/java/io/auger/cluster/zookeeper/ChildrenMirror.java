package io.auger.cluster.zookeeper;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows the content of a znode's children. Unlike Curator's cache, it can be told to catch up, and works with
 * ZooKeeper servers older than 3.6, which many Hadoop clusters have.
 */
public final class ChildrenMirror {
    private static final Logger LOG = LoggerFactory.getLogger(ChildrenMirror.class);

    private final CuratorFramework client;
    private final String path;
    private final Consumer<Map<String, byte[]>> listener;
    private final Watcher watcher = this::noteChange;
    private final AtomicBoolean isStale = new AtomicBoolean();
    private final Set<String> unchanged = ConcurrentHashMap.newKeySet();
    private Map<String, byte[]> children = Map.of();

    /** @param listener gets all children by name after each change, on one thread at a time */
    public ChildrenMirror(CuratorFramework client, String path, Consumer<Map<String, byte[]>> listener) {
        this.client = client;
        this.path = path;
        this.listener = listener;
    }

    /** Returns after the listener's first call. */
    public void start(ZooKeeperConnection connection) {
        client.getConnectionStateListenable().addListener((unused, state) -> {
            if (state.isConnected()) {
                // A new session has none of the old one's watches.
                unchanged.clear();
                catchUpSoon();
            }
        });
        connection.call("read " + path, () -> {
            load();
            return true;
        });
    }

    /** Applies every change that ZooKeeper has told of, unless it cannot be reached. */
    public synchronized void catchUp() {
        if (client.getState() == CuratorFrameworkState.STARTED
                && client.getZookeeperClient().isConnected()
                && isStale.getAndSet(false)) {
            try {
                load();
            } catch (Exception e) {
                unchanged.clear();
                isStale.set(true);
                LOG.warn("Cannot read {}, so its last known content stays in use: {}", path, e.toString());
            }
        }
    }

    /** Makes the next {@link #catchUp} read a child that this process has just changed. */
    public void invalidate(String name) {
        unchanged.remove(name);
        isStale.set(true);
    }

    private void noteChange(WatchedEvent event) {
        if (event.getPath() != null) {
            unchanged.remove(ZKPaths.getNodeFromPath(event.getPath()));
            catchUpSoon();
        }
    }

    private void catchUpSoon() {
        isStale.set(true);
        var unused = client.runSafe(this::catchUp);
    }

    private synchronized void load() throws Exception {
        // Curator's retries would keep statements waiting through an outage.
        ZooKeeper zooKeeper = client.getZookeeperClient().getZooKeeper();
        if (zooKeeper.exists(path, watcher) == null) {
            return;
        }
        Map<String, byte[]> found = new HashMap<>();
        for (String name : zooKeeper.getChildren(path, watcher)) {
            byte[] known = unchanged.add(name) ? null : children.get(name);
            try {
                found.put(
                        name,
                        known != null
                                ? known
                                : requireNonNullElse(zooKeeper.getData(path + "/" + name, watcher, null), new byte[0]));
            } catch (KeeperException.NoNodeException e) {
                unchanged.remove(name);
            }
        }
        children = found;
        listener.accept(found);
    }
}
