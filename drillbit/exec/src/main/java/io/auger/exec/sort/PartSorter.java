package io.auger.exec.sort;

import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts some chunks on one thread: at once if they fit in memory, and otherwise in runs that are then merged. */
public final class PartSorter {
    private static final int SORT_BYTES_PER_ROW = 24;
    // A merge holds one chunk of each run.
    private static final int RUN_CHUNK_BYTES = 1 << 16;

    private final List<Symbol> layout;
    private final RowOrder order;
    private final MemoryAccount memory;
    private final List<Deque<Chunk>> runs = new ArrayList<>();
    private Deque<List<Chunk>> unsorted = new ArrayDeque<>();
    private @Nullable Merger merger;
    private boolean isWhole;
    private long reserved;

    public PartSorter(List<Symbol> layout, RowOrder order, MemoryAccount memory) {
        this.layout = layout;
        this.order = order;
        this.memory = memory;
    }

    /** The memory that sorting some chunks at once takes. */
    public static long costOf(List<Chunk> chunks) {
        return 2 * Chunk.bytesOf(chunks) + SORT_BYTES_PER_ROW * Chunk.rowsOf(chunks);
    }

    public void start(List<Chunk> chunks) {
        release();
        long cost = costOf(chunks);
        isWhole = Chunks.fitOneBatch(chunks) && memory.tryReserve(cost);
        reserved = isWhole ? cost : 0;
        unsorted = isWhole
                ? new ArrayDeque<>(List.of(chunks))
                : Chunks.inGroups(chunks, PartSorter::costOf, memory.workingBytes());
    }

    /** Whether all rows come as one batch. */
    public boolean isWhole() {
        return isWhole;
    }

    /** The next rows in order, of any number, and perhaps none yet; null after the last. */
    public @Nullable Batch next() {
        List<Chunk> group = unsorted.poll();
        if (isWhole) {
            return group == null ? null : sorted(group);
        }
        if (group != null) {
            reserved = memory.resize(reserved, costOf(group));
            runs.add(asRun(sorted(group), Chunk.bytesOf(group)));
            return Rows.NONE;
        }
        if (merger == null) {
            reserved = memory.resize(reserved, (long) runs.size() * RUN_CHUNK_BYTES);
            merger = new Merger(
                    runs.size(),
                    run -> runs.get(run).isEmpty()
                            ? null
                            : runs.get(run).remove().take(),
                    order,
                    layout,
                    Rows.MAX);
        }
        merger.refill(run -> true);
        return merger.next();
    }

    private Batch sorted(List<Chunk> chunks) {
        Batch whole = Chunks.concatenate(chunks, layout);
        return new View().pick(whole, order.sort(whole), whole.size());
    }

    private Deque<Chunk> asRun(Batch sorted, long bytes) {
        Slicer slicer =
                new Slicer((int) Math.max(1, Math.min(Rows.MAX, RUN_CHUNK_BYTES * (long) sorted.size() / (bytes + 1))));
        slicer.start(sorted);
        Deque<Chunk> run = new ArrayDeque<>();
        for (Batch slice = slicer.next(); slice != null; slice = slicer.next()) {
            run.add(Chunk.of(slice.copy(), layout, memory));
        }
        return run;
    }

    public void release() {
        runs.clear();
        merger = null;
        reserved = memory.resize(reserved, 0);
    }
}
