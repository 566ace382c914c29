package io.auger.exec.memory;

import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies of rows, packed into full batches. One thread fills it. */
public final class Chunks {

    private final MemoryAccount memory;
    private final List<Batch> sealed = new ArrayList<>();
    private FlatColumn[] open;
    private int openRows;
    private long openBytes;

    public Chunks(List<Symbol> layout, MemoryAccount memory) {

        this.memory = memory;
        this.open = Rows.emptyColumns(layout);
    }

    public long rowCount() {
        return (long) sealed.size() * Rows.MAX + openRows;
    }

    public void append(Batch batch) {
        append(batch, null, 0, batch.size());
    }

    /** @param rows the rows to copy, between {@code from} and {@code to}; null for those very rows */
    public void append(Batch batch, int @Nullable [] rows, int from, int to) {
        for (int at = from; at < to; ) {
            if (openRows == Rows.MAX) {
                seal();
            }
            int count = Math.min(to - at, Rows.MAX - openRows);
            Rows.append(open, batch, rows, at, count);
            at += count;
            openRows += count;
        }
    }

    private void seal() {
        sealed.add(close());
        open = Rows.emptyLike(open);
        openRows = 0;
        openBytes = memory.resize(0, new Batch(open, 0).retainedBytes());
    }

    private Batch close() {
        Batch batch = new Batch(open, openRows);
        memory.resize(openBytes, batch.retainedBytes());
        return batch;
    }

    /** Ends the filling. The batches stay reserved until they are passed to {@link #release}. */
    public List<Batch> finish() {
        if (openRows > 0) {
            sealed.add(close());
        }
        return sealed;
    }

    public static void release(List<Batch> batches, MemoryAccount memory) {
        memory.change(-batches.stream().mapToLong(Batch::retainedBytes).sum());
    }

    public static int rowCount(List<Batch> batches) {
        long rows = batches.stream().mapToLong(Batch::size).sum();
        if (rows > 1 << 30) {
            throw new AugerException("More than 2^30 rows would have to be held together");
        }
        return (int) rows;
    }

    /** One column of all the batches, with room for one more row. */
    public static FlatColumn concatenate(List<Batch> batches, int column, Type type) {
        FlatColumn whole = FlatColumn.of(type);
        whole.reserve(rowCount(batches) + 1);
        if (whole instanceof BytesColumn bytes) {
            bytes.reserveBytes(batches.stream()
                    .mapToLong(batch -> ((BytesColumn) batch.column(column)).usedBytes())
                    .sum());
        }
        batches.forEach(batch -> whole.append(batch.column(column), 0, batch.size()));
        return whole;
    }

    /** All the batches as one, which takes over their reservation. */
    public static Batch concatenate(List<Batch> batches, List<Symbol> layout, MemoryAccount memory) {
        if (batches.size() == 1) {
            return batches.get(0);
        }
        Column[] columns = new Column[layout.size()];
        Arrays.setAll(columns, i -> concatenate(batches, i, layout.get(i).type()));
        Batch whole = new Batch(columns, rowCount(batches));
        memory.change(whole.retainedBytes());
        release(batches, memory);
        return whole;
    }
}
