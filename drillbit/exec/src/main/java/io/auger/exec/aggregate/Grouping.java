package io.auger.exec.aggregate;

import io.auger.exec.hash.GroupTable;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import java.util.ArrayList;
import java.util.List;

/** One thread's groups and their states, for any step of an aggregation. */
final class Grouping {
    // A state that is an object may keep its input, as ARRAY_AGG's does, and cannot be asked for its size.
    private static final int BYTES_KEPT_OF_A_ROW = 32;

    private final AggregateNode node;
    private final boolean hasObjectStates;
    private final MemoryAccount memory;
    private final int[] keyColumns;
    private final GroupTable table;
    private final List<Part> parts = new ArrayList<>();
    private final int[] groups = new int[Rows.MAX];
    private long reserved;
    private long bytesWhenCleared;
    private long objectInputBytes;

    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    private record Part(Accumulator accumulator, int[] arguments, int mask, int state, FlatColumn output) {}

    Grouping(AggregateNode node, Kernels kernels, MemoryAccount memory) {
        this.node = node;
        this.memory = memory;
        List<Symbol> layout = node.input().outputs();
        keyColumns = Rows.indexesOf(node.keys(), layout);
        table = new GroupTable(node.keys());
        for (AggregateNode.Measure measure : node.measures()) {
            parts.add(new Part(
                    new Accumulator(kernels, measure.call()),
                    Accumulator.positionsOf(measure.call().operands(), layout),
                    measure.mask() == null ? -1 : layout.indexOf(measure.mask()),
                    measure.state() == null ? -1 : layout.indexOf(measure.state()),
                    FlatColumn.of(measure.output().type())));
        }
        hasObjectStates = parts.stream().anyMatch(part -> part.accumulator.hasObjectStates());
    }

    int size() {
        return table.size();
    }

    void add(Batch batch) {
        table.assign(batch, keyColumns, groups);
        accumulate(batch, table.size());
        long bytes = table.retainedBytes();
        for (Part part : parts) {
            bytes += part.accumulator.retainedBytes();
        }
        reserved = memory.resize(reserved, bytes);
        objectInputBytes += hasObjectStates ? (long) batch.size() * BYTES_KEPT_OF_A_ROW : 0;
    }

    /** About how far the groups have made the memory grow since they were last cleared. */
    long bytesInUse() {
        return reserved - bytesWhenCleared + objectInputBytes;
    }

    /** How many rows of the last batch went to the first so many groups. */
    int rowsInFirst(int groupCount, int rows) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            count += (groups[row] - groupCount) >>> 31;
        }
        return count;
    }

    /** The output for a batch in which every row is taken for a group of its own. The table must be empty. */
    Batch ungrouped(Batch batch) {
        Rows.fillRange(groups, 0, batch.size());
        accumulate(batch, batch.size());
        Column[] columns = measures(0, batch.size());
        for (int key = 0; key < keyColumns.length; key++) {
            columns[key] = batch.column(keyColumns[key]);
        }
        parts.forEach(part -> part.accumulator.clear());
        return new Batch(columns, batch.size());
    }

    private void accumulate(Batch batch, int groupCount) {
        for (Part part : parts) {
            part.accumulator.grow(groupCount);
            if (part.state >= 0) {
                part.accumulator.merge(batch.column(part.state).flat(), batch.size(), groups);
            } else {
                part.accumulator.load(batch, part.arguments, part.mask);
                part.accumulator.add(0, batch.size(), groups);
            }
        }
    }

    /** The keys of some groups, then their states or results. */
    Batch output(int from, int count) {
        Column[] columns = measures(from, count);
        table.keys(from, count, columns);
        return new Batch(columns, count);
    }

    private Column[] measures(int from, int count) {
        Column[] columns = new Column[keyColumns.length + parts.size()];
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            part.accumulator.grow(from + count);
            if (node.step() == AggregateNode.Step.PARTIAL) {
                part.accumulator.save(from, count, part.output);
            } else {
                part.output.clear();
                part.accumulator.finish(from, count, part.output);
            }
            columns[keyColumns.length + i] = part.output;
        }
        return columns;
    }

    void clear() {
        bytesWhenCleared = reserved;
        objectInputBytes = 0;
        table.clear();
        parts.forEach(part -> part.accumulator.clear());
    }

    void release() {
        reserved = memory.resize(reserved, 0);
    }
}
