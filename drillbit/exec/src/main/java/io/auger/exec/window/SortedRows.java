package io.auger.exec.window;

import static java.util.Objects.requireNonNull;

import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Whole window partitions in order, or a slab of one, and where each row's partition, peers and frame lie. */
final class SortedRows {
    /**
     * What lies around a slab of one long partition.
     *
     * @param peersBefore those of the rows before that are peers of the slab's first row
     * @param groupsBefore the groups of peers before that row's
     */
    record Outside(long rowsBefore, long rowsAfter, long peersBefore, long peersAfter, long groupsBefore) {
        static final Outside NOTHING = new Outside(0, 0, 0, 0, 0);
    }

    private final WindowNode node;
    private final Outside outside;
    private final Batch batch;
    private final List<Symbol> layout;
    private final boolean[] opens;
    final Runs partitions;
    private @Nullable Runs peers;

    SortedRows(WindowNode node, Batch batch, Outside outside) {
        this.outside = outside;
        this.node = node;
        this.batch = batch;
        this.layout = node.input().outputs();
        this.opens = new boolean[batch.size()];
        if (opens.length > 0) {
            opens[0] = true;
        }
        this.partitions = splitBy(node.partitionBy());
    }

    private Runs splitBy(List<Symbol> keys) {
        for (Symbol key : keys) {
            FlatColumn column = column(key);
            for (int row = 1; row < opens.length; row++) {
                opens[row] = opens[row] || Ordering.compare(column, row, column, row - 1) != 0;
            }
        }
        return new Runs(opens);
    }

    Runs peers() {
        if (peers == null) {
            peers = splitBy(Lists.map(node.orderBy(), SortKey::column));
        }
        return peers;
    }

    /** A row's place in its partition, from 0. */
    long position(int row) {
        return outside.rowsBefore + row - partitions.start(row);
    }

    long partitionSize(int row) {
        return outside.rowsBefore + partitions.end(row) - partitions.start(row) + outside.rowsAfter;
    }

    /** The position of a row's first peer. */
    long firstPeer(int row) {
        int first = peers().start(row);
        return position(first) - (first == 0 ? outside.peersBefore : 0);
    }

    /** The position after a row's last peer. */
    long peerEnd(int row) {
        int end = peers().end(row);
        return position(end - 1) + 1 + (end == size() ? outside.peersAfter : 0);
    }

    /** How many groups of peers come before a row's own. */
    long groupsBefore(int row) {
        return outside.groupsBefore + peers().number(row) - peers().number(partitions.start(row));
    }

    int size() {
        return batch.size();
    }

    Batch batch() {
        return batch;
    }

    List<Symbol> layout() {
        return layout;
    }

    /** The values of a symbol, or of a literal for every row. */
    FlatColumn column(Expression value) {
        if (value instanceof Literal literal) {
            DictionaryColumn repeated = new DictionaryColumn();
            repeated.repeat(literal.toColumn(), DictionaryColumn.TRANSIENT, size());
            return repeated.flat();
        }
        return batch.column(layout.indexOf((Symbol) value)).flat();
    }

    /** For each row, the first row of its frame, or the one after the last. */
    int[] edges(WindowCall.Bound bound, boolean isEnd) {
        int[] edges = new int[size()];
        int past = isEnd ? 1 : 0;
        long offset = Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, bound.offset())) + past;
        Arrays.setAll(
                edges,
                switch (bound.unit()) {
                    case PARTITION -> isEnd ? partitions::end : partitions::start;
                    case ROWS -> row -> clamp(row + offset, partitions.start(row), partitions.end(row));
                    case GROUPS -> groupEdge(peers(), offset);
                    case VALUE ->
                        valueEdge(column(requireNonNull(bound.key())), column(requireNonNull(bound.limit())), past);
                });
        return edges;
    }

    private IntUnaryOperator groupEdge(Runs groups, long offset) {
        return row -> groups.startOfRun(clamp(
                groups.number(row) + offset,
                groups.number(partitions.start(row)),
                groups.number(partitions.end(row) - 1) + 1));
    }

    private IntUnaryOperator valueEdge(FlatColumn keys, FlatColumn limits, int past) {
        SortKey order = node.orderBy().get(0);
        return row -> {
            int low = partitions.start(row);
            int high = partitions.end(row);
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (RowOrder.compare(order, keys, middle, limits, row) < past) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        };
    }

    private static int clamp(long value, int low, int high) {
        return (int) Math.max(low, Math.min(high, value));
    }

    /** Whether a row of the current row's frame is left out of it. */
    boolean excludes(WindowCall.Exclusion exclusion, int current, int row) {
        return switch (exclusion) {
            case NO_OTHERS -> false;
            case CURRENT_ROW -> row == current;
            case GROUP -> peers().number(row) == peers().number(current);
            case TIES -> row != current && peers().number(row) == peers().number(current);
        };
    }
}
