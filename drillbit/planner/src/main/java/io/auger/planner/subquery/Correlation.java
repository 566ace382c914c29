package io.auger.planner.subquery;

import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The symbols of enclosing queries that a plan reads. */
public final class Correlation {
    private Correlation() {}

    /** The symbols that some node reads and none of its inputs supplies. */
    public static Set<Symbol> freeSymbols(PlanNode plan) {
        Set<Symbol> free = new LinkedHashSet<>();
        plan.walk(node -> {
            Set<Symbol> read = new LinkedHashSet<>();
            node.expressions().forEach(expression -> Expressions.collectSymbols(expression, read));
            node.inputs().forEach(input -> input.outputs().forEach(read::remove));
            free.addAll(read);
        });
        return free;
    }

    /** The columns of {@code outer} that {@code inner} reads. */
    static List<Symbol> between(PlanNode outer, PlanNode inner) {
        return Lists.filter(freeSymbols(inner), new HashSet<>(outer.outputs())::contains);
    }
}
