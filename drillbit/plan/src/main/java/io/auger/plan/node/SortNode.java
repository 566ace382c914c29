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

    /** Whether a node's rows come in an order that the query asked for. */
    public static boolean isSorted(PlanNode node) {
        boolean keepsOrder = node instanceof ProjectNode
                || node instanceof FilterNode
                || node instanceof UnnestNode
                || node instanceof LimitNode;
        return node instanceof SortNode || (keepsOrder && isSorted(node.inputs().get(0)));
    }
}
