package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rows that are computed once for all nodes with this id. The outputs are the input's, by position. */
public record SharedNode(int id, PlanNode input, List<Symbol> outputs) implements UnaryNode {
    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new SharedNode(id, inputChange.apply(input), outputs);
    }

    @Override
    public String describe() {
        return "Shared #" + id + " " + outputs;
    }
}
