package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the expressions that a node needs as columns, and puts a projection for them on its input. */
public final class Projection {
    private final PlanNode input;
    private final Set<Symbol> available;
    private final Symbols symbols;
    private final Map<Expression, Symbol> added = new LinkedHashMap<>();

    public Projection(PlanNode input, Symbols symbols) {
        this.input = input;
        this.available = new HashSet<>(input.outputs());
        this.symbols = symbols;
    }

    public Symbol column(Expression value) {
        return value instanceof Symbol symbol && available.contains(symbol)
                ? symbol
                : added.computeIfAbsent(value, symbols::like);
    }

    public Expression columnOrLiteral(Expression value) {
        return value instanceof Literal ? value : column(value);
    }

    public PlanNode plan() {
        return ProjectNode.adding(input, Lists.zip(List.copyOf(added.values()), List.copyOf(added.keySet())));
    }
}
