package io.auger.planner.bind;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.subquery.Correlation;
import io.auger.planner.subquery.SubqueryJoins;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/**
 * The parts of expressions that need plan nodes of their own: subqueries, window functions and FLATTEN. A symbol stands
 * in for each until a plan needs its value.
 */
final class Deferred {
    /** EXISTS if there is neither a value nor a condition, a scalar subquery if a value, and IN or ANY if a condition. */
    private record Subquery(
            SqlNode node,
            PlanNode plan,
            @Nullable Symbol value,
            @Nullable Expression condition) {}

    private final Context context;
    private final Typing typing;
    private final SubqueryJoins joins;
    private final Map<Symbol, Subquery> subqueries = new HashMap<>();
    private final Map<Symbol, WindowUse> windows = new HashMap<>();
    private final Map<Symbol, Expression> flattened = new HashMap<>();
    private UnaryOperator<Expression> rewrite = UnaryOperator.identity();

    Deferred(Context context) {
        this.context = context;
        this.typing = context.typing();
        this.joins = new SubqueryJoins(typing);
    }

    Symbol scalar(SqlNode node, PlanNode plan, Symbol value) {
        return remember(subqueries, "subquery", value.type(), new Subquery(node, plan, value, null));
    }

    /** Whether some row of the plan meets the condition, if there is one. */
    Symbol any(SqlNode node, PlanNode plan, @Nullable Expression condition) {
        return remember(subqueries, "found", Type.BOOLEAN, new Subquery(node, plan, null, condition));
    }

    Symbol window(WindowUse use) {
        return remember(windows, use.name(), use.type(), use);
    }

    Symbol flatten(Expression list) {
        return remember(flattened, "element", list.type().element(), list);
    }

    private <T> Symbol remember(Map<Symbol, T> parts, String name, Type type, T part) {
        Symbol symbol = typing.symbols().create(name, type);
        parts.put(symbol, part);
        return symbol;
    }

    boolean usesWindow(Expression value) {
        return Expressions.usesAny(value, windows.keySet());
    }

    /** From now on, parts are attached above a grouping, and their inputs must be put in its terms. */
    void rewriteInputsWith(UnaryOperator<Expression> grouped) {
        rewrite = grouped;
    }

    /** The rows that meet a condition. EXISTS and IN that it demands outright become semi-joins. */
    PlanNode filter(PlanNode input, Expression condition) {
        List<Expression> conjuncts = Expressions.conjuncts(condition);
        List<Expression> plain = Lists.filter(
                conjuncts, conjunct -> missing(input, List.of(conjunct)).isEmpty());
        PlanNode plan = FilterNode.of(input, plain);
        List<Expression> rest = new ArrayList<>();
        List<Expression> existential = new ArrayList<>();
        for (Expression conjunct : Lists.filter(conjuncts, conjunct -> !plain.contains(conjunct))) {
            Subquery subquery = subqueries.get(conjunct.is(Operator.NOT) ? conjunct.operand(0) : conjunct);
            boolean joinsDirectly = subquery != null
                    && subquery.value == null
                    && (subquery.condition == null || !conjunct.is(Operator.NOT));
            (joinsDirectly ? existential : rest).add(conjunct);
        }
        for (Expression conjunct : existential) {
            Subquery subquery =
                    requireNonNull(subqueries.get(conjunct.is(Operator.NOT) ? conjunct.operand(0) : conjunct));
            Expression matches = conditionOf(subquery);
            plan = joins.join(
                    conjunct.is(Operator.NOT) ? JoinKind.ANTI : JoinKind.SEMI,
                    attach(plan, List.of(matches)),
                    subquery.plan,
                    matches,
                    null);
        }
        return FilterNode.of(attach(plan, rest), rest);
    }

    /** The plan with all that some expressions need. */
    PlanNode attach(PlanNode input, List<? extends Expression> values) {
        PlanNode plan = input;
        for (Symbol symbol : missing(plan, values)) {
            if (subqueries.containsKey(symbol) && !plan.outputs().contains(symbol)) {
                plan = attachSubquery(plan, symbol, subqueries.get(symbol));
            }
        }
        Map<Symbol, WindowUse> needed = new LinkedHashMap<>();
        Lists.filter(missing(plan, values), windows::containsKey)
                .forEach(symbol -> needed.put(symbol, requireNonNull(windows.get(symbol))));
        if (!needed.isEmpty()) {
            List<Expression> inputs = new ArrayList<>();
            needed.values()
                    .forEach(use -> use.inputs()
                            .forEach(value -> inputs.add(context.at(use.node(), () -> rewrite.apply(value)))));
            plan = WindowUse.plan(typing.projection(attach(plan, inputs)), needed, rewrite);
        }
        for (Symbol element : missing(plan, values)) {
            if (!plan.outputs().contains(element)) {
                Expression list = rewrite.apply(requireNonNull(flattened.get(element)));
                Projection projection = typing.projection(attach(plan, List.of(list)));
                Symbol column = projection.column(list);
                plan = new UnnestNode(
                        projection.plan(), column, element, typing.symbols().create("position", Type.BIGINT), false);
            }
        }
        return plan;
    }

    /** Attaches each subquery in an outer join's condition to the side whose columns it reads. */
    List<PlanNode> attachToSides(PlanNode left, PlanNode right, Expression condition) {
        List<PlanNode> sides = new ArrayList<>(List.of(left, right));
        for (Symbol symbol : missing(ValuesNode.UNIT, List.of(condition))) {
            Subquery subquery = subqueries.get(symbol);
            Set<Symbol> read = subquery == null
                    ? Set.of()
                    : new HashSet<>(Lists.concat(
                            Correlation.freeSymbols(subquery.plan), Expressions.symbols(conditionOf(subquery))));
            int side = Collections.disjoint(read, left.outputs()) ? 1 : 0;
            if (subquery == null || (side == 0 && !Collections.disjoint(read, right.outputs()))) {
                throw new AugerException(
                        "The condition of an outer join cannot have FLATTEN, or a subquery that reads both sides");
            }
            sides.set(side, attach(sides.get(side), List.of(symbol)));
        }
        return sides;
    }

    private PlanNode attachSubquery(PlanNode outer, Symbol result, Subquery subquery) {
        if (subquery.value != null) {
            checkGrouped(subquery);
            return joins.scalar(outer, subquery.plan, subquery.value, result);
        }
        Expression condition = conditionOf(subquery);
        PlanNode prepared = attach(outer, List.of(condition));
        return subquery.condition == null
                ? joins.join(JoinKind.MARK, prepared, subquery.plan, condition, result)
                : joins.any(prepared, subquery.plan, condition, result);
    }

    private Expression conditionOf(Subquery subquery) {
        checkGrouped(subquery);
        Expression condition = subquery.condition;
        return condition == null ? Literal.TRUE : context.at(subquery.node, () -> rewrite.apply(condition));
    }

    private void checkGrouped(Subquery subquery) {
        Correlation.freeSymbols(subquery.plan).forEach(outer -> context.at(subquery.node, () -> rewrite.apply(outer)));
    }

    private List<Symbol> missing(PlanNode plan, List<? extends Expression> values) {
        if (subqueries.isEmpty() && windows.isEmpty() && flattened.isEmpty()) {
            return List.of();
        }
        Set<Symbol> read = new LinkedHashSet<>();
        values.forEach(value -> Expressions.collectSymbols(value, read));
        return Lists.filter(
                read,
                symbol ->
                        (subqueries.containsKey(symbol) || windows.containsKey(symbol) || flattened.containsKey(symbol))
                                && !plan.outputs().contains(symbol));
    }
}
