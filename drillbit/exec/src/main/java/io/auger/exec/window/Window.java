package io.auger.exec.window;

import io.auger.exec.buffer.HashPartitionSink;
import io.auger.exec.kernel.Kernels;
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
        List<Symbol> layout = node.input().outputs();
        List<SortKey> keys = Lists.concat(Lists.map(node.partitionBy(), SortKey::ascending), node.orderBy());
        PartSorter sorter = new PartSorter(layout, new RowOrder(keys, layout), memory);
        WholePartitions partitions = new WholePartitions(node, memory);
        return new SlicingReader(batchRows) {
            @Override
            public void open(int part) {
                sorter.start(input.take(part));
            }

            @Override
            protected @Nullable Batch nextOfAnySize() {
                Batch rows = sorter.next();
                if (rows == null && partitions.hasRows()) {
                    rows = partitions.finish();
                } else if (rows != null && rows.size() > 0 && !sorter.isWhole()) {
                    rows = partitions.add(rows);
                }
                return rows == null || rows.size() == 0 ? rows : compute(rows);
            }

            @Override
            public void close() {
                sorter.release();
                partitions.release();
            }
        };
    }

    private Batch compute(Batch sorted) {
        SortedRows rows = new SortedRows(node, sorted);
        Column[] columns = Rows.widen(sorted, node.calls().size());
        for (int i = 0; i < node.calls().size(); i++) {
            WindowCall call = node.calls().get(i);
            columns[sorted.width() + i] = switch (call.form()) {
                case ROW_NUMBER, RANK, DENSE_RANK, NTILE -> Ranking.integers(call, rows);
                case PERCENT_RANK, CUME_DIST -> Ranking.fractions(call, rows);
                case LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE -> new Navigation(call, rows).compute();
                case AGGREGATE -> new FrameAggregation(call, rows, kernels).compute();
            };
        }
        return new Batch(columns, sorted.size());
    }
}
