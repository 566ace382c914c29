package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/** Emits each input row once for each variant, as grouping sets and several DISTINCT aggregates need. */
public record ExpandNode(PlanNode input, List<Symbol> outputs, List<List<Expression>> variants) implements UnaryNode {
    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new ExpandNode(
                inputChange.apply(input),
                outputs,
                Lists.map(variants, variant -> Lists.map(variant, expressionChange)));
    }

    @Override
    public String describe() {
        return "Expand " + variants;
    }
}
