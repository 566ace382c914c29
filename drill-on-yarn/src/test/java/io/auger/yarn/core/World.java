package io.auger.yarn.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A pretended YARN, ZooKeeper and set of Drillbits around a real {@link Ledger}. One step is one second. */
final class World {
    static final Size SIZE = new Size(4096, 2);
    static final Patience PATIENCE =
            new Patience(5000, 60_000, 30_000, Long.MAX_VALUE, 30_000, 600_000, 15_000, 60_000);
    static final int HOSTS_A_RACK = 20;

    private static final int HOST_MB = 16_384;
    private static final int START_STEPS = 3;
    private static final int DRAIN_STEPS = 2;

    private static final class Container {
        final String host;
        int memoryMb;
        long registersAt = Long.MAX_VALUE;
        long endsAt = Long.MAX_VALUE;

        Container(String host, int memoryMb) {
            this.host = host;
            this.memoryMb = memoryMb;
        }
    }

    final Random random;
    final List<String> hosts;
    final List<Event> events = new ArrayList<>();

    /** Hosts that other applications fill, and hosts on which a Drillbit hangs. */
    final Set<String> full = new HashSet<>();

    final Set<String> broken = new HashSet<>();
    Ledger ledger;
    boolean isZooKeeperUp = true;
    boolean hasQueue;
    boolean isBusy = true;
    int queueLimit = Integer.MAX_VALUE;
    long slowestPlanNanos;
    long step;

    private final DataMap data;
    private final Map<Long, Ask> asks = new LinkedHashMap<>();
    private final Map<String, Container> containers = new LinkedHashMap<>();
    private int containerNumber;

    World(long seed, int hostCount, DataMap data, Group group) {
        random = new Random(seed);
        hosts = IntStream.range(0, hostCount).mapToObj(World::host).toList();
        this.data = data;
        ledger = new Ledger(new Wanted(List.of(group), Wanted.Errand.NONE), PATIENCE, events::add);
    }

    static String host(int number) {
        return "h" + number;
    }

    static Group group(int count) {
        return new Group("g", "", count, null, SIZE, 0);
    }

    Group group() {
        return ledger.wanted().group("g");
    }

    void want(Group group) {
        ledger.record(new Action.Want(ledger.wanted().with(group), "asked"));
    }

    void want(Wanted.Errand errand) {
        ledger.record(new Action.Want(ledger.wanted().with(errand), "asked"));
    }

    List<Bit> bits() {
        return ledger.observed().bits();
    }

    List<String> servingHosts() {
        return bits().stream().filter(Bit::isServing).map(Bit::host).toList();
    }

    Set<String> containerIds() {
        return containers.keySet();
    }

    int openAsks() {
        return asks.size();
    }

    void crash(Bit bit) {
        containers.get(bit.container()).endsAt = step;
    }

    /** As YARN does, it forgets the asks and keeps the containers. */
    void restartMaster() {
        List<Bit> stored = bits();
        asks.clear();
        ledger = new Ledger(ledger.wanted(), PATIENCE, events::add);
        stored.forEach(ledger::adopt);
    }

    /** Returns the fewest Drillbits that served on the way. */
    int settle() {
        int fewest = Integer.MAX_VALUE;
        long deadline = step + 20_000;
        do {
            assertThat(step).as("the steps taken to settle").isLessThan(deadline);
            run(1);
            fewest = Math.min(fewest, servingHosts().size());
        } while (ledger.wanted().isStopping()
                ? !bits().isEmpty()
                : !ledger.observed().hasSettled(group()));
        return fewest;
    }

    void run(int steps) {
        for (int i = 0; i < steps; i++) {
            ledger.advanceTo(++step * 1000);
            for (String id : List.copyOf(containers.keySet())) {
                if (containers.get(id).endsAt <= step) {
                    containers.remove(id);
                    ledger.exited(id, true, "crashed");
                }
            }
            Map<String, Integer> free = new LinkedHashMap<>();
            hosts.forEach(host -> free.put(host, HOST_MB));
            containers.values().forEach(container -> free.merge(container.host, -container.memoryMb, Integer::sum));
            List.copyOf(asks.values()).forEach(ask -> schedule(ask, free));
            report(free);
            long start = System.nanoTime();
            List<Action> actions = ledger.reconcile();
            slowestPlanNanos = Math.max(slowestPlanNanos, System.nanoTime() - start);
            actions.forEach(this::perform);
        }
    }

    /** A full host's reports hide that it is full, as stale ones do. */
    private void report(Map<String, Integer> free) {
        ledger.setHosts(hosts.stream()
                .map(host -> new Host(host, rackOf(host), "", free.get(host)))
                .toList());
        Map<String, String> registered = new HashMap<>();
        containers.forEach((id, container) -> {
            if (container.registersAt <= step) {
                registered.put(id, container.host);
            }
        });
        ledger.setRegistered(isZooKeeperUp ? registered : null);
        ledger.setData(data);
        ledger.setLoad(hasQueue, isBusy);
    }

    private void schedule(Ask ask, Map<String, Integer> free) {
        int memoryMb = ask.group().size().memoryMb();
        List<String> reachable =
                ask.reach() == Ask.Reach.HOST ? List.of(ask.host().name()) : hosts;
        List<String> fitting = reachable.stream()
                .filter(host -> !full.contains(host)
                        && free.get(host) >= memoryMb
                        && (ask.reach() == Ask.Reach.ANY
                                || rackOf(host).equals(ask.host().rack())))
                .toList();
        if (!fitting.isEmpty() && containers.size() < queueLimit) {
            String host = fitting.get(random.nextInt(fitting.size()));
            String id = "c" + ++containerNumber;
            asks.remove(ask.id());
            free.merge(host, -memoryMb, Integer::sum);
            containers.put(id, new Container(host, memoryMb));
            ledger.granted(new Grant(id, host, ask.id()));
        }
    }

    private void perform(Action action) {
        if (action instanceof Action.Request request) {
            assertThat(asks.put(request.ask().id(), request.ask())).isNull();
        } else if (action instanceof Action.Withdraw withdraw) {
            asks.remove(withdraw.ask().id());
        } else if (action instanceof Action.Launch launch
                && !broken.contains(launch.grant().host())) {
            containers.get(launch.grant().container()).registersAt = step + START_STEPS;
        } else if (action instanceof Action.Decline decline) {
            containers.remove(decline.grant().container());
        } else if (action instanceof Action.Drain drain
                && containers.get(drain.bit().container()).registersAt != Long.MAX_VALUE) {
            containers.get(drain.bit().container()).endsAt = step + DRAIN_STEPS;
        } else if (action instanceof Action.Kill kill) {
            crash(kill.bit());
        }
    }

    private static String rackOf(String host) {
        return "/r" + Integer.parseInt(host.substring(1)) / HOSTS_A_RACK;
    }
}
