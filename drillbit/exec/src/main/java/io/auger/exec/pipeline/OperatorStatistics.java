package io.auger.exec.pipeline;

import io.auger.exec.memory.MemoryAccount;
import io.auger.sdk.table.BatchReader;

/** Counts what one node of a plan does, over all threads of one Drillbit. */
public final class OperatorStatistics {
    private final MemoryAccount memory;
    private final long runStartNanos;
    private Measurements total = Measurements.NONE;

    public OperatorStatistics(MemoryAccount memory, long runStartNanos) {
        this.runStartNanos = runStartNanos;
        this.memory = memory;
    }

    public void add(long rows, long nanos) {
        add(Measurements.ofAmounts(rows, nanos, 0, 0, 0, 0, 0, 0));
    }

    /** Adds work that went on from some moment until now. */
    void add(long rows, long nanos, long sinceNanos) {
        add(new Measurements(
                rows,
                nanos,
                0,
                0,
                0,
                0,
                0,
                0,
                (sinceNanos - runStartNanos) / 1_000_000,
                (System.nanoTime() - runStartNanos) / 1_000_000));
    }

    public void addReading(BatchReader reader) {
        add(Measurements.ofAmounts(
                0, 0, 0, reader.bytesRead(), reader.bytesReadRemotely(), 0, 0, reader.skippedRecords()));
    }

    public void addBytesSent(long bytes) {
        add(Measurements.ofAmounts(0, 0, 0, 0, 0, bytes, 0, 0));
    }

    private synchronized void add(Measurements more) {
        total = total.plus(more);
    }

    public MemoryAccount memory() {
        return memory;
    }

    public synchronized Measurements soFar() {
        return total.plus(Measurements.ofAmounts(0, 0, memory.peak(), 0, 0, 0, memory.spilled(), 0));
    }
}
