package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import java.util.Collection;
import java.util.function.UnaryOperator;

/** Keeps the rows for which a condition is true. */
public record FilterNode(PlanNode input, Expression condition) implements UnaryNode {
    /** The input itself if there are no conditions. */
    public static PlanNode of(PlanNode input, Collection<Expression> conditions) {
        Expression condition = Expressions.and(conditions);
        return condition.equals(Literal.TRUE) ? input : new FilterNode(input, condition);
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new FilterNode(inputChange.apply(input), expressionChange.apply(condition));
    }

    @Override
    public String describe() {
        return "Filter " + condition;
    }
}
