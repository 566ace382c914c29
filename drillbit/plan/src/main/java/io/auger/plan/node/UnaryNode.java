package io.auger.plan.node;

import java.util.List;
import io.auger.plan.expression.Symbol;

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
