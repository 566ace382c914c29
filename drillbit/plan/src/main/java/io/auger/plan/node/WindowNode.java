package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/** Adds a column for each of some window functions that share a partitioning and an order. */
public record WindowNode(PlanNode input, List<Symbol> partitionBy, List<SortKey> orderBy, List<WindowCall> calls)
        implements UnaryNode {
    @Override
    public List<Symbol> outputs() {
        return Lists.concat(input.outputs(), Lists.map(calls, WindowCall::output));
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new WindowNode(
                inputChange.apply(input),
                Lists.mapSymbols(partitionBy, expressionChange),
                SortKey.map(orderBy, expressionChange),
                Lists.map(calls, call -> call.map(expressionChange)));
    }

    @Override
    public String describe() {
        return "Window " + calls + " partition=" + partitionBy + " order=" + orderBy;
    }
}
