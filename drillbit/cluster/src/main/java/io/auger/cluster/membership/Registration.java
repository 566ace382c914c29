package io.auger.cluster.membership;

import io.auger.cluster.zookeeper.ChildrenMirror;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.discovery.Endpoint;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.curator.framework.recipes.nodes.PersistentNode;
import org.apache.zookeeper.CreateMode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one Drillbit's znode in being until it is closed, and follows those of the others. */
public final class Registration implements Members, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);
    private static final int PATIENCE_SECONDS = 30;

    private final ZooKeeperConnection connection;
    private final String directory;
    private final PersistentNode znode;
    private final List<Consumer<List<Endpoint>>> listeners = new CopyOnWriteArrayList<>();
    private volatile Endpoint self;
    private volatile List<Endpoint> all = List.of();
    private List<Endpoint> registered = List.of();

    /** Returns once the Drillbit is registered, and knows the others. */
    public Registration(ZooKeeperConnection connection, Endpoint self) {
        this.connection = connection;
        this.self = self;
        directory = connection.address().membersPath();
        connection.claim(directory);
        znode = new PersistentNode(connection.client(), CreateMode.EPHEMERAL, false, pathOf(self), self.encode());
        znode.start();
        if (!connection.call("register", () -> znode.waitForInitialCreate(PATIENCE_SECONDS, TimeUnit.SECONDS))) {
            throw new AugerException("Cannot register at " + connection.address() + ": ZooKeeper does not answer");
        }
        new ChildrenMirror(connection.client(), directory, this::update).start(connection);
        removeEarlierRuns();
    }

    @Override
    public Endpoint self() {
        return self;
    }

    @Override
    public List<Endpoint> all() {
        return all;
    }

    @Override
    public void onChange(Consumer<List<Endpoint>> listener) {
        listeners.add(listener);
    }

    /** If ZooKeeper is down, the others learn of the state when it is back. */
    public void publish(Endpoint.State state) {
        byte[] content;
        synchronized (this) {
            self = self.in(state);
            content = self.encode();
            announce();
        }
        try {
            connection.call("publish the state " + state, () -> {
                znode.setData(content);
                // A session's requests are served in order, so the state is stored once this one is answered.
                return connection.client().getZookeeperClient().isConnected()
                        && connection.client().checkExists().forPath(pathOf(self)) != null;
            });
        } catch (AugerException e) {
            LOG.warn("{}", e.getMessage());
        }
    }

    /** Leaves the cluster. If ZooKeeper is down, the znode goes when its session expires. */
    @Override
    public void close() {
        try {
            znode.close();
        } catch (IOException e) {
            LOG.warn("Cannot leave {}: {}", connection.address(), e.getMessage());
        }
    }

    /** A Drillbit that was killed stays listed until its session expires. One that had this port is surely dead. */
    private void removeEarlierRuns() {
        for (Endpoint other : all) {
            if (!other.id().equals(self.id())
                    && other.host().equals(self.host())
                    && other.userPort() == self.userPort()) {
                connection.call(
                        "remove " + other,
                        () -> connection.client().delete().quietly().forPath(pathOf(other)));
            }
        }
    }

    private synchronized void update(Map<String, byte[]> znodes) {
        registered = znodes.values().stream()
                .map(Endpoint::decode)
                .filter(Objects::nonNull)
                .toList();
        announce();
    }

    private void announce() {
        Map<String, Endpoint> byId = new TreeMap<>();
        registered.forEach(endpoint -> byId.put(endpoint.id(), endpoint));
        byId.put(self.id(), self);
        List<Endpoint> now = List.copyOf(byId.values());
        if (!now.equals(all)) {
            all = now;
            LOG.info(
                    "Drillbits online: {} of {}",
                    now.stream().filter(Endpoint::isOnline).count(),
                    now.size());
            listeners.forEach(listener -> listener.accept(now));
        }
    }

    private String pathOf(Endpoint endpoint) {
        return directory + "/" + endpoint.id();
    }
}
