package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import java.util.function.UnaryOperator;

/** Skips the first rows, and ends after some more. */
public record LimitNode(PlanNode input, long offset, long count) implements UnaryNode {
    public static final long ALL = Long.MAX_VALUE;

    /** How many input rows it can need. */
    public long end() {
        return count > ALL - offset ? ALL : offset + count;
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new LimitNode(inputChange.apply(input), offset, count);
    }

    @Override
    public String describe() {
        return "Limit " + (count == ALL ? "all" : count) + (offset == 0 ? "" : " offset " + offset);
    }
}
