package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.ExpressionRunner;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Folds constants, with the executor's own code, and tidies logic. */
public final class Simplifier {
    private static final Batch ONE_ROW = new Batch(new Column[0], 1);

    private final ExpressionRunner runner;

    public Simplifier(ExpressionRunner runner) {
        this.runner = runner;
    }

    /** Simplifies a whole tree, as after a substitution. */
    public Expression simplify(Expression expression) {
        return fold(expression.map(this::simplify));
    }

    /** Simplifies an expression whose operands are already simple. */
    public Expression fold(Expression expression) {
        if (expression instanceof Symbol || expression instanceof Literal) {
            return expression;
        }
        if (expression.operands().stream().allMatch(Literal.class::isInstance)
                && Expressions.isDeterministic(expression)) {
            return evaluate(expression);
        }
        if (!(expression instanceof Operation operation)) {
            return expression;
        }
        return switch (operation.operator()) {
            case AND, OR -> connect(operation.operator(), operation.operands());
            case NOT -> negate(operation.operand(0));
            case CASE -> choose(operation);
            default -> expression;
        };
    }

    private Expression evaluate(Expression constant) {
        try {
            return new Literal(
                    constant.type(), Values.get(constant.type(), runner.run(constant, List.of(), ONE_ROW), 0));
        } catch (AugerException e) {
            // It is an error only if some row gets as far as this expression.
            return constant;
        }
    }

    private Expression negate(Expression condition) {
        if (condition instanceof Operation operation) {
            Operator negated = operation.operator().negated();
            if (negated != null) {
                return new Operation(negated, Type.BOOLEAN, operation.operands());
            }
            if (operation.is(Operator.NOT)) {
                return operation.operand(0);
            }
            if (operation.is(Operator.OR)) {
                return connect(
                        Operator.AND, Lists.map(operation.operands(), operand -> fold(Expressions.not(operand))));
            }
        }
        return Expressions.not(condition);
    }

    private Expression connect(Operator connective, List<Expression> operands) {
        Expression connected = Expressions.connect(connective, operands);
        List<Expression> terms = Expressions.terms(connective, connected);
        Literal decisive = Literal.of(connective == Operator.OR);
        if (terms.contains(decisive)) {
            return decisive;
        }
        return connective == Operator.OR && terms.size() > 1 ? factor(terms) : connected;
    }

    /** Pulls what all alternatives demand out of an OR, where a join or a scan can use it. */
    private Expression factor(List<Expression> alternatives) {
        Set<Expression> common = new LinkedHashSet<>(Expressions.conjuncts(alternatives.get(0)));
        alternatives.forEach(alternative -> common.retainAll(Expressions.conjuncts(alternative)));
        if (common.isEmpty()) {
            return Expressions.or(mergeEqualities(alternatives));
        }
        Expression rest = connect(
                Operator.OR,
                Lists.map(
                        alternatives,
                        alternative -> Expressions.and(
                                Lists.filter(Expressions.conjuncts(alternative), term -> !common.contains(term)))));
        return Expressions.and(Lists.concat(common, List.of(rest)));
    }

    /** Turns {@code x = 1 OR x = 2} into {@code x IN (1, 2)}. */
    private static List<Expression> mergeEqualities(List<Expression> alternatives) {
        Map<Expression, Set<Expression>> members = new LinkedHashMap<>();
        List<Expression> others = new ArrayList<>();
        for (Expression alternative : alternatives) {
            if (alternative.is(Operator.IN)
                    || (alternative.is(Operator.EQUAL)
                            && alternative.operand(1) instanceof Literal literal
                            && literal.value() != null)) {
                members.computeIfAbsent(alternative.operand(0), key -> new LinkedHashSet<>())
                        .addAll(alternative
                                .operands()
                                .subList(1, alternative.operands().size()));
            } else {
                others.add(alternative);
            }
        }
        return Lists.concat(
                Lists.map(
                        members.entrySet(),
                        entry -> new Operation(
                                entry.getValue().size() == 1 ? Operator.EQUAL : Operator.IN,
                                Type.BOOLEAN,
                                Lists.concat(List.of(entry.getKey()), entry.getValue()))),
                others);
    }

    private static Expression choose(Operation choice) {
        List<Expression> kept = new ArrayList<>();
        Expression otherwise = choice.operand(choice.operands().size() - 1);
        for (int i = 0; i + 1 < choice.operands().size(); i += 2) {
            if (choice.operand(i).equals(Literal.TRUE)) {
                otherwise = choice.operand(i + 1);
                break;
            }
            if (!(choice.operand(i) instanceof Literal)) {
                kept.addAll(choice.operands().subList(i, i + 2));
            }
        }
        return kept.isEmpty() ? otherwise : choice.withOperands(Lists.concat(kept, List.of(otherwise)));
    }
}
