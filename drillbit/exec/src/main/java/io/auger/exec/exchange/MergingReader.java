package io.auger.exec.exchange;

import io.auger.arrow.BatchDecoder;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.node.ExchangeNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Interleaves the sorted rows of all senders. */
final class MergingReader implements Source.Reader {
    private final Inbox inbox;
    private final BatchDecoder decoder;
    private final RowOrder order;
    private final FlatColumn[] output;
    private final int batchRows;
    private final PriorityQueue<Cursor> cursors = new PriorityQueue<>(this::compare);
    // No row can go out while one of these might still send an earlier one.
    private final Deque<Integer> awaited = new ArrayDeque<>();

    private static final class Cursor {
        final int sender;
        final Batch batch;
        final FlatColumn[] keys;
        int row;

        Cursor(int sender, Batch batch, FlatColumn[] keys) {
            this.sender = sender;
            this.batch = batch;
            this.keys = keys;
        }
    }

    MergingReader(Inbox inbox, ExchangeNode node, BatchDecoder decoder, int batchRows) {
        this.inbox = inbox;
        this.decoder = decoder;
        this.order = new RowOrder(node.order(), node.outputs());
        this.output = Rows.emptyColumns(node.outputs());
        this.batchRows = batchRows;
        IntStream.range(0, inbox.senders()).forEach(awaited::add);
    }

    private int compare(Cursor a, Cursor b) {
        return order.compare(a.keys, a.row, b.keys, b.row, 0);
    }

    @Override
    public void open(int morsel) {}

    @Override
    public boolean isReady(Runnable wake) {
        while (!awaited.isEmpty() && inbox.hasNews(awaited.element(), wake)) {
            int sender = awaited.remove();
            Batch batch = inbox.take(sender, decoder);
            if (batch != null) {
                cursors.add(new Cursor(sender, batch, order.keyColumns(batch)));
            }
        }
        return awaited.isEmpty();
    }

    @Override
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
        } while (least.row < end && (rival == null || compare(least, rival) <= 0));
        for (int i = 0; i < output.length; i++) {
            output[i].append(least.batch.column(i), first, least.row - first);
        }
        if (least.row < least.batch.size()) {
            cursors.add(least);
        } else {
            awaited.add(least.sender);
        }
        return least.row - first;
    }

    @Override
    public void close() {
        inbox.close();
    }
}
