package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.SortKey;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;

/** A key of an ORDER BY. NULL is the greatest value unless the key says otherwise. */
record OrderItem(SqlNode node, Expression value, boolean descending, boolean nullsFirst) {
    static OrderItem of(SqlNode key, Function<SqlNode, Expression> binder) {
        boolean placesNulls = key.getKind() == SqlKind.NULLS_FIRST || key.getKind() == SqlKind.NULLS_LAST;
        SqlNode directed = placesNulls ? ((SqlCall) key).operand(0) : key;
        boolean descending = directed.getKind() == SqlKind.DESCENDING;
        SqlNode node = descending ? ((SqlCall) directed).operand(0) : directed;
        return new OrderItem(
                node, binder.apply(node), descending, placesNulls ? key.getKind() == SqlKind.NULLS_FIRST : descending);
    }

    SortKey on(Symbol column) {
        return new SortKey(column, descending, nullsFirst);
    }

    /** The same for keys that order alike, wherever they were written. */
    List<Object> identity() {
        return List.of(value, descending, nullsFirst);
    }
}
