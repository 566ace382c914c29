package io.auger.exec.window;

import io.auger.exec.aggregate.Accumulator;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.Chunk;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.WindowCall;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function whose frame starts with its partition, and so only ever grows. It reads the chunks once, at its own pace. */
final class RunningFrame {
    private final WindowCall call;
    private final List<Symbol> layout;
    private final Iterator<Chunk> unread;
    private final @Nullable Accumulator accumulator;
    private final int[] onlyGroup = new int[Rows.MAX];
    private final FlatColumn current;
    private Batch batch = Rows.NONE;
    private int row;
    private long rowsInFrame;

    RunningFrame(WindowCall call, List<Symbol> layout, List<Chunk> chunks, Kernels kernels) {
        this.call = call;
        this.layout = layout;
        this.unread = chunks.iterator();
        this.accumulator = call.aggregate() == null ? null : FrameAggregation.accumulatorFor(call, kernels);
        this.current = FlatColumn.of(call.output().type());
        if (accumulator != null) {
            accumulator.grow(1);
            accumulator.finish(0, 1, current);
        } else {
            current.appendNull();
        }
    }

    static boolean suits(WindowCall call) {
        WindowCall.Bound end = call.frame().end();
        boolean picksARow = (call.form() == WindowCall.Form.FIRST_VALUE || call.form() == WindowCall.Form.LAST_VALUE)
                && !call.ignoresNulls()
                && call.arguments().get(0) instanceof Symbol;
        return (picksARow || (call.form() == WindowCall.Form.AGGREGATE && !call.skipsRepeats()))
                && call.frame().exclusion() == WindowCall.Exclusion.NO_OTHERS
                && call.frame().start().unit() == WindowCall.Unit.PARTITION
                && (end.unit() == WindowCall.Unit.PARTITION
                        || end.unit() == WindowCall.Unit.ROWS
                        || end.equals(WindowCall.Bound.PEERS));
    }

    /** The results for some of a slab's rows, which follow those of the last call. */
    Column compute(SortedRows rows, int from, int to) {
        FlatColumn results = current.newEmpty();
        for (int i = from; i < to; i++) {
            WindowCall.Bound bound = call.frame().end();
            long size = rows.partitionSize(i);
            growTo(
                    switch (bound.unit()) {
                        case ROWS -> Math.min(size, rows.position(i) + Math.min(size, bound.offset()) + 1);
                        case GROUPS -> rows.peerEnd(i);
                        default -> size;
                    });
            results.append(current, 0, 1);
        }
        return results;
    }

    private void growTo(long end) {
        if (end <= rowsInFrame) {
            return;
        }
        while (rowsInFrame < end) {
            if (row == batch.size()) {
                load(unread.next().read());
            }
            int count = (int) Math.min(batch.size() - row, end - rowsInFrame);
            if (accumulator != null) {
                accumulator.add(row, row + count, onlyGroup);
            } else if (rowsInFrame == 0 || call.form() == WindowCall.Form.LAST_VALUE) {
                current.clear();
                current.append(
                        batch.column(layout.indexOf((Symbol) call.arguments().get(0))),
                        call.form() == WindowCall.Form.LAST_VALUE ? row + count - 1 : row,
                        1);
            }
            row += count;
            rowsInFrame += count;
        }
        if (accumulator != null) {
            current.clear();
            accumulator.finish(0, 1, current);
        }
    }

    private void load(Batch next) {
        batch = next;
        row = 0;
        if (accumulator != null) {
            FrameAggregation.load(accumulator, call, next, layout);
        }
    }
}
