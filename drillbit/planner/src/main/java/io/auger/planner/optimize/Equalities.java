package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** The classes of columns that some conditions make equal. */
final class Equalities {
    private final Map<Symbol, List<Symbol>> classes = new LinkedHashMap<>();

    Equalities(List<Expression> conditions) {
        for (Expression condition : conditions) {
            if (equatesColumns(condition)) {
                List<Symbol> first = classOf((Symbol) condition.operand(0));
                List<Symbol> merged = Lists.concat(
                        first, Lists.filter(classOf((Symbol) condition.operand(1)), column -> !first.contains(column)));
                merged.forEach(column -> classes.put(column, merged));
            }
        }
    }

    static boolean equatesColumns(Expression condition) {
        return condition.is(Operator.EQUAL)
                && condition.operand(0) instanceof Symbol a
                && condition.operand(1) instanceof Symbol b
                && !a.equals(b);
    }

    List<Symbol> classOf(Symbol column) {
        return classes.getOrDefault(column, List.of(column));
    }

    List<List<Symbol>> classes() {
        return List.copyOf(new LinkedHashSet<>(classes.values()));
    }
}
