package io.auger.exec.exchange;

import io.auger.arrow.BatchDecoder;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.Sleepers;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The batches that have arrived from each sender. Workers decode them, so that the network's threads stay free. */
final class Inbox {
    private record Parcel(int sender, int bytes, Function<BatchDecoder, Batch> unpack) {}

    private final PostOffice post;
    private final int mailbox;
    private final List<Deque<Parcel>> queues = new ArrayList<>();
    private final BitSet ended = new BitSet();
    private final int[] creditOwed;
    private final Sleepers sleepers = new Sleepers();
    private int waiting;
    private int nextSender;
    private boolean isClosed;

    Inbox(PostOffice post, int mailbox, int senders) {
        this.post = post;
        this.mailbox = mailbox;
        this.creditOwed = new int[senders];
        for (int i = 0; i < senders; i++) {
            queues.add(new ArrayDeque<>());
        }
    }

    int senders() {
        return queues.size();
    }

    synchronized void add(int sender, int bytes, Function<BatchDecoder, Batch> unpack) {
        if (!isClosed) {
            queues.get(sender).add(new Parcel(sender, bytes, unpack));
            waiting++;
            sleepers.wakeAll();
        }
    }

    synchronized void end(int sender) {
        ended.set(sender);
        sleepers.wakeAll();
    }

    /** Whether a sender's next batch, or its end, has arrived. */
    synchronized boolean hasNews(int sender, Runnable wake) {
        return sleepers.unless(!queues.get(sender).isEmpty() || ended.get(sender), wake);
    }

    /** A sender's next batch, if there is one. */
    @Nullable
    Batch take(int sender, BatchDecoder decoder) {
        Parcel parcel;
        int credit = 0;
        synchronized (this) {
            parcel = queues.get(sender).poll();
            if (parcel == null) {
                return null;
            }
            waiting--;
            creditOwed[sender] += parcel.bytes;
            if (creditOwed[sender] >= Exchange.WINDOW_BYTES / 4) {
                credit = creditOwed[sender];
                creditOwed[sender] = 0;
            }
        }
        if (credit > 0) {
            post.send(sender, new Message.Credit(mailbox, credit));
        }
        return parcel.unpack.apply(decoder);
    }

    /** Tells those who are still sending to stop. */
    void close() {
        BitSet sending = new BitSet();
        synchronized (this) {
            sending.set(0, isClosed ? 0 : senders());
            sending.andNot(ended);
            isClosed = true;
            queues.forEach(Deque::clear);
            waiting = 0;
            sleepers.wakeAll();
        }
        sending.stream().forEach(sender -> post.send(sender, new Message.Enough(mailbox)));
    }

    private synchronized boolean isExhausted() {
        return isClosed || (waiting == 0 && ended.cardinality() == senders());
    }

    /** The sender whose turn it is among those with a batch waiting, or -1. */
    private synchronized int nextWithBatch() {
        while (waiting > 0) {
            nextSender = (nextSender + 1) % senders();
            if (!queues.get(nextSender).isEmpty()) {
                return nextSender;
            }
        }
        return -1;
    }

    /** Reads batches as they come. Several threads may have such a reader. */
    Source.Reader newReader(BatchDecoder decoder) {
        return new Source.Reader() {
            @Override
            public void open(int morsel) {}

            @Override
            public boolean isReady(Runnable wake) {
                synchronized (Inbox.this) {
                    return sleepers.unless(waiting > 0 || isExhausted(), wake);
                }
            }

            @Override
            public @Nullable Batch next() {
                int sender = nextWithBatch();
                Batch batch = sender < 0 ? null : take(sender, decoder);
                return (batch != null || isExhausted()) ? batch : Rows.NONE;
            }

            @Override
            public void close() {
                Inbox.this.close();
            }
        };
    }
}
