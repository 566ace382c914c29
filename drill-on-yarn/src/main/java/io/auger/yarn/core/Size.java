package io.auger.yarn.core;

import io.auger.sdk.AugerException;

/** A container's size, and how its JVM divides the memory. */
public record Size(int memoryMb, int vcores) {
    private static final int LEAST_MB = 512;

    public Size {
        if (memoryMb < LEAST_MB || vcores < 1) {
            throw new AugerException("A container needs at least " + LEAST_MB + " MB and one core, not " + memoryMb
                    + " MB and " + vcores);
        }
    }

    /** The cap on the network's buffers. */
    public int directMb() {
        return Math.min(memoryMb / 8, 2048);
    }

    /** What is left after the network's buffers and the JVM's own code, stacks and tables. */
    public int heapMb() {
        return memoryMb - directMb() - (224 + memoryMb / 16);
    }

    /** @param what starts the message, as "A Drillbit" does */
    public void requireWithin(Size maximum, String what) {
        if (memoryMb > maximum.memoryMb || vcores > maximum.vcores) {
            throw new AugerException(what + " of " + this + " is over YARN's maximum of " + maximum);
        }
    }

    @Override
    public String toString() {
        return memoryMb + " MB and " + vcores + (vcores == 1 ? " core" : " cores");
    }
}
