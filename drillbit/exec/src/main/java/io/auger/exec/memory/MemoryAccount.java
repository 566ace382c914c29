package io.auger.exec.memory;

/** What one operator has reserved from the pool, on all threads. Its query closes it, however it ends. */
public final class MemoryAccount {
    private final MemoryPool pool;
    private final String purpose;
    private long reserved;
    private long peak;
    private boolean closed;

    public MemoryAccount(MemoryPool pool, String purpose) {
        this.pool = pool;
        this.purpose = purpose;
    }

    /** Reserves more, or releases some if {@code bytes} is negative. */
    public synchronized void change(long bytes) {
        if (!closed) {
            pool.change(bytes, purpose);
            reserved += bytes;
            peak = Math.max(peak, reserved);
        }
    }

    /** Turns a reservation of one size into one of another, and returns the new size. */
    public long resize(long from, long to) {
        if (from != to) {
            change(to - from);
        }
        return to;
    }

    public synchronized long peak() {
        return peak;
    }

    public synchronized void close() {
        change(-reserved);
        closed = true;
    }
}
