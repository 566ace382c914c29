package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs rows whose keys are equal and that meet a condition. With no keys, every pair is tried.
 *
 * @param mark the output of a marking join
 */
public record JoinNode(
        JoinKind kind,
        PlanNode left,
        PlanNode right,
        List<Key> keys,
        Expression condition,
        @Nullable Symbol mark) implements PlanNode {
    /**
     * Two columns of one type that must be equal.
     *
     * @param runtimeFilter the id under which the right side's values are offered to scans on the left, or -1
     */
    public record Key(Symbol left, Symbol right, boolean nullsEqual, int runtimeFilter) implements Serializable {
        public Expression asCondition() {
            return Operation.test(nullsEqual ? Operator.NOT_DISTINCT : Operator.EQUAL, left, right);
        }
    }

    public JoinNode(JoinKind kind, PlanNode left, PlanNode right, Expression condition) {
        this(kind, left, right, List.of(), condition, null);
    }

    public JoinNode with(PlanNode otherLeft, PlanNode otherRight, Expression otherCondition) {
        return new JoinNode(kind, otherLeft, otherRight, keys, otherCondition, mark);
    }

    @Override
    public List<Symbol> outputs() {
        if (mark != null) {
            return Lists.concat(left.outputs(), List.of(mark));
        }
        return Lists.concat(
                kind.emitsLeft() ? left.outputs() : List.of(), kind.emitsRight() ? right.outputs() : List.of());
    }

    @Override
    public List<PlanNode> inputs() {
        return List.of(left, right);
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        List<Key> changed = Lists.map(
                keys,
                key -> new Key(
                        (Symbol) expressionChange.apply(key.left),
                        (Symbol) expressionChange.apply(key.right),
                        key.nullsEqual,
                        key.runtimeFilter));
        return new JoinNode(
                kind,
                inputChange.apply(left),
                inputChange.apply(right),
                changed,
                expressionChange.apply(condition),
                mark);
    }

    @Override
    public String describe() {
        return "Join " + Field.fold(kind.name()) + " " + Lists.map(keys, Key::asCondition)
                + (condition.equals(Literal.TRUE) ? "" : " where " + condition);
    }
}
