package io.auger.yarn.core;

import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The master's memory. News from outside and the {@link Reconciler}'s actions both change it. */
public final class Ledger {
    private final Patience patience;
    private final Consumer<Event> events;
    private final Map<Long, Ask> asks = new LinkedHashMap<>();
    private final Set<Grant> grants = new LinkedHashSet<>();
    private final Map<String, Bit> bits = new LinkedHashMap<>();
    private final List<Fault> faults = new ArrayList<>();

    /** When YARN last let a wait for each host run out. Such a host counts as full for a while, whatever it reports. */
    private final Map<String, Long> refusals = new HashMap<>();

    private Wanted wanted;
    private List<Host> hosts = List.of();
    private DataMap data = DataMap.EMPTY;
    private List<String> unmanagedHosts = List.of();
    private long now;
    private long zooKeeperUpSince = Observed.NEVER;
    private long queuedSince = Observed.NEVER;
    private long idleSince = Observed.NEVER;

    public Ledger(Wanted wanted, Patience patience, Consumer<Event> events) {
        this.wanted = wanted;
        this.patience = patience;
        this.events = events;
    }

    public Wanted wanted() {
        return wanted;
    }

    public Observed observed() {
        return new Observed(
                now,
                Lists.map(hosts, host -> refusals.containsKey(host.name()) ? host.full() : host),
                data,
                List.copyOf(asks.values()),
                List.copyOf(grants),
                List.copyOf(bits.values()),
                List.copyOf(faults),
                unmanagedHosts,
                zooKeeperUpSince,
                queuedSince,
                idleSince);
    }

    /** Decides until nothing is left to do now. The caller must carry the actions out, in order. */
    public List<Action> reconcile() {
        List<Action> all = new ArrayList<>();
        while (true) {
            List<Action> actions = Reconciler.decide(wanted, observed(), patience);
            if (actions.isEmpty()) {
                return all;
            }
            actions.forEach(this::record);
            all.addAll(actions);
        }
    }

    public void advanceTo(long time) {
        now = Math.max(now + 1, time);
        faults.removeIf(fault -> fault.isForgotten(now));
        refusals.values().removeIf(since -> now - since >= patience.blacklist());
    }

    public void setHosts(List<Host> running) {
        hosts = running;
    }

    public void setData(DataMap latest) {
        data = latest;
    }

    public void setLoad(boolean hasQueuedQueries, boolean isBusy) {
        queuedSince = hasQueuedQueries ? Math.min(queuedSince, now) : Observed.NEVER;
        idleSince = isBusy ? Observed.NEVER : Math.min(idleSince, now);
    }

    /** @param registered the host of each Drillbit in ZooKeeper, by its id; null while ZooKeeper cannot be reached */
    public void setRegistered(@Nullable Map<String, String> registered) {
        if (registered == null) {
            zooKeeperUpSince = Observed.NEVER;
            return;
        }
        zooKeeperUpSince = Math.min(zooKeeperUpSince, now);
        unmanagedHosts = Lists.map(
                Lists.filter(registered.entrySet(), entry -> !bits.containsKey(entry.getKey())), Map.Entry::getValue);
        bits.replaceAll((id, bit) ->
                registered.containsKey(id) ? present(bit) : bit.absentSince(Math.min(bit.absentSince(), now)));
    }

    public void granted(Grant grant) {
        grants.add(grant);
    }

    /** Takes over a Drillbit that an earlier master launched. */
    public void adopt(Bit bit) {
        bits.put(bit.container(), bit);
        note(false, "Adopted the Drillbit on " + bit.host());
    }

    public void exited(String container, boolean blamesHost, String diagnostics) {
        Bit bit = bits.remove(container);
        if (bit == null) {
            return;
        }
        refusals.remove(bit.host());
        // An ask that waited for this room starts its wait for the host anew.
        asks.replaceAll((id, ask) -> ask.host().name().equals(bit.host()) ? ask.renewed(now) : ask);
        if (bit.isStaying()) {
            addFault(bit, blamesHost && zooKeeperUpSince != Observed.NEVER);
            note(true, "The Drillbit on " + bit.host() + " ended: " + diagnostics);
        } else {
            note(false, "The Drillbit on " + bit.host() + " has stopped");
        }
    }

    /** Takes a host off the blacklist. */
    public void pardon(String host) {
        faults.removeIf(fault -> fault.host().equals(host));
    }

    public void record(Action action) {
        if (action instanceof Action.Request request) {
            Ask ask = request.ask();
            asks.put(ask.id(), ask);
            if (ask.reach() == Ask.Reach.RACK) {
                refusals.put(ask.host().name(), now);
            }
            note(
                    false,
                    "Asked YARN for a container "
                            + switch (ask.reach()) {
                                case HOST -> "on " + ask.host().name();
                                case RACK ->
                                    "in " + ask.host().rack() + ", since it gave none on "
                                            + ask.host().name();
                                case ANY -> "on any host";
                            });
        } else if (action instanceof Action.Withdraw withdraw) {
            asks.remove(withdraw.ask().id());
        } else if (action instanceof Action.Decline decline) {
            grants.remove(decline.grant());
        } else if (action instanceof Action.Launch launch) {
            grants.remove(launch.grant());
            asks.remove(launch.ask().id());
            put(Bit.launched(launch.grant(), launch.ask().group(), now));
        } else if (action instanceof Action.Drain drain) {
            put(drain.bit().in(Bit.Phase.DRAINING, now));
            note(false, "Draining the Drillbit on " + drain.bit().host() + ": " + drain.reason());
        } else if (action instanceof Action.Kill kill) {
            put(kill.bit().in(Bit.Phase.KILLED, now));
            if (kill.isFault()) {
                addFault(kill.bit(), true);
            }
            note(kill.isFault(), "Killing the Drillbit on " + kill.bit().host() + ": " + kill.reason());
        } else if (action instanceof Action.Move move) {
            put(move.bit().outdated());
        } else if (action instanceof Action.Want want) {
            wanted = want.wanted();
            if (wanted.errand() == Wanted.Errand.REBALANCE) {
                refusals.clear();
            }
            restartLoadClocks();
            note(false, want.reason());
        }
    }

    private void addFault(Bit bit, boolean blamesHost) {
        int earlier = faults.stream()
                .filter(fault -> fault.host().equals(bit.host()))
                .mapToInt(Fault::strikes)
                .max()
                .orElse(0);
        faults.add(Fault.of(bit, now, blamesHost ? earlier + 1 : 0, patience));
    }

    private Bit present(Bit bit) {
        if (bit.phase() != Bit.Phase.STARTING) {
            return bit.absentSince(Observed.NEVER);
        }
        note(false, "The Drillbit on " + bit.host() + " is online");
        restartLoadClocks();
        return bit.absentSince(Observed.NEVER).in(Bit.Phase.ONLINE, now);
    }

    /** Autoscaling judges each size by the load that the cluster has at that size. */
    private void restartLoadClocks() {
        queuedSince = Observed.NEVER;
        idleSince = Observed.NEVER;
    }

    private void put(Bit bit) {
        bits.put(bit.container(), bit);
    }

    private void note(boolean isProblem, String text) {
        events.accept(new Event(now, isProblem, text));
    }
}
