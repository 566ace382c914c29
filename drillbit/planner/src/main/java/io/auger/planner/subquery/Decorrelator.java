package io.auger.planner.subquery;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.planner.typing.Symbols;
import io.auger.planner.typing.Typing;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a correlated plan to give its rows for all outer values at once, each with a copy of the values that it is
 * for (Neumann and Kemper's unnesting). The copies come from the outer plan's distinct values, or, where the plan
 * equates them with its own columns, from those.
 */
final class Decorrelator {
    /** @param copies the plan's column for each correlated symbol */
    record Result(PlanNode plan, List<Symbol> copies) {}

    private final PlanNode outer;
    private final List<Symbol> correlated;
    private final Symbols symbols;

    Decorrelator(PlanNode outer, List<Symbol> correlated, Symbols symbols) {
        this.outer = outer;
        this.correlated = correlated;
        this.symbols = symbols;
    }

    /** The conditions that pair outer rows with a result's. */
    List<Expression> pairing(Result result) {
        return sameValues(correlated, result.copies);
    }

    static List<Expression> sameValues(List<Symbol> left, List<Symbol> right) {
        return Lists.map(
                Lists.zip(left, right).entrySet(),
                pair -> Operation.test(Operator.NOT_DISTINCT, pair.getKey(), pair.getValue()));
    }

    Result rewrite(PlanNode node) {
        if (!isCorrelated(node)) {
            Result domain = domain();
            return new Result(new JoinNode(JoinKind.INNER, node, domain.plan, Literal.TRUE), domain.copies);
        }
        if (node instanceof FilterNode filter && !isCorrelated(filter.input())) {
            Result equated = fromEqualities(filter);
            if (equated != null) {
                return equated;
            }
        }
        if (node instanceof JoinNode join) {
            return rewriteJoin(join);
        }
        if (node instanceof UnionNode union) {
            return rewriteUnion(union);
        }
        if (node instanceof LimitNode limit) {
            return rewriteLimit(limit);
        }
        Result input = rewrite(((UnaryNode) node).input());
        return carryCopies(node.map(old -> input.plan, replacing(input.copies)), input.copies);
    }

    private Result carryCopies(PlanNode node, List<Symbol> copies) {
        if (node instanceof ProjectNode project) {
            return new Result(
                    new ProjectNode(
                            project.input(),
                            Lists.concat(project.outputs(), copies),
                            Lists.concat(project.values(), copies)),
                    copies);
        }
        if (node instanceof ExpandNode expand) {
            return new Result(
                    new ExpandNode(
                            expand.input(),
                            Lists.concat(expand.outputs(), copies),
                            Lists.map(expand.variants(), variant -> Lists.concat(variant, copies))),
                    copies);
        }
        if (node instanceof WindowNode window) {
            return new Result(
                    new WindowNode(
                            window.input(),
                            Lists.concat(copies, window.partitionBy()),
                            window.orderBy(),
                            window.calls()),
                    copies);
        }
        if (node instanceof AggregateNode aggregate) {
            return aggregate.keys().isEmpty()
                    ? withEmptyGroups(aggregate, copies)
                    : new Result(
                            aggregate.with(
                                    aggregate.input(), Lists.concat(aggregate.keys(), copies), aggregate.measures()),
                            copies);
        }
        return new Result(node, copies);
    }

    /** An aggregate without keys has a row even for outer values that match nothing. */
    private Result withEmptyGroups(AggregateNode aggregate, List<Symbol> copies) {
        Result domain = domain();
        PlanNode joined = joinGrouped(domain.plan, domain.copies, aggregate, copies);
        return new Result(ProjectNode.keeping(joined, Lists.concat(aggregate.outputs(), domain.copies)), domain.copies);
    }

    /** Gives each row of {@code left} the results of an aggregate without keys, over the rows with its values. */
    PlanNode joinGrouped(PlanNode left, List<Symbol> values, AggregateNode aggregate, List<Symbol> copies) {
        Map<Symbol, Expression> results = new LinkedHashMap<>();
        List<AggregateNode.Measure> measures = new ArrayList<>();
        for (AggregateNode.Measure measure : aggregate.measures()) {
            Symbol grouped = symbols.like(measure.output());
            measures.add(new AggregateNode.Measure(grouped, measure.call(), measure.mask(), null));
            results.put(measure.output(), Typing.orEmptyResult(measure.call(), grouped));
        }
        return ProjectNode.adding(
                new JoinNode(
                        JoinKind.LEFT,
                        left,
                        aggregate.with(aggregate.input(), copies, measures),
                        Expressions.and(sameValues(values, copies))),
                results);
    }

    private Result domain() {
        List<Symbol> copies = Lists.map(correlated, symbols::like);
        return new Result(
                new ProjectNode(AggregateNode.distinct(superset(outer), correlated), copies, List.copyOf(correlated)),
                copies);
    }

    /** The outer plan is run again for the domain, so what could choose other rows the second time is left out. */
    private static PlanNode superset(PlanNode node) {
        if (node instanceof LimitNode
                || node instanceof SortNode
                || (node instanceof FilterNode filter && !Expressions.isDeterministic(filter.condition()))) {
            return superset(((UnaryNode) node).input());
        }
        return node instanceof ProjectNode
                        || node instanceof FilterNode
                        || (node instanceof JoinNode join && join.kind() == JoinKind.INNER)
                ? node.mapInputs(Decorrelator::superset)
                : node;
    }

    private @Nullable Result fromEqualities(FilterNode filter) {
        List<Expression> conditions = Expressions.conjuncts(filter.condition());
        Map<Symbol, Expression> copies = new LinkedHashMap<>();
        for (Symbol wanted : correlated) {
            Symbol copy = symbols.like(wanted);
            for (int i = 0; i < conditions.size() && !copies.containsKey(copy); i++) {
                Expression equal = equatedWith(wanted, conditions.get(i));
                if (equal != null) {
                    copies.put(
                            copy,
                            equal.type().equals(copy.type())
                                    ? equal
                                    : new Operation(Operator.RETYPE, copy.type(), List.of(equal)));
                    conditions.set(i, Expressions.not(Expressions.isNull(copy)));
                }
            }
            if (!copies.containsKey(copy)) {
                return null;
            }
        }
        List<Symbol> columns = List.copyOf(copies.keySet());
        return new Result(
                FilterNode.of(ProjectNode.adding(filter.input(), copies), Lists.map(conditions, replacing(columns))),
                columns);
    }

    private @Nullable Expression equatedWith(Symbol wanted, Expression condition) {
        for (int side = 0;
                side < 2 && condition.is(Operator.EQUAL) && !wanted.type().is(Kind.NULL);
                side++) {
            Expression mine = condition.operand(side);
            Expression other = condition.operand(1 - side);
            boolean isBare = mine.equals(wanted)
                    || (mine.is(Operator.RETYPE) && mine.operand(0).equals(wanted));
            // A computed value could fail on a row that the other conditions are there to keep out.
            boolean isSafe = !Expressions.contains(other, Invocation.class::isInstance);
            if (isBare && isSafe && !Expressions.usesAny(other, correlated)) {
                return other;
            }
        }
        return null;
    }

    private Result rewriteJoin(JoinNode join) {
        JoinKind kind = join.kind();
        if (!isCorrelated(join.right()) && !kind.keepsUnmatchedRight()) {
            Result left = rewrite(join.left());
            return new Result(
                    join.with(left.plan, join.right(), join.condition()).mapExpressions(replacing(left.copies)),
                    left.copies);
        }
        if (!isCorrelated(join.left()) && !kind.keepsUnmatchedLeft() && kind.emitsRight()) {
            Result right = rewrite(join.right());
            return new Result(
                    join.with(join.left(), right.plan, join.condition()).mapExpressions(replacing(right.copies)),
                    right.copies);
        }
        Result left = rewrite(join.left());
        Result right = rewrite(join.right());
        PlanNode joined = join.with(
                left.plan,
                right.plan,
                Expressions.and(Lists.concat(
                        sameValues(left.copies, right.copies),
                        List.of(replacing(left.copies).apply(join.condition())))));
        if (!kind.keepsUnmatchedRight()) {
            return new Result(joined, left.copies);
        }
        Map<Symbol, Expression> either = new LinkedHashMap<>();
        Lists.zip(left.copies, right.copies)
                .forEach((a, b) ->
                        either.put(symbols.like(a), new Operation(Operator.COALESCE, a.type(), List.of(a, b))));
        return new Result(ProjectNode.adding(joined, either), List.copyOf(either.keySet()));
    }

    private Result rewriteUnion(UnionNode union) {
        List<Result> branches = Lists.map(union.inputs(), this::rewrite);
        List<List<Symbol>> columns = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            columns.add(Lists.concat(union.columns().get(i), branches.get(i).copies));
        }
        List<Symbol> copies = Lists.map(correlated, symbols::like);
        return new Result(
                new UnionNode(Lists.map(branches, Result::plan), columns, Lists.concat(union.outputs(), copies)),
                copies);
    }

    private Result rewriteLimit(LimitNode limit) {
        Result input = rewrite(limit.input() instanceof SortNode sort ? sort.input() : limit.input());
        Symbol place = symbols.create("place", Type.BIGINT);
        PlanNode numbered = new WindowNode(
                input.plan,
                input.copies,
                limit.input() instanceof SortNode sort ? sort.keys() : List.of(),
                List.of(WindowCall.rowNumber(place)));
        return new Result(
                FilterNode.of(
                        numbered,
                        List.of(
                                Operation.test(Operator.GREATER, place, Literal.of(limit.offset())),
                                Operation.test(Operator.LESS_OR_EQUAL, place, Literal.of(limit.end())))),
                input.copies);
    }

    private UnaryOperator<Expression> replacing(List<Symbol> copies) {
        Map<Symbol, Symbol> replacements = Lists.zip(correlated, copies);
        return expression -> Expressions.substitute(expression, replacements);
    }

    private boolean isCorrelated(PlanNode node) {
        return !Collections.disjoint(Correlation.freeSymbols(node), correlated);
    }
}
