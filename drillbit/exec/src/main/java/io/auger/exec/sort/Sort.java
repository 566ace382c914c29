package io.auger.exec.sort;

import io.auger.exec.buffer.CollectingSink;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.Partitions;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.pipeline.Task;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.SortNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals the rows into ranges of the sort order, by splitters from a sample. Each range is then a morsel, sorted on its own. */
public final class Sort implements Source {
    private static final int BATCHES_IN_A_RANGE = 24;
    private static final int MAX_RANGES = 256;
    private static final int SAMPLES_PER_RANGE = 32;

    private final List<Symbol> layout;
    private final RowOrder order;
    private final MemoryAccount memory;
    private final int batchRows;
    private final CollectingSink sink;
    private Partitions ranges;

    public Sort(SortNode node, MemoryAccount memory, int batchRows) {
        this.layout = node.outputs();
        this.order = new RowOrder(node.keys(), layout);
        this.memory = memory;
        this.batchRows = batchRows;
        this.sink = new CollectingSink(layout, memory);
        this.ranges = new Partitions(0, layout, memory);
    }

    public Sink sink() {
        return sink;
    }

    /** What has to run between the last row in and the first row out. */
    public Stage dealingStage(OperatorStatistics statistics) {
        return threads -> {
            List<Batch> chunks = sink.take();
            long rowCount = chunks.stream().mapToLong(Batch::size).sum();
            ranges = new Partitions(
                    (int) Math.min(MAX_RANGES, rowCount / ((long) BATCHES_IN_A_RANGE * batchRows) + 1), layout, memory);
            if (ranges.count() == 1) {
                ranges.add(0, chunks);
                return List.of();
            }
            FlatColumn[] splitters = splitters(chunks);
            Queue<Batch> undealt = new ConcurrentLinkedQueue<>(chunks);
            return Stream.generate(() -> dealer(undealt, splitters, statistics))
                    .limit(Math.min(threads, chunks.size()))
                    .toList();
        };
    }

    private FlatColumn[] splitters(List<Batch> chunks) {
        int count = ranges.count() * SAMPLES_PER_RANGE;
        FlatColumn[] sample = Rows.emptyColumns(layout);
        Random random = new Random(count);
        for (int i = 0; i < count; i++) {
            Batch chunk = chunks.get((int) ((long) i * chunks.size() / count));
            int row = random.nextInt(chunk.size());
            for (int column = 0; column < sample.length; column++) {
                sample[column].append(chunk.column(column), row, 1);
            }
        }
        Batch sampled = new Batch(sample, count);
        int[] sorted = order.sort(sampled);
        int[] chosen = IntStream.range(1, ranges.count())
                .map(range -> sorted[range * SAMPLES_PER_RANGE])
                .toArray();
        return order.keyColumns(new View().pick(sampled, chosen, chosen.length));
    }

    private Task dealer(Queue<Batch> undealt, FlatColumn[] splitters, OperatorStatistics statistics) {
        Partitions.Dealer dealer = ranges.new Dealer();
        int[] rangeOfRow = new int[Rows.MAX];
        return (deadline, wake) -> {
            long began = System.nanoTime();
            Batch chunk = undealt.poll();
            if (chunk == null) {
                dealer.finish();
                return Task.Outcome.DONE;
            }
            FlatColumn[] keys = order.keyColumns(chunk);
            for (int row = 0; row < chunk.size(); row++) {
                rangeOfRow[row] = rangeOf(keys, row, splitters);
            }
            dealer.deal(chunk, rangeOfRow);
            memory.change(-chunk.retainedBytes());
            statistics.add(0, System.nanoTime() - began);
            return Task.Outcome.OUT_OF_TIME;
        };
    }

    private int rangeOf(FlatColumn[] keys, int row, FlatColumn[] splitters) {
        int low = 0;
        int high = ranges.count() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.compare(keys, row, splitters, middle, 0) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    @Override
    public int morselCount() {
        return ranges.count();
    }

    @Override
    public Reader newReader() {
        return new SortedPartReader(ranges::take, layout, order, memory, batchRows, UnaryOperator.identity());
    }
}
