package io.auger.yarn.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReconcilerTest {
    /** h1 has the most, h2 only copies of that, and h3 and h25 have the rest. */
    private static final DataMap DATA = new DataMap.Builder()
            .add(List.of("H1", "h2"), 100)
            .add(List.of("h1"), 10)
            .add(List.of("h3"), 50)
            .add(List.of("h25"), 20)
            .add(List.of(), 1000)
            .build();

    private static World settled(Group group) {
        World world = new World(1, 40, DATA, group);
        world.settle();
        return world;
    }

    @Test
    void itGrowsOntoTheHostsThatAddMostAndShrinksFromThoseThatAddLeast() {
        World world = settled(World.group(2));
        assertThat(world.servingHosts()).containsExactly("h1", "h3");
        world.want(world.group().withCount(4));
        world.settle();
        assertThat(world.servingHosts()).containsExactly("h1", "h3", "h25", "h2");
        world.want(world.group().withCount(2));
        world.settle();
        assertThat(world.servingHosts()).containsExactly("h1", "h3");
    }

    @Test
    void itSharesHostsOnlyWhenEachHasADrillbit() {
        assertThat(settled(World.group(40)).servingHosts()).doesNotHaveDuplicates();
        assertThat(Set.copyOf(settled(World.group(45)).servingHosts())).hasSize(40);
    }

    @Test
    void itRelaxesToTheRackThenAnywhereAndMovesBackOnRequest() {
        World world = new World(1, 40, DATA, World.group(1));
        world.full.addAll(world.hosts.subList(0, 39));
        world.settle();
        assertThat(world.servingHosts()).containsExactly("h39");
        assertThat(world.events)
                .extracting(Event::text)
                .containsSubsequence(
                        "Asked YARN for a container on h1",
                        "Asked YARN for a container in /r0, since it gave none on h1",
                        "Asked YARN for a container on any host");
        world.full.clear();
        world.want(Wanted.Errand.REBALANCE);
        assertThat(world.settle()).isOne();
        assertThat(world.servingHosts()).containsExactly("h1");
    }

    @Test
    void aRollingRestartKeepsTheCountAndTheHosts() {
        World world = settled(World.group(3));
        List<Bit> before = world.bits();
        world.want(world.group().restartedWith(new Size(8192, 1)));
        assertThat(world.settle()).isEqualTo(3);
        assertThat(world.bits())
                .doesNotContainAnyElementsOf(before)
                .extracting(Bit::host)
                .containsExactlyInAnyOrder("h1", "h3", "h25");
    }

    @Test
    void aRollingRestartMakesRoomOnAHostOrInAQueue() {
        World world = settled(World.group(3));
        world.want(world.group().restartedWith(new Size(15_000, 1)));
        assertThat(world.settle()).isEqualTo(2);
        assertThat(world.servingHosts()).containsExactlyInAnyOrder("h1", "h3", "h25");

        world.queueLimit = 3;
        world.want(world.group().restartedWith(new Size(1000, 1)));
        assertThat(world.settle()).isEqualTo(2);
        assertThat(world.servingHosts()).containsExactlyInAnyOrder("h1", "h3", "h25");
    }

    @Test
    void aHostThatYarnWithholdsIsNotAskedForAgainAndAgain() {
        World world = new World(1, 40, DATA, World.group(1));
        world.full.add("h1");
        world.settle();
        world.want(world.group().withCount(3));
        world.settle();
        assertThat(world.events).extracting(Event::text).containsOnlyOnce("Asked YARN for a container on h1");
    }

    @Test
    void moreBadHostsThanOneBlacklistTermCoversAreOutlasted() {
        World world = new World(1, 40, DataMap.EMPTY, World.group(1));
        world.broken.addAll(world.hosts.subList(0, 39));
        world.settle();
        assertThat(world.servingHosts()).containsExactly("h39");
    }

    @Test
    void aHostOnWhichDrillbitsHangIsBlacklistedForAWhile() {
        World world = new World(1, 40, DATA, World.group(1));
        world.broken.add("h1");
        world.settle();
        assertThat(world.servingHosts()).containsExactly("h2");
        assertThat(world.ledger.observed().blacklist()).containsExactly("h1");
        world.run(600);
        assertThat(world.ledger.observed().blacklist()).isEmpty();
    }

    @Test
    void theWaitDoublesWhileDrillbitsKeepCrashing() {
        World world = new World(1, 40, DATA, World.group(1));
        int crashes = 0;
        for (int second = 0; second < 120; second++) {
            world.run(1);
            crashes += world.bits().size();
            world.bits().forEach(world::crash);
        }
        assertThat(crashes).isBetween(6, 9);
    }

    @Test
    void neitherAZooKeeperOutageNorANewMasterTouchesADrillbit() {
        World world = settled(World.group(3));
        List<Bit> before = world.bits();
        world.isZooKeeperUp = false;
        world.run(300);
        world.restartMaster();
        world.run(300);
        world.isZooKeeperUp = true;
        world.run(300);
        assertThat(world.bits()).isEqualTo(before);
    }

    @Test
    void autoscalingFollowsTheQueueAndIdlenessWithinItsRange() {
        World world = settled(new Group("g", "", 2, new Group.Range(1, 4), World.SIZE, 0));
        world.run(300);
        assertThat(world.servingHosts()).hasSize(2);
        world.hasQueue = true;
        world.run(25);
        assertThat(world.servingHosts()).hasSize(3);
        world.run(300);
        assertThat(world.servingHosts()).hasSize(4);
        world.hasQueue = false;
        world.isBusy = false;
        world.run(300);
        assertThat(world.servingHosts()).containsExactly("h1");
    }
}
