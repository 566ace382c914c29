package io.auger.exec.sort;

import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Interleaves the rows of sorted inputs. Equal rows come in the order of their inputs. */
public final class Merger {
    /** The inputs, by number. */
    public interface Inputs {
        /** An input's next batch, which is not empty and stays valid; null after its last. */
        @Nullable
        Batch next(int input);
    }

    private final Inputs inputs;
    private final RowOrder order;
    private final FlatColumn[] output;
    private final int batchRows;
    private final PriorityQueue<Cursor> cursors = new PriorityQueue<>(this::compare);
    // No row can go out while one of these might still have an earlier one.
    private final Deque<Integer> awaited = new ArrayDeque<>();

    private static final class Cursor {
        final int input;
        final Batch batch;
        final FlatColumn[] keys;
        int row;

        Cursor(int input, Batch batch, FlatColumn[] keys) {
            this.input = input;
            this.batch = batch;
            this.keys = keys;
        }
    }

    public Merger(int inputCount, Inputs inputs, RowOrder order, List<Symbol> layout, int batchRows) {
        this.inputs = inputs;
        this.order = order;
        this.output = Rows.emptyColumns(layout);
        this.batchRows = batchRows;
        IntStream.range(0, inputCount).forEach(awaited::add);
    }

    private int compare(Cursor a, Cursor b) {
        int byKeys = order.compare(a.keys, a.row, b.keys, b.row, 0);
        return byKeys != 0 ? byKeys : a.input - b.input;
    }

    /** Takes batches from the inputs that must give one. Returns false if one of them cannot yet. */
    public boolean refill(IntPredicate isReady) {
        while (!awaited.isEmpty() && isReady.test(awaited.element())) {
            int input = awaited.remove();
            Batch batch = inputs.next(input);
            if (batch != null) {
                cursors.add(new Cursor(input, batch, order.keyColumns(batch)));
            }
        }
        return awaited.isEmpty();
    }

    /** After a refill that succeeded: the next rows, or null after the last. */
    public @Nullable Batch next() {
        for (FlatColumn column : output) {
            column.clear();
        }
        int size = 0;
        while (size < batchRows && awaited.isEmpty() && !cursors.isEmpty()) {
            size += copyRun(cursors.remove(), batchRows - size);
        }
        return size == 0 ? null : new Batch(output, size);
    }

    /** Copies the rows that come before those of every other cursor. */
    private int copyRun(Cursor least, int room) {
        Cursor rival = cursors.peek();
        int first = least.row;
        int end = Math.min(least.batch.size(), first + room);
        do {
            least.row++;
        } while (least.row < end && (rival == null || compare(least, rival) < 0));
        Rows.append(output, least.batch, null, first, least.row - first);
        if (least.row < least.batch.size()) {
            cursors.add(least);
        } else {
            awaited.add(least.input);
        }
        return least.row - first;
    }
}
