package io.auger.yarn.core;

/**
 * A Drillbit in one of the master's containers.
 *
 * @param since when it entered its phase
 * @param absentSince since when ZooKeeper has not listed it, or {@link Observed#NEVER}
 */
public record Bit(
        String container,
        String group,
        int generation,
        Size size,
        String host,
        long started,
        Phase phase,
        long since,
        long absentSince) {
    private static final int NO_GENERATION = -1;

    public enum Phase {
        STARTING,
        ONLINE,
        DRAINING,
        KILLED
    }

    static Bit launched(Grant grant, Group group, long now) {
        return new Bit(
                grant.container(),
                group.name(),
                group.generation(),
                group.size(),
                grant.host(),
                now,
                Phase.STARTING,
                now,
                now);
    }

    public boolean isServing() {
        return phase == Phase.ONLINE && absentSince == Observed.NEVER;
    }

    public boolean isStaying() {
        return phase == Phase.STARTING || phase == Phase.ONLINE;
    }

    Bit in(Phase other, long now) {
        return new Bit(container, group, generation, size, host, started, other, now, absentSince);
    }

    Bit absentSince(long time) {
        return new Bit(container, group, generation, size, host, started, phase, since, time);
    }

    Bit outdated() {
        return new Bit(container, group, NO_GENERATION, size, host, started, phase, since, absentSince);
    }
}
