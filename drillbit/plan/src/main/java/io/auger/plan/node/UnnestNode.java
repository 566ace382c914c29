package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Repeats each row for the elements of its list.
 *
 * @param position the element's place, counted from 1
 * @param keepsEmpty whether a row with no elements comes out once, with NULLs
 */
public record UnnestNode(PlanNode input, Symbol list, Symbol element, Symbol position, boolean keepsEmpty)
        implements UnaryNode {
    @Override
    public List<Symbol> outputs() {
        return Lists.concat(input.outputs(), List.of(element, position));
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new UnnestNode(
                inputChange.apply(input), (Symbol) expressionChange.apply(list), element, position, keepsEmpty);
    }

    @Override
    public String describe() {
        return "Unnest " + list;
    }
}
