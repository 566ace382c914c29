package io.auger.yarn.core;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chooses hosts for one group, greedily. Drillbits share a host only when every host with room has one. Among equally
 * used hosts the one that makes the most bytes local wins, and then the one in the emptiest rack. An instance answers
 * one question.
 */
final class Placement {
    /** A move must make this share of all bytes local. */
    private static final double WORTHWHILE_SHARE = 0.001;

    private final Group group;
    private final Observed seen;
    private final Coverage coverage;
    private final List<Host> eligible;
    private final Map<String, String> racks = new HashMap<>();
    private final Multiset<String> onHost = HashMultiset.create();
    private final Multiset<String> onRack = HashMultiset.create();
    private final Map<String, Long> freeMb = new HashMap<>();
    private final Set<String> vacated = new HashSet<>();

    /** Hosts that are back from the blacklist. While a group's launches fail, they are its last choice. */
    private final Set<String> suspects = new HashSet<>();

    Placement(Group group, Observed seen) {
        this.group = group;
        this.seen = seen;
        coverage = new Coverage(seen.data());
        Set<String> blacklist = seen.blacklist();
        eligible = Lists.filter(
                seen.hosts(), host -> host.label().equals(group.label()) && !blacklist.contains(host.name()));
        for (Host host : seen.hosts()) {
            racks.put(host.name(), host.rack());
            freeMb.put(host.name(), host.freeMb());
        }
        if (!seen.faultsSinceSuccess(group).isEmpty()) {
            seen.faults().stream().filter(Fault::blacklistsHost).forEach(fault -> suspects.add(fault.host()));
        }
        seen.unmanagedHosts().forEach(this::occupy);
        seen.bits().stream().filter(Bit::isStaying).forEach(bit -> occupy(bit.host()));
        seen.asks().forEach(ask -> reserve(ask.host().name(), ask.group().size()));
    }

    /** Hosts for so many more Drillbits, as if the outdated ones had gone; none if no host has the group's label. */
    List<Host> bestHosts(int count) {
        staying(false).forEach(this::vacate);
        List<Host> chosen = new ArrayList<>();
        while (chosen.size() < count && !eligible.isEmpty()) {
            Host best = bestHost();
            reserve(best.name(), group.size());
            chosen.add(best);
        }
        return chosen;
    }

    List<Bit> leastUseful(List<Bit> candidates, int count) {
        List<Bit> left = new ArrayList<>(candidates);
        List<Bit> chosen = new ArrayList<>();
        while (chosen.size() < count && !left.isEmpty()) {
            Bit worst = takeWorst(left);
            vacate(worst);
            chosen.add(worst);
        }
        return chosen;
    }

    /** Swaps the least useful Drillbit for the best host, for as long as that pays. */
    List<Bit> worthMoving() {
        staying(false).forEach(this::vacate);
        List<Bit> left = staying(true);
        List<Bit> moving = new ArrayList<>();
        while (!left.isEmpty() && !eligible.isEmpty()) {
            Bit worst = takeWorst(left);
            vacate(worst);
            String from = worst.host();
            String to = bestHost().name();
            boolean pays = onHost.count(to) < onHost.count(from)
                    || coverage.gain(to) - coverage.gain(from)
                            > WORTHWHILE_SHARE * seen.data().totalBytes();
            if (!pays || !hasRoom(to)) {
                break;
            }
            reserve(to, group.size());
            moving.add(worst);
        }
        return moving;
    }

    private List<Bit> staying(boolean isCurrent) {
        return Lists.filter(
                seen.bitsOf(group), bit -> bit.isStaying() && (bit.generation() == group.generation()) == isCurrent);
    }

    private Host bestHost() {
        return Collections.max(
                eligible,
                Comparator.<Host, Boolean>comparing(host -> hasRoom(host.name()))
                        .thenComparing(host -> !suspects.contains(host.name()))
                        .thenComparingInt(host -> -onHost.count(host.name()))
                        .thenComparingDouble(host -> coverage.gain(host.name()))
                        .thenComparing(host -> vacated.contains(host.name()))
                        .thenComparingInt(host -> -onRack.count(host.rack()))
                        .thenComparingLong(Host::freeMb));
    }

    private Bit takeWorst(List<Bit> bits) {
        Bit worst = Collections.min(
                bits,
                Comparator.comparing(Bit::isServing)
                        .thenComparingInt(bit -> -onHost.count(bit.host()))
                        .thenComparingDouble(bit -> coverage.loss(bit.host()))
                        .thenComparingInt(bit -> -onRack.count(rackOf(bit.host())))
                        .thenComparingLong(bit -> -bit.started()));
        bits.remove(worst);
        return worst;
    }

    private boolean hasRoom(String host) {
        return freeMb.getOrDefault(host, 0L) >= group.size().memoryMb();
    }

    private void reserve(String host, Size size) {
        occupy(host);
        freeMb.merge(host, (long) -size.memoryMb(), Long::sum);
    }

    private void occupy(String host) {
        onRack.add(rackOf(host));
        if (onHost.add(host, 1) == 0) {
            coverage.add(host);
        }
    }

    private void vacate(Bit bit) {
        vacated.add(bit.host());
        freeMb.merge(bit.host(), (long) bit.size().memoryMb(), Long::sum);
        onRack.remove(rackOf(bit.host()));
        if (onHost.remove(bit.host(), 1) == 1) {
            coverage.remove(bit.host());
        }
    }

    private String rackOf(String host) {
        return racks.getOrDefault(host, "");
    }
}
