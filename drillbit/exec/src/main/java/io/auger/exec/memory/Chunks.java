package io.auger.exec.memory;

import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Copies of rows, packed into chunks. One thread fills it. */
public final class Chunks {
    private static final long MAX_CHUNK_BYTES = 1 << 20;

    private final List<Symbol> layout;
    private final MemoryAccount memory;
    private final List<Chunk> sealed = new ArrayList<>();
    private FlatColumn[] open;
    private int openRows;
    private long rowCount;

    public Chunks(List<Symbol> layout, MemoryAccount memory) {
        this.layout = layout;
        this.memory = memory;
        this.open = Rows.emptyColumns(layout);
    }

    public long rowCount() {
        return rowCount;
    }

    public void append(Batch batch) {
        append(batch, null, 0, batch.size());
        if (openBytes() > Math.min(MAX_CHUNK_BYTES, memory.workingBytes())) {
            flush();
        }
    }

    /** @param rows as in {@link Rows#append} */
    void append(Batch batch, int @Nullable [] rows, int from, int count) {
        for (int at = from, end = from + count; at < end; ) {
            if (openRows == Rows.MAX) {
                sealAndGoOnWith(Rows.emptyLike(open));
            }
            int more = Math.min(end - at, Rows.MAX - openRows);
            Rows.append(open, batch, rows, at, more);
            at += more;
            openRows += more;
        }
        rowCount += count;
    }

    /** The memory taken by rows that are not in a chunk yet, and so cannot spill. */
    long openBytes() {
        return new Batch(open, openRows).retainedBytes();
    }

    /** Puts all rows so far into chunks. */
    public void flush() {
        if (openRows > 0) {
            sealAndGoOnWith(Rows.emptyColumns(layout));
        }
    }

    private void sealAndGoOnWith(FlatColumn[] empty) {
        sealed.add(Chunk.of(new Batch(open, openRows), layout, memory));
        open = empty;
        openRows = 0;
    }

    /** Ends the filling. */
    public List<Chunk> finish() {
        flush();
        return sealed;
    }

    /** One column of all the batches, with room for one more row. */
    public static FlatColumn concatenate(List<Batch> batches, int column, Type type) {
        FlatColumn whole = FlatColumn.of(type);
        whole.reserve(rowsOf(batches) + 1);
        if (whole instanceof BytesColumn bytes) {
            bytes.reserveBytes(batches.stream()
                    .mapToLong(batch -> ((BytesColumn) batch.column(column)).usedBytes())
                    .sum());
        }
        batches.forEach(batch -> whole.append(batch.column(column), 0, batch.size()));
        return whole;
    }

    /** Takes all the chunks as one batch, for which the caller has reserved twice their bytes. */
    public static Batch concatenate(List<Chunk> chunks, List<Symbol> layout) {
        return joined(Lists.map(chunks, Chunk::take), layout);
    }

    public static Batch joined(List<Batch> batches, List<Symbol> layout) {
        if (batches.size() == 1) {
            return batches.get(0);
        }
        Column[] columns = new Column[layout.size()];
        Arrays.setAll(columns, i -> concatenate(batches, i, layout.get(i).type()));
        return new Batch(columns, rowsOf(batches));
    }

    /** Whether a batch can hold so much, whatever its columns are. */
    public static boolean fitOneBatch(Collection<Chunk> chunks) {
        return Chunk.bytesOf(chunks) < Integer.MAX_VALUE / 4 * 3 && Chunk.rowsOf(chunks) < 1 << 30;
    }

    /** Consecutive chunks in groups that cost at most so much, or else of one chunk. There is at least one group. */
    public static Deque<List<Chunk>> inGroups(List<Chunk> chunks, ToLongFunction<List<Chunk>> costOf, long budget) {
        Deque<List<Chunk>> groups = new ArrayDeque<>(List.of(new ArrayList<>()));
        long cost = 0;
        for (Chunk chunk : chunks) {
            long more = costOf.applyAsLong(List.of(chunk));
            if (cost + more > Math.min(budget, Integer.MAX_VALUE)
                    && !groups.getLast().isEmpty()) {
                groups.add(new ArrayList<>());
                cost = 0;
            }
            groups.getLast().add(chunk);
            cost += more;
        }
        return groups;
    }

    private static int rowsOf(List<Batch> batches) {
        return Math.toIntExact(batches.stream().mapToLong(Batch::size).sum());
    }
}
