package io.auger.exec.buffer;

import io.auger.exec.memory.Chunk;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Sleepers;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.LimitNode;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts the output of parallel drivers back into the order of their morsels, and applies an offset and a limit. It is
 * either read while it fills, within a bound that makes drivers wait, or afterwards as another pipeline's source.
 */
public final class OrderedBuffer implements Sink {
    private static final int BATCHES_IN_A_MORSEL = 8;

    private final List<Symbol> layout;
    private final long offset;
    private final long end;
    private final long capacityBytes;
    private final OperatorStatistics statistics;
    private final Deque<Chunk> ordered = new ArrayDeque<>();
    private final Map<Long, Lane> lanes = new HashMap<>();
    private final Sleepers sleepers = new Sleepers();
    private long morselsAnnounced;
    private long pipelineStart;
    private long headMorsel;
    private long rowsOrdered;
    private long rowsAdded;
    private long bytes;
    private boolean isEnded;
    private volatile boolean isSatisfied;

    /** @param end the number of rows after which no more are wanted, the offset included */
    public OrderedBuffer(
            List<Symbol> layout, long offset, long end, long capacityBytes, OperatorStatistics statistics) {
        this.layout = layout;
        this.offset = offset;
        this.end = end;
        this.capacityBytes = capacityBytes;
        this.statistics = statistics;
        this.isSatisfied = end <= offset;
    }

    @Override
    public synchronized void beginPipeline(int morselCount) {
        pipelineStart = morselsAnnounced;
        morselsAnnounced += morselCount;
    }

    @Override
    public boolean isSatisfied() {
        return isSatisfied;
    }

    /** No more rows will come. */
    public synchronized void end() {
        isEnded = true;
        notifyAll();
    }

    /** Waits for the end, or until no more can be added before some are taken. */
    public synchronized void awaitFullOrEnded() throws InterruptedException {
        while (!isEnded && (bytes < capacityBytes || ordered.isEmpty())) {
            wait();
        }
    }

    /** Waits until there is a batch to take, or the end. */
    public synchronized void awaitBatchOrEnd() throws InterruptedException {
        while (!isEnded && ordered.isEmpty()) {
            wait();
        }
    }

    /** Waits for the next batch; null after the last. */
    public synchronized @Nullable Chunk take() throws InterruptedException {
        awaitBatchOrEnd();
        Chunk chunk = ordered.poll();
        if (chunk != null) {
            bytes -= chunk.bytes();
            sleepers.wakeAll();
        }
        return chunk;
    }

    /** The buffered rows, which may be read any number of times once all are in. */
    public Source asSource() {
        return new Source() {
            private List<Chunk> batches = List.of();

            @Override
            public int morselCount() {
                batches = List.copyOf(ordered);
                return (batches.size() + BATCHES_IN_A_MORSEL - 1) / BATCHES_IN_A_MORSEL;
            }

            @Override
            public Reader newReader() {
                return new Reader() {
                    private int next;
                    private int last;

                    @Override
                    public void open(int morsel) {
                        next = morsel * BATCHES_IN_A_MORSEL;
                        last = Math.min(batches.size(), next + BATCHES_IN_A_MORSEL);
                    }

                    @Override
                    public @Nullable Batch next() {
                        return next < last ? batches.get(next++).read() : null;
                    }
                };
            }
        };
    }

    @Override
    public Writer newWriter() {
        return new Writer() {
            private long morsel;

            @Override
            public void beginMorsel(int number) {
                morsel = pipelineStart + number;
            }

            @Override
            public void add(Batch batch) {
                arrive(morsel, Chunk.of(batch.copy(), layout, statistics.memory()));
            }

            @Override
            public void endMorsel() {
                complete(morsel);
            }

            @Override
            public boolean isReady(Runnable wake) {
                return admits(morsel, wake);
            }
        };
    }

    private synchronized boolean admits(long morsel, Runnable wake) {
        boolean hasRoom = bytes < capacityBytes;
        // Under a limit, the first morsel is often enough, so the others wait for it rather than read in vain.
        boolean mayBeNeeded = end == LimitNode.ALL || (headMorsel > 0 && rowsAdded < end);
        return sleepers.unless(
                isSatisfied || (morsel <= headMorsel ? hasRoom || ordered.isEmpty() : hasRoom && mayBeNeeded), wake);
    }

    private synchronized void arrive(long morsel, Chunk batch) {
        rowsAdded += batch.size();
        bytes += batch.bytes();
        if (morsel <= headMorsel) {
            release(batch);
        } else {
            laneOf(morsel).batches.add(batch);
        }
        notifyAll();
    }

    private synchronized void complete(long morsel) {
        laneOf(morsel).isComplete = true;
        while (laneOf(headMorsel).isComplete) {
            lanes.remove(headMorsel++);
            laneOf(headMorsel).batches.forEach(this::release);
            laneOf(headMorsel).batches.clear();
        }
        sleepers.wakeAll();
        notifyAll();
    }

    private void release(Chunk batch) {
        int from = (int) Math.max(0, Math.min(batch.size(), offset - rowsOrdered));
        int to = (int) Math.max(from, Math.min(batch.size(), end - rowsOrdered));
        rowsOrdered += batch.size();
        bytes -= batch.bytes();
        if (to == from) {
            batch.discard();
        } else {
            Chunk kept = to - from == batch.size()
                    ? batch
                    : Chunk.of(View.range(batch.take(), from, to).copy(), layout, statistics.memory());
            bytes += kept.bytes();
            ordered.add(kept);
            statistics.add(kept.size(), 0);
        }
        if (rowsOrdered >= end) {
            isSatisfied = true;
            sleepers.wakeAll();
        }
    }

    private Lane laneOf(long morsel) {
        return lanes.computeIfAbsent(morsel, key -> new Lane());
    }

    private static final class Lane {
        final List<Chunk> batches = new ArrayList<>();
        boolean isComplete;
    }
}
