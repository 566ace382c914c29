package io.auger.yarn.core;

import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Brings one group to its count, and replaces its outdated Drillbits one at a time, the new one first. */
final class GroupRules {
    private static final long FIRST_BACK_OFF_MILLIS = 500;
    private static final int MAX_DOUBLINGS = 7;

    private final Group group;
    private final Observed seen;
    private final Patience patience;
    private final List<Ask> asks;
    private final List<Bit> leaving;
    private final List<Bit> current;
    private final List<Bit> outdated;

    GroupRules(Group group, Observed seen, Patience patience) {
        this.group = group;
        this.seen = seen;
        this.patience = patience;
        asks = seen.asksOf(group);
        List<Bit> bits = seen.bitsOf(group);
        leaving = Lists.filter(bits, bit -> !bit.isStaying());
        current = Lists.filter(bits, bit -> bit.isStaying() && bit.generation() == group.generation());
        outdated = Lists.filter(bits, bit -> bit.isStaying() && bit.generation() != group.generation());
    }

    List<Supplier<List<Action>>> inOrder() {
        return List.of(
                this::withdrawOutdatedAsks,
                this::shrink,
                this::drainReplaced,
                this::grow,
                this::replaceOne,
                this::relax,
                this::makeRoom);
    }

    private List<Action> withdrawOutdatedAsks() {
        return Lists.map(
                Lists.filter(asks, ask -> ask.group().generation() != group.generation()), Action.Withdraw::new);
    }

    private List<Action> shrink() {
        int surplus = current.size() + asks.size() - group.count();
        if (surplus > 0 && !asks.isEmpty()) {
            return Lists.map(asks.subList(Math.max(0, asks.size() - surplus), asks.size()), Action.Withdraw::new);
        }
        return drain(current, surplus, "the group is shrinking");
    }

    private List<Action> drainReplaced() {
        long serving = Stream.concat(current.stream(), outdated.stream())
                .filter(Bit::isServing)
                .count();
        return drain(outdated, (int) serving - group.count(), "it has been replaced");
    }

    private List<Action> grow() {
        int lacking = group.count() - current.size() - outdated.size() - asks.size();
        return lacking > 0 && hasBackedOff() ? request(new Placement(group, seen).bestHosts(lacking)) : List.of();
    }

    private List<Action> replaceOne() {
        boolean isQuiet =
                asks.isEmpty() && leaving.isEmpty() && current.stream().allMatch(Bit::isServing);
        if (outdated.isEmpty() || !isQuiet || !hasBackedOff()) {
            return List.of();
        }
        if (current.size() == group.count()) {
            return drain(outdated, outdated.size(), "it has been replaced");
        }
        List<Host> best = new Placement(group, seen).bestHosts(1);
        List<Bit> inTheWay = Lists.filter(
                outdated,
                bit -> best.stream()
                        .anyMatch(host -> host.name().equals(bit.host())
                                && host.freeMb() < group.size().memoryMb()));
        return Lists.concat(request(best), drain(inTheWay, canSpareOne() ? 1 : 0, "its host has no room for two"));
    }

    private List<Action> relax() {
        List<Action> actions = new ArrayList<>();
        long id = nextAskId();
        for (Ask ask : asks) {
            boolean awaitsRoom = leaving.stream()
                    .anyMatch(bit -> bit.host().equals(ask.host().name()));
            if (ask.reach() != Ask.Reach.ANY && !awaitsRoom && seen.hasWaited(ask.since(), patience.locality())) {
                Ask.Reach wider = ask.reach() == Ask.Reach.HOST ? Ask.Reach.RACK : Ask.Reach.ANY;
                actions.add(new Action.Withdraw(ask));
                actions.add(new Action.Request(new Ask(id++, group, ask.host(), wider, seen.now())));
            }
        }
        return actions;
    }

    /** A queue at its limit grants no replacement until an old Drillbit has gone. */
    private List<Action> makeRoom() {
        long wait = canSpareOne() ? patience.locality() : patience.room();
        List<Ask> stuck = Lists.filter(asks, ask -> ask.reach() == Ask.Reach.ANY && seen.hasWaited(ask.since(), wait));
        if (stuck.isEmpty()
                || outdated.isEmpty()
                || !leaving.isEmpty()
                || current.size() + outdated.size() < group.count()) {
            return List.of();
        }
        // The host was not the obstacle, so it is asked for again.
        Ask ask = stuck.get(0);
        List<Bit> onHost =
                Lists.filter(outdated, bit -> bit.host().equals(ask.host().name()));
        List<Action> actions = new ArrayList<>(List.of(new Action.Withdraw(ask)));
        actions.addAll(request(List.of(ask.host())));
        actions.addAll(drain(onHost.isEmpty() ? outdated : onHost, 1, "YARN has no room for its replacement"));
        return actions;
    }

    private boolean canSpareOne() {
        return seen.bits().stream().filter(Bit::isServing).count() > 1;
    }

    private boolean hasBackedOff() {
        List<Fault> run = seen.faultsSinceSuccess(group);
        return run.isEmpty()
                || seen.hasWaited(
                        run.get(run.size() - 1).time(),
                        FIRST_BACK_OFF_MILLIS << Math.min(run.size() - 1, MAX_DOUBLINGS));
    }

    private List<Action> request(List<Host> hosts) {
        List<Action> actions = new ArrayList<>();
        long id = nextAskId();
        for (Host host : hosts) {
            actions.add(new Action.Request(new Ask(id++, group, host, Ask.Reach.HOST, seen.now())));
        }
        return actions;
    }

    /** Ids follow the clock, so that a late grant for a withdrawn ask matches no new one. */
    private long nextAskId() {
        return Math.max(
                seen.now() << 16, seen.asks().stream().mapToLong(Ask::id).max().orElse(0) + 1);
    }

    private List<Action> drain(List<Bit> candidates, int count, String reason) {
        if (count <= 0 || candidates.isEmpty()) {
            return List.of();
        }
        return Lists.map(
                new Placement(group, seen).leastUseful(candidates, count), bit -> new Action.Drain(bit, reason));
    }
}
