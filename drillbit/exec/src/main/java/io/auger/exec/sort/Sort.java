package io.auger.exec.sort;

import io.auger.exec.buffer.CollectingSink;
import io.auger.exec.buffer.Redealing;
import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.Partitions;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.SlicingReader;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.SortNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
            List<Chunk> chunks = sink.take();
            int forThreads =
                    (int) Math.min(MAX_RANGES, Chunk.rowsOf(chunks) / ((long) BATCHES_IN_A_RANGE * batchRows) + 1);
            ranges = new Partitions(
                    Math.max(forThreads, Partitions.countFor(PartSorter.costOf(chunks), memory)), layout, memory);
            if (ranges.count() == 1) {
                ranges.add(0, chunks);
                return List.of();
            }
            FlatColumn[] splitters = splitters(chunks);
            return Redealing.tasks(chunks, threads, statistics, () -> mover(splitters));
        };
    }

    private FlatColumn[] splitters(List<Chunk> chunks) {
        int count = ranges.count() * SAMPLES_PER_RANGE;
        FlatColumn[] sample = Rows.emptyColumns(layout);
        Random random = new Random(count);
        Batch chunk = Rows.NONE;
        for (int i = 0, current = -1; i < count; i++) {
            int number = (int) ((long) i * chunks.size() / count);
            chunk = number == current ? chunk : chunks.get(number).read();
            current = number;
            Rows.append(sample, chunk, null, random.nextInt(chunk.size()), 1);
        }
        Batch sampled = new Batch(sample, count);
        int[] sorted = order.sort(sampled);
        int[] chosen = IntStream.range(1, ranges.count())
                .map(range -> sorted[range * SAMPLES_PER_RANGE])
                .toArray();
        return order.keyColumns(new View().pick(sampled, chosen, chosen.length));
    }

    private Redealing.Mover mover(FlatColumn[] splitters) {
        Partitions.Dealer dealer = ranges.new Dealer();
        int[] rangeOfRow = new int[Rows.MAX];
        return new Redealing.Mover() {
            @Override
            public void deal(Batch batch) {
                FlatColumn[] keys = order.keyColumns(batch);
                for (int row = 0; row < batch.size(); row++) {
                    rangeOfRow[row] = rangeOf(keys, row, splitters);
                }
                dealer.deal(batch, rangeOfRow);
            }

            @Override
            public void finish() {
                dealer.finish();
            }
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
        PartSorter sorter = new PartSorter(layout, order, memory);
        return new SlicingReader(batchRows) {
            @Override
            public void open(int range) {
                sorter.start(ranges.take(range));
            }

            @Override
            protected @Nullable Batch nextOfAnySize() {
                return sorter.next();
            }

            @Override
            public void close() {
                sorter.release();
            }
        };
    }
}
