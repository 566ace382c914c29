package io.auger.exec.memory;

import io.auger.sdk.AugerException;
import java.util.concurrent.atomic.AtomicLong;

/** The heap that all queries together may fill with rows and tables. */
public final class MemoryPool {
    // The rest is for batches in flight, read buffers, caches and the collector's own needs.
    private static final double SHARE_OF_HEAP = 0.7;

    private final long capacity;
    private final AtomicLong reserved = new AtomicLong();

    public MemoryPool(long capacity) {
        this.capacity = capacity;
    }

    public static MemoryPool sizedFromHeap() {
        return new MemoryPool((long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP));
    }

    public long reserved() {
        return reserved.get();
    }

    void change(long bytes, String purpose) {
        if (reserved.addAndGet(bytes) > capacity && bytes > 0) {
            reserved.addAndGet(-bytes);
            throw new AugerException("Out of memory: " + purpose + " needs more than the " + (capacity >> 20)
                    + " MiB that queries may use. Raise DRILL_HEAP.");
        }
    }
}
