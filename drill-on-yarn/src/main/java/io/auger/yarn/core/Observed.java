package io.auger.yarn.core;

import io.auger.plan.node.Lists;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * All that the master knows at one moment. A "since" is {@link #NEVER} while its condition does not hold.
 *
 * @param faults those that are recent enough to count, the latest last
 * @param unmanagedHosts the host of each registered Drillbit that is not in one of the master's containers
 */
public record Observed(
        long now,
        List<Host> hosts,
        DataMap data,
        List<Ask> asks,
        List<Grant> grants,
        List<Bit> bits,
        List<Fault> faults,
        List<String> unmanagedHosts,
        long zooKeeperUpSince,
        long queuedSince,
        long idleSince) {
    public static final long NEVER = Long.MAX_VALUE;

    boolean hasWaited(long since, long patience) {
        return since != NEVER && now - since >= patience;
    }

    /** The hosts that fail Drillbits. If all hosts of a label do, the hosts are not the cause, and none is listed. */
    public Set<String> blacklist() {
        Set<String> barred = Set.copyOf(Lists.map(Lists.filter(faults, fault -> fault.barsHost(now)), Fault::host));
        Set<String> listed = new TreeSet<>();
        for (List<Host> alike :
                hosts.stream().collect(Collectors.groupingBy(Host::label)).values()) {
            List<Host> failing = Lists.filter(alike, host -> barred.contains(host.name()));
            if (failing.size() < alike.size()) {
                listed.addAll(Lists.map(failing, Host::name));
            }
        }
        return listed;
    }

    public List<Bit> bitsOf(Group group) {
        return Lists.filter(bits, bit -> bit.group().equals(group.name()));
    }

    /** The group's faults since one of its Drillbits last came up. */
    List<Fault> faultsSinceSuccess(Group group) {
        long success = bitsOf(group).stream()
                .filter(Bit::isServing)
                .mapToLong(Bit::since)
                .max()
                .orElse(Long.MIN_VALUE);
        return Lists.filter(faults, fault -> fault.group().equals(group.name()) && fault.time() >= success);
    }

    List<Ask> asksOf(Group group) {
        return Lists.filter(asks, ask -> ask.group().name().equals(group.name()));
    }

    /** Whether the group has just the Drillbits that it should have, all of them serving. */
    public boolean hasSettled(Group group) {
        List<Bit> own = bitsOf(group);
        return own.size() == group.count()
                && own.stream().allMatch(bit -> bit.isServing() && bit.generation() == group.generation());
    }
}
