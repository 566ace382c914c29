package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Computes a value for each output. A column that is passed on unchanged keeps its symbol. */
public record ProjectNode(PlanNode input, List<Symbol> outputs, List<Expression> values) implements UnaryNode {
    public static ProjectNode of(PlanNode input, Map<Symbol, ? extends Expression> assignments) {
        return new ProjectNode(input, List.copyOf(assignments.keySet()), List.copyOf(assignments.values()));
    }

    /** Exactly these columns of the input, in this order. */
    public static PlanNode keeping(PlanNode input, List<Symbol> columns) {
        return input.outputs().equals(columns) ? input : new ProjectNode(input, columns, List.copyOf(columns));
    }

    /** The input's columns, then some more. */
    public static PlanNode adding(PlanNode input, Map<Symbol, ? extends Expression> more) {
        if (more.isEmpty()) {
            return input;
        }
        List<Symbol> columns = input.outputs();
        return new ProjectNode(input, Lists.concat(columns, more.keySet()), Lists.concat(columns, more.values()));
    }

    public Map<Symbol, Expression> assignments() {
        return Lists.zip(outputs, values);
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new ProjectNode(inputChange.apply(input), outputs, Lists.map(values, expressionChange));
    }

    @Override
    public String describe() {
        return "Project "
                + Lists.map(
                        assignments().entrySet(),
                        entry -> entry.getKey()
                                        .toString()
                                        .equals(entry.getValue().toString())
                                ? entry.getKey()
                                : entry.getKey() + " := " + entry.getValue());
    }
}
