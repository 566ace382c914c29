package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/** Constant rows. */
public record ValuesNode(List<Symbol> outputs, List<List<Literal>> rows) implements PlanNode {
    /** One row of no columns: what a SELECT without FROM reads. */
    public static final ValuesNode UNIT = new ValuesNode(List.of(), List.of(List.of()));

    public static ValuesNode empty(List<Symbol> outputs) {
        return new ValuesNode(outputs, List.of());
    }

    @Override
    public List<PlanNode> inputs() {
        return List.of();
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return this;
    }

    @Override
    public String describe() {
        return "Values " + outputs + " rows=" + rows.size();
    }
}
