package io.auger.yarn.core;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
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

    private static final int FAULTS_TO_BLACKLIST = 2;

    boolean hasWaited(long since, long patience) {
        return since != NEVER && now - since >= patience;
    }

    /** The hosts that fail Drillbits. If all hosts of a label do, the hosts are not the cause, and none is listed. */
    public Set<String> blacklist() {
        Multiset<String> blamed = HashMultiset.create();
        faults.stream().filter(Fault::blamesHost).forEach(fault -> blamed.add(fault.host()));
        Set<String> listed = new TreeSet<>();
        for (List<Host> alike :
                hosts.stream().collect(Collectors.groupingBy(Host::label)).values()) {
            List<Host> failing = Lists.filter(alike, host -> blamed.count(host.name()) >= FAULTS_TO_BLACKLIST);
            if (failing.size() < alike.size()) {
                listed.addAll(Lists.map(failing, Host::name));
            }
        }
        return listed;
    }

    public List<Bit> bitsOf(Group group) {
        return Lists.filter(bits, bit -> bit.group().equals(group.name()));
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
