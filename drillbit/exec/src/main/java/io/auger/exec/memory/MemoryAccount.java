package io.auger.exec.memory;

import java.util.concurrent.atomic.AtomicLong;

/** What one operator holds of the pool, on all threads. Its query closes it, however it ends. */
public final class MemoryAccount {
    private static final long WORKING_BYTES_IF_ALL_SPILLS = 1 << 10;

    final MemoryPool pool;
    final SpillFile spillFile;
    private final String purpose;
    private final AtomicLong pinned = new AtomicLong();
    private final AtomicLong held = new AtomicLong();
    private final AtomicLong peak = new AtomicLong();
    private final AtomicLong spilled = new AtomicLong();

    public MemoryAccount(MemoryPool pool, SpillFile spillFile, String purpose) {
        this.pool = pool;
        this.spillFile = spillFile;
        this.purpose = purpose;
    }

    /** Turns a pinned reservation of one size into one of another, and returns the new size. */
    public long resize(long from, long to) {
        if (from != to) {
            pool.pin(to - from, purpose);
            onPinned(to - from);
        }
        return to;
    }

    /** Pins memory for work that has a slower way, unless it had better take that. */
    public boolean tryReserve(long bytes) {
        boolean isGranted =
                spillFile.takesEverything() ? bytes <= workingBytes() && pool.tryPin(bytes) : pool.tryPin(bytes);
        onPinned(isGranted ? bytes : 0);
        return isGranted;
    }

    /** The size into which a thread should cut work that does not fit. */
    public long workingBytes() {
        return spillFile.takesEverything() ? WORKING_BYTES_IF_ALL_SPILLS : pool.workingBytes();
    }

    private void onPinned(long bytes) {
        pinned.addAndGet(bytes);
        onHeld(bytes);
    }

    void onHeld(long bytes) {
        peak.accumulateAndGet(held.addAndGet(bytes), Math::max);
    }

    void onSpilled(long bytes) {
        spilled.addAndGet(bytes);
    }

    public long peak() {
        return peak.get();
    }

    public long spilled() {
        return spilled.get();
    }

    /** Gives everything back, once no thread of the query is running. */
    public void close() {
        long bytes = pinned.getAndSet(0);
        pool.pin(-bytes, purpose);
        if (held.getAndSet(0) != bytes) {
            pool.removeAllOf(this);
        }
    }
}
