package io.auger.exec.memory;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The heap that all queries together may fill. Tables and other working state are pinned. Chunks are not: whoever needs
 * room that is not there writes some to disk, whichever query they belong to.
 */
public final class MemoryPool {
    // The rest is for batches in flight, read buffers, caches and the collector's own needs.
    private static final double SHARE_OF_HEAP = 0.55;
    private static final long LEAST_WORKING_BYTES = 1 << 20;
    private static final int WORKING_SETS_PER_THREAD = 6;

    private final long capacity;
    private final int threads;
    private final List<Path> spillDirectories;
    private final List<Chunk> resident = new ArrayList<>();
    private long pinned;
    private long residentBytes;

    public MemoryPool(long capacity, int threads, List<Path> spillDirectories) {
        this.capacity = capacity;
        this.threads = threads;
        this.spillDirectories = spillDirectories;
    }

    public static MemoryPool sizedFromHeap(int threads, List<Path> spillDirectories) {
        return new MemoryPool((long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP), threads, spillDirectories);
    }

    public long capacity() {
        return capacity;
    }

    public synchronized long reserved() {
        return pinned + residentBytes;
    }

    /** A place for one run's chunks, which takes no disk until it is needed. */
    public SpillFile newSpillFile(boolean takesEverything) {
        return new SpillFile(
                spillDirectories.get(ThreadLocalRandom.current().nextInt(spillDirectories.size())), takesEverything);
    }

    /** What one thread may pin for a piece of work. It shrinks as others pin more, so that there is always some left. */
    synchronized long workingBytes() {
        return Math.max(LEAST_WORKING_BYTES, (capacity - pinned) / ((long) WORKING_SETS_PER_THREAD * threads));
    }

    void pin(long bytes, String purpose) {
        if (!pinWithin(capacity, bytes)) {
            throw new AugerException("Out of memory: " + purpose + " needs more than the " + (capacity >> 20)
                    + " MiB that queries may use. Raise DRILL_HEAP.");
        }
    }

    /** Pins unless that would leave too little for the working sets of others. */
    boolean tryPin(long bytes) {
        return pinWithin(capacity * 3 / 5, bytes);
    }

    private boolean pinWithin(long limit, long bytes) {
        synchronized (this) {
            if (bytes > 0 && pinned + bytes > limit) {
                return false;
            }
            pinned += bytes;
        }
        if (bytes > 0) {
            makeRoom();
        }
        return true;
    }

    void admit(Chunk chunk) {
        synchronized (this) {
            chunk.slot = resident.size();
            resident.add(chunk);
            residentBytes += chunk.bytes();
        }
        makeRoom();
    }

    /** Returns false if the chunk had left already. */
    synchronized boolean remove(Chunk chunk) {
        if (chunk.slot < 0) {
            return false;
        }
        Chunk last = resident.remove(resident.size() - 1);
        if (chunk.slot < resident.size()) {
            last.slot = chunk.slot;
            resident.set(last.slot, last);
        }
        chunk.slot = -1;
        residentBytes -= chunk.bytes();
        return true;
    }

    synchronized void removeAllOf(MemoryAccount account) {
        Lists.filter(resident, chunk -> chunk.isOf(account)).forEach(this::remove);
    }

    private void makeRoom() {
        for (Chunk victim = nextVictim(); victim != null; victim = nextVictim()) {
            victim.spill();
        }
    }

    private synchronized @Nullable Chunk nextVictim() {
        if (pinned + residentBytes <= capacity || resident.isEmpty()) {
            return null;
        }
        // Rows are mostly needed in the order in which they came, so the newest can be spared the longest.
        Chunk newest = resident.get(resident.size() - 1);
        remove(newest);
        return newest;
    }
}
