package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An aggregate as the SQL has it: over any expressions, and perhaps DISTINCT, filtered or ordered. */
record AggregateUse(
        Invocation call, boolean distinct, @Nullable Expression filter, List<OrderItem> order) {
    List<Expression> inputs() {
        return Lists.concat(
                Lists.concat(call.operands(), filter == null ? List.of() : List.of(filter)),
                Lists.map(order, OrderItem::value));
    }

    List<Object> orderIdentity() {
        return Lists.map(order, OrderItem::identity);
    }

    List<Object> identity() {
        return List.of(call, distinct, filter == null ? Literal.TRUE : filter, orderIdentity());
    }
}
