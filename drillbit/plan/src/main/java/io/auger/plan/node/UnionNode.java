package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of each input in turn.
 *
 * @param columns for each input, the symbol that supplies each output
 */
public record UnionNode(List<PlanNode> inputs, List<List<Symbol>> columns, List<Symbol> outputs) implements PlanNode {
    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new UnionNode(
                Lists.map(inputs, inputChange),
                Lists.map(columns, symbols -> Lists.mapSymbols(symbols, expressionChange)),
                outputs);
    }

    @Override
    public String describe() {
        return "Union " + outputs;
    }
}
