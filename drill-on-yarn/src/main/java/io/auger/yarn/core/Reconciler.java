package io.auger.yarn.core;

import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The master's policy: a pure function from what is wanted and what is observed to the next actions. */
public final class Reconciler {
    private final Wanted wanted;
    private final Observed seen;
    private final Patience patience;

    private Reconciler(Wanted wanted, Observed seen, Patience patience) {
        this.wanted = wanted;
        this.seen = seen;
        this.patience = patience;
    }

    /** The actions of the first rule that has any. Once they are on record, the next call may have more. */
    public static List<Action> decide(Wanted wanted, Observed seen, Patience patience) {
        return new Reconciler(wanted, seen, patience).decide();
    }

    private List<Action> decide() {
        List<Supplier<List<Action>>> rules = new ArrayList<>(List.of(this::answerGrants, this::enforceDeadlines));
        if (wanted.isStopping()) {
            rules.add(this::stop);
        } else if (seen.zooKeeperUpSince() != Observed.NEVER) {
            // Without ZooKeeper no Drillbit can start or be told to drain, so everything stays as it is.
            rules.add(this::rebalance);
            for (Group group : wanted.groups()) {
                rules.add(() -> autoscale(group));
                rules.addAll(new GroupRules(group, seen, patience).inOrder());
            }
        }
        return rules.stream()
                .map(Supplier::get)
                .filter(actions -> !actions.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Action> answerGrants() {
        Map<Long, Ask> open = new HashMap<>();
        seen.asks().forEach(ask -> open.put(ask.id(), ask));
        Set<String> blacklist = seen.blacklist();
        List<Action> actions = new ArrayList<>();
        for (Grant grant : seen.grants()) {
            Ask ask = open.remove(grant.ask());
            if (ask == null) {
                actions.add(new Action.Decline(grant));
            } else if (wanted.isStopping() || blacklist.contains(grant.host())) {
                actions.addAll(List.of(new Action.Decline(grant), new Action.Withdraw(ask)));
            } else {
                actions.add(new Action.Launch(grant, ask));
            }
        }
        return actions;
    }

    private List<Action> enforceDeadlines() {
        List<Action> actions = new ArrayList<>();
        for (Bit bit : Lists.filter(seen.bits(), bit -> bit.phase() != Bit.Phase.KILLED)) {
            if (seen.hasWaited(Math.max(bit.absentSince(), seen.zooKeeperUpSince()), patience.registration())) {
                actions.add(new Action.Kill(
                        bit, "it was not in ZooKeeper for " + patience.registration() / 1000 + " s", bit.isStaying()));
            } else if (bit.phase() == Bit.Phase.DRAINING
                    && seen.hasWaited(bit.since(), wanted.isStopping() ? patience.stop() : patience.drain())) {
                actions.add(new Action.Kill(bit, "its queries did not finish in time", false));
            }
        }
        return actions;
    }

    private List<Action> stop() {
        String reason = "the cluster is stopping";
        return Lists.concat(
                Lists.map(seen.asks(), Action.Withdraw::new),
                Lists.<Bit, Action>map(
                        Lists.filter(seen.bits(), Bit::isStaying),
                        bit -> bit.phase() == Bit.Phase.STARTING
                                ? new Action.Kill(bit, reason, false)
                                : new Action.Drain(bit, reason)));
    }

    private List<Action> rebalance() {
        if (wanted.errand() != Wanted.Errand.REBALANCE) {
            return List.of();
        }
        List<Action> actions = new ArrayList<>();
        for (Group group : wanted.groups()) {
            actions.addAll(Lists.map(new Placement(group, seen).worthMoving(), Action.Move::new));
        }
        actions.add(new Action.Want(
                wanted.with(Wanted.Errand.NONE),
                actions.isEmpty() ? "No move would make more data local" : "Drillbits to move: " + actions.size()));
        return actions;
    }

    private List<Action> autoscale(Group group) {
        Group.Range range = group.autoscaling();
        if (range == null || !seen.hasSettled(group)) {
            return List.of();
        }
        if (group.count() < range.max() && seen.hasWaited(seen.queuedSince(), patience.queued())) {
            return resize(group, group.count() + 1, "queries are queued");
        }
        if (group.count() > range.min() && seen.hasWaited(seen.idleSince(), patience.idle())) {
            return resize(group, group.count() - 1, "the cluster is idle");
        }
        return List.of();
    }

    private List<Action> resize(Group group, int count, String reason) {
        return List.of(new Action.Want(
                wanted.with(group.withCount(count)), "Resizing " + group.name() + " to " + count + ": " + reason));
    }
}
