package io.auger.yarn.master;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.net.HostAndPort;
import io.auger.discovery.Endpoint;
import io.auger.plan.node.Lists;
import io.auger.yarn.core.Bit;
import io.auger.yarn.core.Event;
import io.auger.yarn.core.Group;
import io.auger.yarn.core.Ledger;
import io.auger.yarn.core.Observed;
import io.auger.yarn.core.Wanted;
import io.auger.yarn.shared.Status;
import io.auger.yarn.shared.YarnSettings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.Resource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** The ledger and the latest events, which the master's loop and its web threads share, and the views of them. */
final class Board {
    private static final Logger LOG = LoggerFactory.getLogger(Board.class);
    private static final int KEPT_EVENTS = 200;
    private static final int IDS_AN_ATTEMPT = 1_000_000;

    /** All that the page shows. */
    record Overview(
            String name,
            String application,
            int refreshSeconds,
            Status status,
            List<HostView> hosts,
            List<Event> events) {}

    record HostView(
            String name, String rack, String label, long dataBytes, boolean blacklisted, int asks, int unmanaged) {}

    private final Ledger ledger;
    private final YarnSettings settings;
    private final Containers containers;
    private final Registry registry;
    private final Deque<Event> events = new ArrayDeque<>();

    Board(Wanted wanted, YarnSettings settings, Containers containers, Registry registry) {
        this.ledger = new Ledger(wanted, settings.patience(), this::note);
        this.settings = settings;
        this.containers = containers;
        this.registry = registry;
    }

    synchronized void change(Consumer<Ledger> change) {
        ledger.advanceTo(System.currentTimeMillis());
        change.accept(ledger);
    }

    synchronized Wanted wanted() {
        return ledger.wanted();
    }

    synchronized Observed observed() {
        return ledger.observed();
    }

    synchronized void note(Event event) {
        LOG.atLevel(event.isProblem() ? Level.WARN : Level.INFO).log(event.text());
        events.addFirst(event);
        if (events.size() > KEPT_EVENTS) {
            events.removeLast();
        }
    }

    /** The latest first. */
    synchronized List<Event> events() {
        return List.copyOf(events);
    }

    String latestProblem() {
        return events().stream()
                .filter(Event::isProblem)
                .map(Event::text)
                .findFirst()
                .orElse("");
    }

    Overview overview() {
        Observed seen = observed();
        Set<String> blacklist = seen.blacklist();
        Multiset<String> asks =
                HashMultiset.create(Lists.map(seen.asks(), ask -> ask.host().name()));
        Multiset<String> unmanaged = HashMultiset.create(seen.unmanagedHosts());
        List<HostView> hosts = Lists.map(
                seen.hosts(),
                host -> new HostView(
                        host.name(),
                        host.rack(),
                        host.label(),
                        seen.data().bytesOn(host.name()),
                        blacklist.contains(host.name()),
                        asks.count(host.name()),
                        unmanaged.count(host.name())));
        return new Overview(
                settings.text("app-name"),
                containers.applicationId(),
                settings.number("http.refresh-secs"),
                status(),
                hosts,
                events());
    }

    Status status() {
        Wanted wanted = wanted();
        Observed seen = observed();
        List<String> serving =
                Lists.concat(Lists.map(Lists.filter(seen.bits(), Bit::isServing), Bit::host), seen.unmanagedHosts());
        return new Status(
                wanted.isStopping() ? "ENDING" : "LIVE",
                wanted.errand() == Wanted.Errand.NONE
                        && wanted.groups().stream().allMatch(seen::hasSettled),
                "jdbc:drill:zk=" + registry.address(),
                summary(wanted, seen),
                new Status.Locality(
                        settings.tables().isEmpty() ? "queries" : "tables",
                        seen.data().totalBytes(),
                        seen.data().bytesLocalTo(serving)),
                Lists.map(wanted.groups(), group -> pool(group, seen.bitsOf(group))),
                Lists.map(seen.bits(), this::member));
    }

    /** The short id by which Drill's calls name a Drillbit. */
    static int numberOf(Bit bit) {
        ContainerId id = ContainerId.fromString(bit.container());
        return (id.getApplicationAttemptId().getAttemptId() - 1) * IDS_AN_ATTEMPT
                + (int) (id.getContainerId() & ContainerId.CONTAINER_ID_BITMASK);
    }

    private Status.Summary summary(Wanted wanted, Observed seen) {
        Set<String> blacklist = seen.blacklist();
        Set<String> taken = new HashSet<>(Lists.concat(Lists.map(seen.bits(), Bit::host), seen.unmanagedHosts()));
        taken.addAll(blacklist);
        List<Resource> nodes = containers.capacities();
        return new Status.Summary(
                memoryOf(seen.bits()),
                coresOf(seen.bits()),
                nodes.stream().mapToLong(Resource::getMemorySize).sum(),
                nodes.stream().mapToInt(Resource::getVirtualCores).sum(),
                Lists.filter(seen.bits(), Bit::isServing).size(),
                seen.bits().size(),
                wanted.count(),
                seen.unmanagedHosts().size(),
                blacklist.size(),
                Lists.filter(seen.hosts(), host -> !taken.contains(host.name())).size());
    }

    private static Status.Pool pool(Group group, List<Bit> bits) {
        return new Status.Pool(
                group.name(),
                group.label().isEmpty() ? "basic" : "labeled",
                group.label(),
                Lists.filter(bits, Bit::isServing).size(),
                group.count(),
                bits.size(),
                memoryOf(bits),
                coresOf(bits),
                group.size(),
                group.autoscaling());
    }

    private Status.Member member(Bit bit) {
        Endpoint at = registry.endpoint(bit.container());
        String state = switch (bit.phase()) {
            case STARTING -> "WAIT_START_ACK";
            case ONLINE -> "RUNNING";
            case DRAINING -> "ENDING";
            case KILLED -> "KILLING";
        };
        String absence = bit.phase() == Bit.Phase.STARTING ? "Waiting" : "Deregistered";
        return new Status.Member(
                numberOf(bit),
                bit.container(),
                bit.host(),
                bit.isServing(),
                bit.size().memoryMb(),
                bit.size().vcores(),
                bit.group(),
                state,
                at == null ? absence : "OK",
                at == null ? "" : at + ":" + at.bitPort() + ":" + at.bitPort(),
                at == null || at.httpPort() == 0 ? "" : "http://" + HostAndPort.fromParts(at.host(), at.httpPort()),
                Status.localTime(bit.started()));
    }

    private static long memoryOf(List<Bit> bits) {
        return bits.stream().mapToLong(bit -> bit.size().memoryMb()).sum();
    }

    private static int coresOf(List<Bit> bits) {
        return bits.stream().mapToInt(bit -> bit.size().vcores()).sum();
    }
}
