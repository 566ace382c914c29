package io.auger.plan.node;

import io.auger.plan.expression.Symbol;
import java.util.List;

/** A node with one input, whose columns it passes on unless it says otherwise. */
public interface UnaryNode extends PlanNode {
    PlanNode input();

    @Override
    default List<PlanNode> inputs() {
        return List.of(input());
    }

    @Override
    default List<Symbol> outputs() {
        return input().outputs();
    }
}
