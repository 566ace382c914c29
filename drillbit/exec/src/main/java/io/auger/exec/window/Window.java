package io.auger.exec.window;

import io.auger.exec.buffer.HashPartitionSink;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.SlicingReader;
import io.auger.exec.sort.PartSorter;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts each hash partition of the rows by the window's partition and order keys, and adds the functions' columns. */
public record Window(WindowNode node, HashPartitionSink input, Kernels kernels, MemoryAccount memory, int batchRows)
        implements Source {

    @Override
    public int morselCount() {
        return input.seal();
    }

    @Override
    public Reader newReader() {
        return new PartReader();
    }

    /** One function's column for sorted rows. */
    static Column compute(WindowCall call, SortedRows rows, Kernels kernels) {
        return switch (call.form()) {
            case ROW_NUMBER, RANK, DENSE_RANK, NTILE -> Ranking.integers(call, rows);
            case PERCENT_RANK, CUME_DIST -> Ranking.fractions(call, rows);
            case LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE -> new Navigation(call, rows).compute();
            case AGGREGATE -> new FrameAggregation(call, rows, kernels).compute();
        };
    }

    private final class PartReader extends SlicingReader {
        private final List<Symbol> layout = node.input().outputs();
        private final PartSorter sorter = new PartSorter(
                layout,
                new RowOrder(Lists.concat(Lists.map(node.partitionBy(), SortKey::ascending), node.orderBy()), layout),
                memory);
        private final WholePartitions partitions = new WholePartitions(node, memory);
        private @Nullable LongPartition longPartition;
        private long reserved;

        PartReader() {
            super(batchRows);
        }

        @Override
        public void open(int part) {
            sorter.start(input.take(part));
        }

        @Override
        protected @Nullable Batch nextOfAnySize() {
            Batch rows = longPartition == null ? null : longPartition.next();
            if (rows != null) {
                return rows;
            }
            longPartition = null;
            reserved = memory.resize(reserved, 0);
            WholePartitions.Group group = partitions.poll();
            if (group != null) {
                return begin(group);
            }
            rows = sorter.next();
            if (rows == null) {
                return partitions.end() ? Rows.NONE : null;
            }
            if (rows.size() > 0 && sorter.isWhole()) {
                return withFunctions(rows);
            }
            partitions.add(rows);
            return Rows.NONE;
        }

        private Batch begin(WholePartitions.Group group) {
            long cost = PartSorter.costOf(group.chunks());
            if (Chunks.fitOneBatch(group.chunks()) && memory.tryReserve(cost)) {
                reserved = cost;
            } else if (group.isOnePartition() && LongPartition.canCompute(node)) {
                reserved = memory.resize(0, Math.min(cost, memory.workingBytes()));
                longPartition = new LongPartition(node, group.chunks(), kernels, reserved);
                return Rows.NONE;
            } else {
                reserved = memory.resize(0, cost);
            }
            return withFunctions(Chunks.concatenate(group.chunks(), layout));
        }

        private Batch withFunctions(Batch sorted) {
            SortedRows rows = new SortedRows(node, sorted, SortedRows.Outside.NOTHING);
            Column[] columns = Rows.widen(sorted, node.calls().size());
            for (int i = 0; i < node.calls().size(); i++) {
                columns[sorted.width() + i] = compute(node.calls().get(i), rows, kernels);
            }
            return new Batch(columns, sorted.size());
        }

        @Override
        public void close() {
            sorter.release();
            reserved = memory.resize(reserved, 0);
        }
    }
}
