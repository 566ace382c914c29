package io.auger.exec.window;

import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.rows.View;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Regroups sorted rows so that no window partition is divided. */
final class WholePartitions {
    /** One partition of any length, or several that came in one batch. */
    record Group(List<Chunk> chunks, boolean isOnePartition) {}

    private final List<Symbol> layout;
    private final RowOrder byPartition;
    private final MemoryAccount memory;
    private final Deque<Group> complete = new ArrayDeque<>();
    private Chunks open;
    private FlatColumn[] openKeys = {};

    WholePartitions(WindowNode node, MemoryAccount memory) {
        this.layout = node.input().outputs();
        this.byPartition = new RowOrder(Lists.map(node.partitionBy(), SortKey::ascending), layout);
        this.memory = memory;
        this.open = new Chunks(layout, memory);
    }

    void add(Batch sorted) {
        int size = sorted.size();
        FlatColumn[] keys = size == 0 ? openKeys : byPartition.keyColumns(sorted);
        int continuing = 0;
        while (open.rowCount() > 0 && continuing < size && byPartition.compare(keys, continuing, openKeys, 0, 0) == 0) {
            continuing++;
        }
        open.append(View.range(sorted, 0, continuing));
        if (continuing == size) {
            return;
        }
        end();
        int lastStart = size - 1;
        while (lastStart > continuing && byPartition.compare(keys, lastStart - 1, keys, size - 1, 0) == 0) {
            lastStart--;
        }
        open.append(View.range(sorted, continuing, lastStart));
        closeGroup(false);
        open.append(View.range(sorted, lastStart, size));
        openKeys = byPartition.keyColumns(View.range(sorted, size - 1, size).copy());
    }

    /** Completes the open partition. Returns false if there was none. */
    boolean end() {
        return closeGroup(true);
    }

    @Nullable
    Group poll() {
        return complete.poll();
    }

    private boolean closeGroup(boolean isOnePartition) {
        if (open.rowCount() == 0) {
            return false;
        }
        complete.add(new Group(open.finish(), isOnePartition));
        open = new Chunks(layout, memory);
        return true;
    }
}
