package io.auger.exec.window;

import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.exec.sort.PartSorter;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Regroups sorted rows into batches that end where a window's partition does. */
final class WholePartitions {
    private final List<Symbol> layout;
    private final RowOrder byPartition;
    private final MemoryAccount memory;
    private Chunks held;
    private FlatColumn @Nullable [] lastKeys;
    private long reserved;

    WholePartitions(WindowNode node, MemoryAccount memory) {
        this.layout = node.input().outputs();
        this.byPartition = new RowOrder(Lists.map(node.partitionBy(), SortKey::ascending), layout);
        this.memory = memory;
        this.held = new Chunks(layout, memory);
    }

    /** Takes the next rows, and returns the partitions that are then known to be complete, which may be none. */
    Batch add(Batch sorted) {
        FlatColumn[] keys = byPartition.keyColumns(sorted);
        int last = sorted.size() - 1;
        int border = last;
        while (border > 0 && byPartition.compare(keys, border - 1, keys, last, 0) == 0) {
            border--;
        }
        Batch complete = Rows.NONE;
        if (border > 0 || (lastKeys != null && byPartition.compare(lastKeys, 0, keys, 0, 0) != 0)) {
            held.append(View.range(sorted, 0, border));
            complete = finish();
        }
        held.append(View.range(sorted, border, sorted.size()));
        lastKeys = byPartition.keyColumns(View.range(sorted, last, last + 1).copy());
        return complete;
    }

    boolean hasRows() {
        return held.rowCount() > 0;
    }

    /** The rows that are left. */
    Batch finish() {
        List<Chunk> chunks = held.finish();
        held = new Chunks(layout, memory);
        lastKeys = null;
        reserved = memory.resize(reserved, PartSorter.costOf(chunks));
        return Chunks.concatenate(chunks, layout);
    }

    void release() {
        reserved = memory.resize(reserved, 0);
    }
}
