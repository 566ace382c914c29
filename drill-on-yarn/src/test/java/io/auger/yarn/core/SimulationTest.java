package io.auger.yarn.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the core through a storm of failures and changes. {@code -Dsimulation=full} runs it at full size, and reports. */
class SimulationTest {
    private static final boolean IS_FULL = "full".equals(System.getProperty("simulation"));
    private static final int HOSTS = IS_FULL ? 1000 : 100;
    private static final int BLOCKS = IS_FULL ? 1_000_000 : 10_000;
    private static final int STORM_STEPS = 600;
    private static final int RANDOM_DRAWS = 20;

    /** Each case has a seed, a share of hosts that get a Drillbit, and a share of hosts that wrote the data. */
    @ParameterizedTest
    @CsvSource({"1, 5, 10", "2, 10, 10", "3, 20, 30", "4, 10, 100", "5, 50, 100"})
    void itConvergesLeaksNothingAndBeatsChance(long seed, int drillbitPercent, int writerPercent) {
        int count = HOSTS * drillbitPercent / 100;
        DataMap data = blocks(new Random(seed), HOSTS * writerPercent / 100);
        World world = new World(seed, HOSTS, data, World.group(count));
        world.settle();
        double atStart = share(data, world.servingHosts());

        storm(world, count);
        world.isZooKeeperUp = true;
        world.want(world.group().withCount(count));
        world.settle();
        world.full.clear();
        world.broken.clear();
        world.hosts.forEach(world.ledger::pardon);
        world.want(Wanted.Errand.REBALANCE);
        world.settle();
        double afterStorm = share(data, world.servingHosts());
        assertThat(world.containerIds())
                .containsExactlyInAnyOrderElementsOf(
                        world.bits().stream().map(Bit::container).toList())
                .hasSize(count);
        assertThat(world.openAsks()).isZero();

        world.want(Wanted.Errand.STOP);
        world.settle();
        assertThat(world.containerIds()).isEmpty();
        assertThat(world.openAsks()).isZero();

        double byChance = IntStream.range(0, RANDOM_DRAWS)
                .mapToDouble(draw -> share(data, sample(world.hosts, count, world.random)))
                .average()
                .orElseThrow();
        assertThat(atStart).isGreaterThan(byChance);
        assertThat(afterStorm).isGreaterThan(0.97 * atStart);
        if (IS_FULL) {
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %d | %.1f%% | %.1f%% | %.1f%% | %d ms |%n",
                    count,
                    HOSTS * writerPercent / 100,
                    100 * byChance,
                    100 * atStart,
                    100 * afterStorm,
                    world.slowestPlanNanos / 1_000_000);
        }
    }

    private static void storm(World world, int count) {
        Random random = world.random;
        world.full.addAll(sample(world.hosts, HOSTS / 10, random));
        world.broken.addAll(sample(world.hosts, HOSTS / 50, random));
        for (int i = 0; i < STORM_STEPS; i++) {
            int dice = random.nextInt(200);
            if (dice < 30) {
                sample(world.bits(), 1, random).forEach(world::crash);
            } else if (dice < 34) {
                world.want(world.group().withCount(count / 2 + random.nextInt(count)));
            } else if (dice == 34) {
                world.restartMaster();
            } else if (dice == 35) {
                world.want(world.group().restartedWith(World.SIZE));
            } else if (dice == 36) {
                world.want(Wanted.Errand.REBALANCE);
            } else if (dice < 50) {
                world.isZooKeeperUp = dice > 38;
            }
            world.run(1);
        }
    }

    /** As HDFS places them: a replica on the writer's host, and two in one other rack. */
    private static DataMap blocks(Random random, int writerCount) {
        List<Integer> writers = sample(IntStream.range(0, HOSTS).boxed().toList(), writerCount, random);
        int racks = HOSTS / World.HOSTS_A_RACK;
        DataMap.Builder data = new DataMap.Builder();
        for (int block = 0; block < BLOCKS; block++) {
            int writer = writers.get(random.nextInt(writerCount));
            int rack = (writer / World.HOSTS_A_RACK + 1 + random.nextInt(racks - 1)) % racks;
            int second = random.nextInt(World.HOSTS_A_RACK);
            int third = (second + 1 + random.nextInt(World.HOSTS_A_RACK - 1)) % World.HOSTS_A_RACK;
            data.add(
                    List.of(
                            World.host(writer),
                            World.host(rack * World.HOSTS_A_RACK + second),
                            World.host(rack * World.HOSTS_A_RACK + third)),
                    (1L + random.nextInt(128)) << 20);
        }
        return data.build();
    }

    private static double share(DataMap data, List<String> hosts) {
        return (double) data.bytesLocalTo(hosts) / data.totalBytes();
    }

    private static <T> List<T> sample(List<T> items, int count, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(count, items.size()));
    }
}
