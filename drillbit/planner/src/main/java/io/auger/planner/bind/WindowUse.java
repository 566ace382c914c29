package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ValuesNode;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.planner.typing.Projection;
import io.auger.sdk.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** A window function as the SQL has it, over any expressions. */
record WindowUse(
        SqlNode node,
        String name,
        Type type,
        WindowCall.Form form,
        List<Expression> arguments,
        @Nullable AggregateUse aggregate,
        boolean ignoresNulls,
        List<Expression> partitionBy,
        List<OrderItem> orderBy,
        Edge start,
        Edge end,
        WindowCall.Exclusion exclusion) {
    /** @param keyAndLimit for a bound by value, the two expressions of {@link WindowCall.Bound}; otherwise none */
    record Edge(WindowCall.Unit unit, long offset, List<Expression> keyAndLimit) {
        WindowCall.Bound over(Function<Expression, Symbol> column) {
            return keyAndLimit.isEmpty()
                    ? new WindowCall.Bound(unit, offset, null, null)
                    : new WindowCall.Bound(
                            unit, offset, column.apply(keyAndLimit.get(0)), column.apply(keyAndLimit.get(1)));
        }
    }

    List<Expression> inputs() {
        return Stream.of(
                        aggregate == null ? arguments : aggregate.inputs(),
                        partitionBy,
                        Lists.map(orderBy, OrderItem::value),
                        start.keyAndLimit,
                        end.keyAndLimit)
                .<Expression>flatMap(List::stream)
                .toList();
    }

    /** A node for each distinct partitioning and order among some functions. */
    static PlanNode plan(Projection projection, Map<Symbol, WindowUse> uses, UnaryOperator<Expression> rewrite) {
        Function<Expression, Symbol> column = value -> projection.column(rewrite.apply(value));
        Map<List<Object>, WindowNode> nodes = new LinkedHashMap<>();
        uses.forEach((output, use) -> {
            AggregateUse aggregate = use.aggregate;
            WindowCall call = new WindowCall(
                    output,
                    use.form,
                    Lists.map(use.arguments, value -> projection.columnOrLiteral(rewrite.apply(value))),
                    aggregate == null ? null : aggregate.call().function(),
                    aggregate == null || aggregate.filter() == null ? null : column.apply(aggregate.filter()),
                    aggregate != null && aggregate.distinct(),
                    use.ignoresNulls,
                    new WindowCall.Frame(use.start.over(column), use.end.over(column), use.exclusion));
            WindowNode node = new WindowNode(
                    ValuesNode.UNIT,
                    Lists.map(use.partitionBy, column),
                    Lists.map(use.orderBy, key -> key.on(column.apply(key.value()))),
                    List.of(call));
            nodes.merge(
                    List.of(use.partitionBy, Lists.map(use.orderBy, OrderItem::identity)),
                    node,
                    (known, more) -> new WindowNode(
                            known.input(),
                            known.partitionBy(),
                            known.orderBy(),
                            Lists.concat(known.calls(), more.calls())));
        });
        PlanNode plan = projection.plan();
        for (WindowNode node : nodes.values()) {
            plan = new WindowNode(plan, node.partitionBy(), node.orderBy(), node.calls());
        }
        return plan;
    }
}
