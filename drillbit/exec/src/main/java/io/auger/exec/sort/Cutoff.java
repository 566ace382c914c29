package io.auger.exec.sort;

import static java.util.Objects.requireNonNull;

import io.auger.exec.expression.Comparisons;
import io.auger.exec.expression.Condition;
import io.auger.exec.rows.Rows;
import io.auger.exec.scan.RuntimeFilter;
import io.auger.plan.expression.Operator;
import io.auger.plan.node.SortKey;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.RowFilter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of the first sort key that a row must reach to be among the top rows. All threads tighten it. */
public final class Cutoff implements RuntimeFilter {
    private final SortKey key;
    private volatile @Nullable FlatColumn bound;

    public Cutoff(SortKey key) {
        this.key = key;
    }

    synchronized void offer(FlatColumn column, int row) {
        FlatColumn current = bound;
        if (!column.isNull(row) && (current == null || RowOrder.compare(key, column, row, current, 0) < 0)) {
            FlatColumn tighter = column.newEmpty();
            tighter.append(column, row, 1);
            bound = tighter;
        }
    }

    @Override
    public boolean tightens() {
        return true;
    }

    @Override
    public Condition newCondition() {
        int[] beaten = new int[Rows.MAX];
        return (batch, out) -> {
            FlatColumn current = bound;
            int size = batch.size();
            if (current == null) {
                Rows.fillRange(out, 0, size);
                return size;
            }
            FlatColumn column = batch.column(0).flat();
            if (key.nullsFirst() && column.nulls() != null) {
                int count = Comparisons.select(
                        column, key.descending() ? Operator.LESS : Operator.GREATER, current, size, beaten);
                return Rows.remove(Rows.fillRange(out, 0, size), size, beaten, count);
            }
            return Comparisons.select(
                    column, key.descending() ? Operator.GREATER_OR_EQUAL : Operator.LESS_OR_EQUAL, current, size, out);
        };
    }

    @Override
    public List<RowFilter> asRowFilters(RowFilter.Operand column, int maxListedKeys) {
        FlatColumn current = bound;
        if (current == null || key.column().type().kind().isNested()) {
            return List.of();
        }
        RowFilter reaches = new RowFilter.Compare(
                column,
                key.descending() ? RowFilter.Relation.GREATER_OR_EQUAL : RowFilter.Relation.LESS_OR_EQUAL,
                requireNonNull(Values.get(key.column().type(), current, 0)));
        return List.of(
                key.nullsFirst()
                        ? new RowFilter.AnyOf(List.of(reaches, new RowFilter.IsNull(column, false)))
                        : reaches);
    }
}
