package io.auger.exec.sort;

import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Slicer;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads each part of some buffered rows in sorted order. */
public final class SortedPartReader implements Source.Reader {
    private static final int SORT_BYTES_PER_ROW = 24;

    private final IntFunction<List<Batch>> parts;
    private final List<Symbol> layout;
    private final RowOrder order;
    private final MemoryAccount memory;
    private final UnaryOperator<Batch> finisher;
    private final Slicer slicer;
    private long reserved;

    /** @param finisher makes the output of a whole sorted part */
    public SortedPartReader(
            IntFunction<List<Batch>> parts,
            List<Symbol> layout,
            RowOrder order,
            MemoryAccount memory,
            int batchRows,
            UnaryOperator<Batch> finisher) {
        this.parts = parts;
        this.layout = layout;
        this.order = order;
        this.memory = memory;
        this.finisher = finisher;
        this.slicer = new Slicer(batchRows);
    }

    @Override
    public void open(int part) {
        close();
        Batch whole = Chunks.concatenate(parts.apply(part), layout, memory);
        reserved = whole.retainedBytes() + memory.resize(0, (long) SORT_BYTES_PER_ROW * whole.size());
        slicer.start(finisher.apply(new View().pick(whole, order.sort(whole), whole.size())));
    }

    @Override
    public @Nullable Batch next() {
        return slicer.next();
    }

    @Override
    public void close() {
        reserved = memory.resize(reserved, 0);
    }
}
