package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Drops rows that cannot be among the first {@code count}, so that a sort above it has little left to do.
 *
 * @param runtimeFilter the id under which the cut-off of the first key is offered to scans, or -1
 */
public record TopNode(PlanNode input, List<SortKey> keys, int count, int runtimeFilter) implements UnaryNode {
    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new TopNode(inputChange.apply(input), SortKey.map(keys, expressionChange), count, runtimeFilter);
    }

    @Override
    public String describe() {
        return "Top " + count + " " + keys;
    }
}
