package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import java.util.List;
import java.util.function.UnaryOperator;

/** Orders rows. Filters, projections, unnesting and limits above it keep the order. */
public record SortNode(PlanNode input, List<SortKey> keys) implements UnaryNode {
    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new SortNode(inputChange.apply(input), SortKey.map(keys, expressionChange));
    }

    @Override
    public String describe() {
        return "Sort " + keys;
    }
}
