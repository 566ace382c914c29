package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;

/** A column to sort by. */
public record SortKey(Symbol column, boolean descending, boolean nullsFirst) implements Serializable {
    public static SortKey ascending(Symbol column) {
        return new SortKey(column, false, false);
    }

    static List<SortKey> map(List<SortKey> keys, UnaryOperator<Expression> change) {
        return Lists.map(keys, key -> new SortKey((Symbol) change.apply(key.column), key.descending, key.nullsFirst));
    }

    @Override
    public String toString() {
        return column
                + (descending ? " DESC" : "")
                + (nullsFirst == descending ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST");
    }
}
