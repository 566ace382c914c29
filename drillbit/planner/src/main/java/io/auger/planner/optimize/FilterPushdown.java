package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.plan.node.WindowNode;
import io.auger.planner.catalog.TableAccess;
import io.auger.planner.typing.Typing;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Moves conditions as near to the tables as they can go, and infers more on the way. */
public final class FilterPushdown {
    private final Typing typing;
    private final boolean isCautious;

    /** @param isCautious whether conditions that can fail must stay above joins, which may remove the rows at fault */
    public FilterPushdown(Typing typing, boolean isCautious) {
        this.typing = typing;
        this.isCautious = isCautious;
    }

    public PlanNode apply(PlanNode plan) {
        return push(plan, List.of());
    }

    private PlanNode push(PlanNode node, List<Expression> conditions) {
        if (conditions.stream().anyMatch(Literal.class::isInstance)) {
            return ValuesNode.empty(node.outputs());
        }
        if (node instanceof TableAccess access) {
            return access.withFilter(Expressions.and(Lists.concat(List.of(access.filter()), conditions)));
        }
        if (node instanceof FilterNode filter) {
            List<Expression> own = Expressions.conjuncts(filter.condition());
            boolean staysAbove = isCautious && containsJoin(filter.input());
            Predicate<Expression> moves =
                    condition -> Expressions.isDeterministic(condition) && !(staysAbove && canFail(condition));
            return FilterNode.of(
                    push(filter.input(), Lists.concat(Lists.filter(own, moves), conditions)),
                    Lists.filter(own, moves.negate()));
        }
        if (node instanceof JoinNode join) {
            return pushIntoJoin(join, conditions);
        }
        if (node instanceof UnionNode union) {
            return pushIntoUnion(union, conditions);
        }
        Map<Symbol, Expression> seenFromBelow = passedThrough(node);
        Predicate<Expression> passes = condition -> Expressions.usesOnly(condition, seenFromBelow.keySet());
        List<Expression> below = rewritten(Lists.filter(conditions, passes), seenFromBelow);
        PlanNode pushed = node.mapInputs(input -> push(input, below));
        boolean isEmpty = pushed instanceof UnaryNode unary
                && isEmpty(unary.input())
                && !(pushed instanceof AggregateNode aggregate
                        && aggregate.keys().isEmpty());
        return isEmpty
                ? ValuesNode.empty(node.outputs())
                : FilterNode.of(pushed, Lists.filter(conditions, passes.negate()));
    }

    private static boolean containsJoin(PlanNode node) {
        return node instanceof JoinNode || node.inputs().stream().anyMatch(FilterPushdown::containsJoin);
    }

    public static boolean canFail(Expression condition) {
        return Expressions.contains(condition, Invocation.class::isInstance);
    }

    private static boolean isEmpty(PlanNode node) {
        return node instanceof ValuesNode values && values.rows().isEmpty();
    }

    /** The outputs that a condition may be tested on before the node, in terms of its input. */
    private static Map<Symbol, Expression> passedThrough(PlanNode node) {
        if (node instanceof ProjectNode project) {
            Map<Symbol, Expression> assignments = project.assignments();
            assignments.values().removeIf(value -> !Expressions.isDeterministic(value));
            return assignments;
        }
        List<Symbol> same = List.of();
        if (node instanceof AggregateNode aggregate) {
            same = aggregate.keys();
        } else if (node instanceof WindowNode window) {
            same = window.partitionBy();
        } else if (node instanceof SortNode || node instanceof UnnestNode) {
            same = node.inputs().get(0).outputs();
        }
        return Lists.zip(same, same);
    }

    private List<Expression> rewritten(List<Expression> conditions, Map<Symbol, ? extends Expression> replacements) {
        return Expressions.conjuncts(Expressions.and(Lists.map(conditions, condition -> {
            Expression replaced = Expressions.substitute(condition, replacements);
            return replaced.equals(condition) ? condition : typing.simplifier().simplify(replaced);
        })));
    }

    private PlanNode pushIntoUnion(UnionNode union, List<Expression> conditions) {
        List<PlanNode> inputs = new ArrayList<>();
        List<List<Symbol>> columns = new ArrayList<>();
        for (int i = 0; i < union.inputs().size(); i++) {
            PlanNode input = push(
                    union.inputs().get(i),
                    rewritten(
                            conditions,
                            Lists.zip(union.outputs(), union.columns().get(i))));
            if (!isEmpty(input)) {
                inputs.add(input);
                columns.add(union.columns().get(i));
            }
        }
        if (inputs.size() == 1) {
            return new ProjectNode(inputs.get(0), union.outputs(), List.copyOf(columns.get(0)));
        }
        return inputs.isEmpty() ? ValuesNode.empty(union.outputs()) : new UnionNode(inputs, columns, union.outputs());
    }

    private PlanNode pushIntoJoin(JoinNode join, List<Expression> conditions) {
        Set<Symbol> left = new HashSet<>(join.left().outputs());
        Set<Symbol> right = new HashSet<>(join.right().outputs());
        JoinKind kind = strengthen(join.kind(), conditions, left, right);
        List<Expression> on = Expressions.conjuncts(join.condition());
        List<Expression> above = conditions;
        if (kind == JoinKind.INNER) {
            on = Lists.concat(on, conditions);
            above = List.of();
        }
        List<Expression> toLeft = kind.keepsUnmatchedRight() ? new ArrayList<>() : implied(above, left);
        List<Expression> toRight = kind == JoinKind.RIGHT ? implied(above, right) : new ArrayList<>();
        List<Expression> stayAbove =
                Lists.filter(above, condition -> !toLeft.contains(condition) && !toRight.contains(condition));
        // What a preserved side's rows all meet holds for every matching pair too.
        List<Expression> ofPairs = withInferred(
                Lists.concat(Lists.filter(on, Expressions::isDeterministic), Lists.concat(toLeft, toRight)));
        if (!kind.keepsUnmatchedLeft()) {
            toLeft.addAll(implied(ofPairs, left));
        }
        if (!kind.keepsUnmatchedRight() && kind != JoinKind.NULL_AWARE_MARK) {
            toRight.addAll(implied(ofPairs, right));
        }
        Expression remaining = Expressions.and(
                Lists.filter(on, condition -> !toLeft.contains(condition) && !toRight.contains(condition)));
        PlanNode newLeft = push(join.left(), toLeft);
        PlanNode newRight = push(join.right(), toRight);
        if (kind == JoinKind.INNER && (isEmpty(newLeft) || isEmpty(newRight))) {
            return ValuesNode.empty(join.outputs());
        }
        return FilterNode.of(new JoinNode(kind, newLeft, newRight, join.keys(), remaining, join.mark()), stayAbove);
    }

    /** An outer join whose padded rows could not pass the conditions above it need not make them. */
    private JoinKind strengthen(JoinKind kind, List<Expression> conditions, Set<Symbol> left, Set<Symbol> right) {
        if (kind != JoinKind.LEFT && kind != JoinKind.RIGHT && kind != JoinKind.FULL) {
            return kind;
        }
        boolean keepsLeft =
                kind.keepsUnmatchedLeft() && conditions.stream().noneMatch(condition -> rejectsNulls(condition, right));
        boolean keepsRight =
                kind.keepsUnmatchedRight() && conditions.stream().noneMatch(condition -> rejectsNulls(condition, left));
        return keepsLeft ? keepsRight ? JoinKind.FULL : JoinKind.LEFT : keepsRight ? JoinKind.RIGHT : JoinKind.INNER;
    }

    private boolean rejectsNulls(Expression condition, Set<Symbol> nulls) {
        if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            Stream<Boolean> terms = condition.operands().stream().map(term -> rejectsNulls(term, nulls));
            return condition.is(Operator.AND) ? terms.anyMatch(rejects -> rejects) : terms.allMatch(rejects -> rejects);
        }
        boolean isNotNull = condition.is(Operator.NOT) && condition.operand(0).is(Operator.IS_NULL);
        return isNullWhen(isNotNull ? condition.operand(0).operand(0) : condition, nulls);
    }

    private boolean isNullWhen(Expression value, Set<Symbol> nulls) {
        boolean propagates = value instanceof Invocation call
                ? !typing.functions().overloadOf(call).acceptsNulls()
                : value instanceof Operation operation
                        && (operation.operator().negated() != null
                                || EnumSet.of(Operator.NOT, Operator.IN, Operator.RETYPE, Operator.FIELD, Operator.TRY)
                                        .contains(operation.operator()));
        return propagates
                ? value.operands().stream().anyMatch(operand -> isNullWhen(operand, nulls))
                : value instanceof Symbol && nulls.contains(value);
    }

    /** The conditions on one side's columns that follow from some conditions: those that use no others, and parts of ORs. */
    private List<Expression> implied(List<Expression> conditions, Set<Symbol> side) {
        List<Expression> implied = new ArrayList<>();
        for (Expression condition : conditions) {
            if (Expressions.usesOnly(condition, side)) {
                implied.add(condition);
            } else if (condition.is(Operator.OR)) {
                List<Expression> parts = Lists.map(
                        condition.operands(),
                        alternative -> Expressions.and(Lists.filter(
                                implied(Expressions.conjuncts(alternative), side), part -> !canFail(part))));
                implied.addAll(Expressions.conjuncts(typing.simplifier().fold(Expressions.or(parts))));
            }
        }
        return implied;
    }

    /** Adds, for each comparison of a column with constants, the same for every column that equals it. */
    private static List<Expression> withInferred(List<Expression> conditions) {
        Set<Expression> all = new LinkedHashSet<>(conditions);
        Equalities equalities = new Equalities(conditions);
        for (Expression condition : conditions) {
            List<Expression> operands = condition.operands();
            boolean comparesWithConstants = condition instanceof Operation test
                    && (test.operator().isComparison() || test.is(Operator.IN))
                    && operands.subList(1, operands.size()).stream().allMatch(Literal.class::isInstance);
            if (comparesWithConstants && operands.get(0) instanceof Symbol column) {
                equalities
                        .classOf(column)
                        .forEach(equal -> all.add(Expressions.substitute(condition, Map.of(column, equal))));
            }
        }
        return List.copyOf(all);
    }
}
