package io.auger.yarn.master;

import io.auger.cluster.zookeeper.ChildrenMirror;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.discovery.ClusterAddress;
import io.auger.discovery.Endpoint;
import io.auger.plan.node.Lists;
import io.auger.yarn.core.Bit;
import io.auger.yarn.core.DataMap;
import io.auger.yarn.core.Ledger;
import io.auger.yarn.shared.Znodes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the Drillbits say of themselves in ZooKeeper. */
final class Registry {
    /** How many departed Drillbits' reads still count. */
    private static final int REMEMBERED_DEPARTURES = 32;

    private final ZooKeeperConnection zooKeeper;
    private final Predicate<String> isOwn;
    private final Map<String, byte[]> reads = new LinkedHashMap<>();
    private volatile Map<String, Endpoint> endpoints = Map.of();
    private volatile List<Znodes.Load> loads = List.of();
    private boolean haveReadsChanged;

    /** @param isOwn whether a Drillbit's id is that of one of this application's containers */
    Registry(ZooKeeperConnection zooKeeper, Predicate<String> isOwn) {
        this.zooKeeper = zooKeeper;
        this.isOwn = isOwn;
        String members = zooKeeper.address().membersPath();
        zooKeeper.claim(members);
        new ChildrenMirror(
                        zooKeeper.client(),
                        members,
                        children -> endpoints = children.values().stream()
                                .map(Endpoint::decode)
                                .filter(Objects::nonNull)
                                .collect(Collectors.toMap(Endpoint::id, endpoint -> endpoint)))
                .start(zooKeeper);
        Znodes znodes = new Znodes(zooKeeper);
        znodes.follow(
                Znodes.LOAD,
                children -> loads = Lists.map(children.values(), content -> Znodes.decode(content, Znodes.Load.class)));
        znodes.follow(Znodes.READS, this::remember);
    }

    boolean isConnected() {
        return zooKeeper.client().getZookeeperClient().isConnected();
    }

    ClusterAddress address() {
        return zooKeeper.address();
    }

    @Nullable
    Endpoint endpoint(String container) {
        return endpoints.get(container);
    }

    void tell(Ledger ledger) {
        Set<String> known = Set.copyOf(Lists.map(ledger.observed().bits(), Bit::container));
        Map<String, String> hosts = new HashMap<>();
        endpoints.forEach((id, endpoint) -> {
            if (endpoint.state() != Endpoint.State.STARTUP && (known.contains(id) || !isOwn.test(id))) {
                hosts.put(id, endpoint.host());
            }
        });
        ledger.setRegistered(isConnected() ? hosts : null);
        ledger.setLoad(
                loads.stream().anyMatch(load -> load.queued() > 0),
                !isConnected() || loads.stream().anyMatch(Znodes.Load::isBusy));
    }

    /** A killed Drillbit would otherwise attract clients until its session expired. */
    void removeDead(List<String> alive) {
        Set<String> living = Set.copyOf(alive);
        for (String id : Lists.filter(endpoints.keySet(), id -> !living.contains(id) && isOwn.test(id))) {
            zooKeeper.call(
                    "remove " + id,
                    () -> zooKeeper
                            .client()
                            .delete()
                            .quietly()
                            .forPath(address().membersPath() + "/" + id));
        }
    }

    /** What queries have read; null if that is as at the last call. */
    synchronized @Nullable DataMap changedReads() {
        if (!haveReadsChanged) {
            return null;
        }
        haveReadsChanged = false;
        DataMap.Builder data = new DataMap.Builder();
        for (byte[] content : reads.values()) {
            Znodes.decode(content, Znodes.Reads.class)
                    .bytesByHosts()
                    .forEach((hosts, bytes) -> data.add(List.of(hosts.split(",")), bytes));
        }
        return data.build();
    }

    private synchronized void remember(Map<String, byte[]> latest) {
        reads.putAll(latest);
        List<String> departed = Lists.filter(reads.keySet(), id -> !latest.containsKey(id));
        departed.subList(0, Math.max(0, departed.size() - REMEMBERED_DEPARTURES))
                .forEach(reads::remove);
        haveReadsChanged = true;
    }
}
