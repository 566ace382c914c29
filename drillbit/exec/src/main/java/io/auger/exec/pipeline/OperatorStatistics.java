package io.auger.exec.pipeline;

import io.auger.exec.memory.MemoryAccount;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** What one node of a plan did, over all threads. */
public final class OperatorStatistics {
    private final AtomicLong rows = new AtomicLong();
    private final AtomicLong nanos = new AtomicLong();
    private final AtomicLong bytesRead = new AtomicLong();
    private final MemoryAccount memory;

    public OperatorStatistics(MemoryAccount memory) {
        this.memory = memory;
    }

    public void add(long moreRows, long moreNanos) {
        rows.addAndGet(moreRows);
        nanos.addAndGet(moreNanos);
    }

    public void addBytesRead(long bytes) {
        bytesRead.addAndGet(bytes);
    }

    public MemoryAccount memory() {
        return memory;
    }

    @Override
    public String toString() {
        return String.format(
                        Locale.ROOT,
                        "rows=%d, time=%.1f ms, memory=%d KiB",
                        rows.get(),
                        nanos.get() / 1e6,
                        (memory.peak() + 1023) >> 10)
                + (bytesRead.get() == 0 ? "" : ", read=" + ((bytesRead.get() + 1023) >> 10) + " KiB");
    }
}
