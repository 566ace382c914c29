package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.TableWrite;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Hands rows to a plugin's writers, and gives one row with their number. Someone else commits them.
 *
 * @param ordered whether the rows must be stored in the order of the input
 */
public record WriteNode(PlanNode input, String plugin, TableWrite.Ticket ticket, boolean ordered) implements UnaryNode {
    @Override
    public List<Symbol> outputs() {
        return List.of(new Symbol(-1, "rows", Type.BIGINT));
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new WriteNode(inputChange.apply(input), plugin, ticket, ordered);
    }

    @Override
    public String describe() {
        return "Write to " + plugin;
    }
}
