package io.auger.planner.subquery;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.typing.Functions;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins an outer plan with a subquery that may read its columns. */
public final class SubqueryJoins {
    private final Typing typing;

    public SubqueryJoins(Typing typing) {
        this.typing = typing;
    }

    /** A join of any kind that keeps no unmatched right rows: LATERAL, EXISTS and IN. */
    public PlanNode join(JoinKind kind, PlanNode outer, PlanNode inner, Expression condition, @Nullable Symbol mark) {
        List<Symbol> correlated = Correlation.between(outer, inner);
        if (correlated.isEmpty()) {
            return new JoinNode(kind, outer, inner, List.of(), condition, mark);
        }
        if (kind == JoinKind.INNER || (kind == JoinKind.LEFT && condition.equals(Literal.TRUE))) {
            PlanNode grafted = graft(outer, inner, kind == JoinKind.LEFT);
            if (grafted != null) {
                return FilterNode.of(grafted, List.of(condition));
            }
        }
        List<Expression> conditions = new ArrayList<>(List.of(condition));
        PlanNode right = liftConditions(inner, correlated, conditions);
        if (!Correlation.between(outer, right).isEmpty()) {
            Decorrelator decorrelator = new Decorrelator(outer, correlated, typing.symbols());
            Decorrelator.Result result = decorrelator.rewrite(inner);
            right = result.plan();
            conditions = Lists.concat(List.of(condition), decorrelator.pairing(result));
        }
        return new JoinNode(kind, outer, right, List.of(), Expressions.and(conditions), mark);
    }

    /** Puts the outer plan in the place of the one row that a plain UNNEST starts from, if the plan is that simple. */
    private static @Nullable PlanNode graft(PlanNode outer, PlanNode node, boolean keepsEmpty) {
        if (node.equals(ValuesNode.UNIT)) {
            return outer;
        }
        if (node instanceof UnnestNode unnest) {
            boolean isOnly = unnest.input().equals(ValuesNode.UNIT)
                    || unnest.input().inputs().contains(ValuesNode.UNIT);
            PlanNode input = keepsEmpty && !isOnly ? null : graft(outer, unnest.input(), false);
            return input == null
                    ? null
                    : new UnnestNode(
                            input,
                            unnest.list(),
                            unnest.element(),
                            unnest.position(),
                            keepsEmpty || unnest.keepsEmpty());
        }
        if (!(node instanceof ProjectNode || (node instanceof FilterNode && !keepsEmpty))) {
            return null;
        }
        List<Symbol> own = ((UnaryNode) node).input().outputs();
        // A row that stands in for an empty list must come out all NULL.
        if (keepsEmpty && !node.expressions().stream().allMatch(value -> isPathFrom(value, own))) {
            return null;
        }
        PlanNode input = graft(outer, ((UnaryNode) node).input(), keepsEmpty);
        if (input != null && node instanceof ProjectNode project) {
            return new ProjectNode(
                    input,
                    Lists.concat(outer.outputs(), project.outputs()),
                    Lists.concat(outer.outputs(), project.values()));
        }
        return input == null ? null : node.mapInputs(old -> input);
    }

    private static boolean isPathFrom(Expression value, List<Symbol> columns) {
        return value.is(Operator.FIELD) ? isPathFrom(value.operand(0), columns) : columns.contains(value);
    }

    /** Moves correlated conditions from the top of a plan to a list, where that keeps its meaning. */
    private static PlanNode liftConditions(PlanNode node, List<Symbol> correlated, List<Expression> lifted) {
        if (node instanceof FilterNode filter) {
            PlanNode input = liftConditions(filter.input(), correlated, lifted);
            List<Expression> conditions = Expressions.conjuncts(filter.condition());
            lifted.addAll(Lists.filter(conditions, condition -> Expressions.usesAny(condition, correlated)));
            return FilterNode.of(
                    input, Lists.filter(conditions, condition -> !Expressions.usesAny(condition, correlated)));
        }
        if (node instanceof ProjectNode project) {
            PlanNode input = liftConditions(project.input(), correlated, lifted);
            Map<Symbol, Expression> assignments = project.assignments();
            Lists.filter(input.outputs(), Expressions.symbols(Expressions.and(lifted))::contains)
                    .forEach(column -> assignments.putIfAbsent(column, column));
            return ProjectNode.of(input, assignments);
        }
        if (node instanceof JoinNode join && !join.kind().keepsUnmatchedRight()) {
            return join.with(liftConditions(join.left(), correlated, lifted), join.right(), join.condition());
        }
        return node;
    }

    /** Adds a column with the subquery's one value, or NULL if it has no row. */
    public PlanNode scalar(PlanNode outer, PlanNode inner, Symbol value, Symbol result) {
        Expression computed = value;
        PlanNode node = inner;
        while (node instanceof ProjectNode project) {
            computed = Expressions.substitute(computed, project.assignments());
            node = project.input();
        }
        List<Symbol> correlated = Correlation.between(outer, inner);
        if (!(node instanceof AggregateNode single && single.keys().isEmpty())) {
            if (!correlated.isEmpty()) {
                return correlatedSingleValue(outer, inner, value, result, correlated);
            }
            Symbol only = typing.symbols().like(value);
            computed = only;
            node = singleValue(new LimitNode(inner, 0, 2), value, only);
        }
        AggregateNode aggregate = (AggregateNode) node;
        correlated = Correlation.between(outer, aggregate);
        PlanNode joined;
        if (correlated.isEmpty()) {
            joined = new JoinNode(JoinKind.INNER, outer, aggregate, Literal.TRUE);
        } else {
            Decorrelator decorrelator = new Decorrelator(outer, correlated, typing.symbols());
            Decorrelator.Result rows = decorrelator.rewrite(aggregate.input());
            joined = decorrelator.joinGrouped(
                    outer, correlated, (AggregateNode) aggregate.mapInputs(old -> rows.plan()), rows.copies());
        }
        return ProjectNode.adding(joined, Map.of(result, computed));
    }

    /** Several rows are an error only for outer values that occur, so they are counted first and checked after the join. */
    private PlanNode correlatedSingleValue(
            PlanNode outer, PlanNode inner, Symbol value, Symbol result, List<Symbol> correlated) {
        Decorrelator decorrelator = new Decorrelator(outer, correlated, typing.symbols());
        Decorrelator.Result rows = decorrelator.rewrite(inner);
        Symbol any = typing.symbols().like(value);
        Symbol count = typing.symbols().create("count", Type.BIGINT);
        Functions functions = typing.functions();
        AggregateNode grouped = new AggregateNode(
                rows.plan(),
                List.of(),
                List.of(
                        new AggregateNode.Measure(any, functions.resolve("any_value", List.of(value))),
                        new AggregateNode.Measure(count, functions.resolve("count", List.of()))));
        return ProjectNode.adding(
                decorrelator.joinGrouped(outer, correlated, grouped, rows.copies()),
                Map.of(
                        result,
                        Expressions.choose(functions.call("$at_most_one", count), any, Literal.nullOf(any.type()))));
    }

    private AggregateNode singleValue(PlanNode input, Symbol value, Symbol output) {
        return new AggregateNode(
                input,
                List.of(),
                List.of(new AggregateNode.Measure(
                        output, typing.functions().resolve("$single_value", List.of(value)))));
    }

    /**
     * Adds a column that says whether some row meets a condition: TRUE, or else NULL if it is unknown for some row, or
     * else FALSE. That is IN and ANY.
     */
    public PlanNode any(PlanNode outer, PlanNode inner, Expression condition, Symbol result) {
        List<Symbol> own = inner.outputs();
        if (condition.is(Operator.EQUAL)
                && Correlation.freeSymbols(inner).isEmpty()
                && !Expressions.usesAny(condition.operand(0), own)
                && Expressions.usesOnly(condition.operand(1), own)) {
            Projection left = typing.projection(outer);
            Projection right = typing.projection(inner);
            JoinNode.Key key =
                    new JoinNode.Key(left.column(condition.operand(0)), right.column(condition.operand(1)), false, -1);
            return new JoinNode(
                    JoinKind.NULL_AWARE_MARK, left.plan(), right.plan(), List.of(key), Literal.TRUE, result);
        }
        Symbol isTrue = typing.symbols().create("some_true", Type.BOOLEAN);
        Symbol isUnknown = typing.symbols().create("some_unknown", Type.BOOLEAN);
        PlanNode marked = join(
                JoinKind.MARK,
                join(JoinKind.MARK, outer, inner, condition, isTrue),
                inner,
                Expressions.isNull(condition),
                isUnknown);
        return ProjectNode.adding(
                marked,
                Map.of(
                        result,
                        new Operation(
                                Operator.CASE,
                                Type.BOOLEAN,
                                List.of(
                                        isTrue,
                                        Literal.TRUE,
                                        isUnknown,
                                        Literal.nullOf(Type.BOOLEAN),
                                        Literal.FALSE))));
    }
}
