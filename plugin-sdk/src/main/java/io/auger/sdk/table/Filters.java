package io.auger.sdk.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Carries filters from one request over to another whose columns differ. */
public final class Filters {
    private Filters() {}

    /**
     * Filters that pass at least the rows that the given ones do.
     *
     * @param position an operand's new column, or -1 if conditions on it cannot be kept
     */
    public static List<RowFilter> moved(List<RowFilter> filters, ToIntFunction<RowFilter.Operand> position) {
        List<RowFilter> kept = new ArrayList<>();
        for (RowFilter filter : filters) {
            RowFilter moved = moved(filter, position);
            if (moved != null) {
                kept.add(moved);
            }
        }
        return kept;
    }

    private static @Nullable RowFilter moved(RowFilter filter, ToIntFunction<RowFilter.Operand> position) {
        if (filter instanceof RowFilter.AllOf all) {
            return new RowFilter.AllOf(moved(all.filters(), position));
        }
        if (filter instanceof RowFilter.AnyOf any) {
            List<RowFilter> kept = moved(any.filters(), position);
            return kept.size() == any.filters().size() ? new RowFilter.AnyOf(kept) : null;
        }
        if (filter instanceof RowFilter.Compare compare) {
            return on(
                    compare.operand(), position, to -> new RowFilter.Compare(to, compare.relation(), compare.value()));
        }
        if (filter instanceof RowFilter.In in) {
            return on(in.operand(), position, to -> new RowFilter.In(to, in.values()));
        }
        RowFilter.IsNull test = (RowFilter.IsNull) filter;
        return on(test.operand(), position, to -> new RowFilter.IsNull(to, test.negated()));
    }

    private static @Nullable RowFilter on(
            RowFilter.Operand operand,
            ToIntFunction<RowFilter.Operand> position,
            Function<RowFilter.Operand, RowFilter> filter) {
        int column = position.applyAsInt(operand);
        return column < 0 ? null : filter.apply(new RowFilter.Operand(column, operand.path()));
    }
}
