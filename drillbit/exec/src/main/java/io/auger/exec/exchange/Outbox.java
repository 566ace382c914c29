package io.auger.exec.exchange;

import io.auger.arrow.ArrowMessage;
import io.auger.arrow.BatchEncoder;
import io.auger.exec.hash.HashSpread;
import io.auger.exec.peer.Message;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Sleepers;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.RowsByPart;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Packs rows into batches for their receivers, and holds the writers back while any receiver is too far behind. */
final class Outbox implements Sink {
    // So that batches with next to no bytes cannot pile up.
    private static final int LEAST_BYTES_OF_A_BATCH = 256;

    private final Exchange exchange;
    private final OperatorStatistics statistics;
    private final int batchRows;
    private final long[] bytesAhead;
    private final BitSet dropped = new BitSet();
    private final BitSet endedMorsels = new BitSet();
    private final Sleepers sleepers = new Sleepers();
    private volatile boolean isSatisfied;

    Outbox(Exchange exchange, OperatorStatistics statistics, int batchRows) {
        this.exchange = exchange;
        this.statistics = statistics;
        this.batchRows = batchRows;
        this.bytesAhead = new long
                [exchange.node.route().endsAtForeman()
                        ? 1
                        : exchange.post.peers().count()];
    }

    synchronized void credit(int receiver, int bytes) {
        bytesAhead[receiver] -= bytes;
        sleepers.wakeAll();
    }

    /** Sends nothing more to a receiver. */
    synchronized void drop(int receiver) {
        dropped.set(receiver);
        bytesAhead[receiver] = 0;
        isSatisfied = dropped.cardinality() == bytesAhead.length;
        sleepers.wakeAll();
    }

    void end() {
        for (int receiver = 0; receiver < bytesAhead.length; receiver++) {
            exchange.post.send(receiver, new Message.End(exchange.mailbox));
        }
    }

    @Override
    public boolean isSatisfied() {
        return isSatisfied;
    }

    @Override
    public Writer newWriter() {
        return switch (exchange.node.route()) {
            case HASH -> new DealingWriter();
            case MERGE -> new OrderedWriter();
            case GATHER, BROADCAST -> new PlainWriter();
        };
    }

    private synchronized boolean hasRoom(Runnable wake) {
        boolean hasRoom = true;
        for (long bytes : bytesAhead) {
            hasRoom &= bytes < Exchange.WINDOW_BYTES;
        }
        return sleepers.unless(hasRoom, wake);
    }

    /** Returns false if the receiver wants no more. */
    private synchronized boolean charge(int receiver, int bytes) {
        bytesAhead[receiver] += dropped.get(receiver) ? 0 : bytes;
        return !dropped.get(receiver);
    }

    /** One thread's unsent rows for some receivers. */
    private final class Pending {
        private final int firstReceiver;
        private final int endReceiver;
        private final BatchEncoder encoder = new BatchEncoder(exchange.fields);
        private FlatColumn[] columns = Rows.emptyColumns(exchange.node.outputs());
        private int size;

        Pending(int firstReceiver, int endReceiver) {
            this.firstReceiver = firstReceiver;
            this.endReceiver = endReceiver;
        }

        /** @param rows as in {@link Rows#append} */
        void add(Batch batch, int @Nullable [] rows, int from, int count) {
            if (size + count > batchRows) {
                send();
            }
            Rows.append(columns, batch, rows, from, count);
            size += count;
        }

        void send() {
            if (size == 0) {
                return;
            }
            Batch batch = new Batch(columns, size);
            int bytes = (int) Math.min(Exchange.WINDOW_BYTES, batch.retainedBytes() + LEAST_BYTES_OF_A_BATCH);
            int self = exchange.post.peers().self();
            ArrowMessage encoded = null;
            for (int receiver = firstReceiver; receiver < endReceiver; receiver++) {
                if (receiver != self && charge(receiver, bytes)) {
                    encoded = encoded == null ? encoder.encode(batch) : encoded;
                    statistics.addBytesSent(encoded.byteCount());
                    exchange.post.send(receiver, new Message.Rows(exchange.mailbox, bytes, encoded));
                }
            }
            size = 0;
            if (self >= firstReceiver && self < endReceiver && charge(self, bytes)) {
                columns = Rows.emptyLike(columns);
                exchange.inbox.add(self, bytes, decoder -> batch);
            } else {
                Arrays.stream(columns).forEach(FlatColumn::clear);
            }
        }
    }

    /** Sends every row to every receiver. */
    private class PlainWriter implements Writer {
        final Pending pending = new Pending(0, bytesAhead.length);

        @Override
        public boolean isReady(Runnable wake) {
            return hasRoom(wake);
        }

        @Override
        public void add(Batch batch) {
            pending.add(batch, null, 0, batch.size());
        }

        @Override
        public void endMorsel() {
            // A few rows may be all that a limit is waiting for.
            if (exchange.node.route().endsAtForeman()) {
                pending.send();
            }
        }

        @Override
        public void finish() {
            pending.send();
        }
    }

    /** Sends in the order of the morsels. A later one gets as far as its first batch, by when it has been sorted. */
    private final class OrderedWriter extends PlainWriter {
        private int morsel;

        @Override
        public void beginMorsel(int number) {
            morsel = number;
        }

        @Override
        public boolean isReady(Runnable wake) {
            synchronized (Outbox.this) {
                if (!sleepers.unless(pending.size == 0 || endedMorsels.nextClearBit(0) == morsel, wake)) {
                    return false;
                }
            }
            pending.send();
            return hasRoom(wake);
        }

        @Override
        public void endMorsel() {
            synchronized (Outbox.this) {
                endedMorsels.set(morsel);
                sleepers.wakeAll();
            }
        }
    }

    /** Sends each row to the receiver that its keys choose. */
    private final class DealingWriter implements Writer {
        private final HashSpread spread = new HashSpread(
                exchange.node.keys(), exchange.node.outputs(), bytesAhead.length, HashSpread.Use.DRILLBIT);
        private final Pending[] pending = new Pending[bytesAhead.length];

        private final RowsByPart byReceiver = new RowsByPart(pending.length);

        DealingWriter() {
            Arrays.setAll(pending, receiver -> new Pending(receiver, receiver + 1));
        }

        @Override
        public boolean isReady(Runnable wake) {
            return hasRoom(wake);
        }

        @Override
        public void add(Batch batch) {
            byReceiver.sort(spread.partsOf(batch), batch.size());
            for (int i = 0; i < pending.length; i++) {
                pending[i].add(batch, byReceiver.rows(), byReceiver.start(i), byReceiver.count(i));
            }
        }

        @Override
        public void finish() {
            Arrays.stream(pending).forEach(Pending::send);
        }
    }
}
