package io.auger.planner.bind;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operator;
import io.auger.plan.node.Lists;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlBetweenOperator;
import org.apache.calcite.sql.fun.SqlLikeOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.jspecify.annotations.Nullable;

/** Binds logic, comparisons, IS, BETWEEN, LIKE, IN, EXISTS, ANY and ALL. */
final class PredicateBinder {
    private static final Map<SqlKind, Operator> COMPARISONS = Map.of(
            SqlKind.EQUALS,
            Operator.EQUAL,
            SqlKind.NOT_EQUALS,
            Operator.NOT_EQUAL,
            SqlKind.LESS_THAN,
            Operator.LESS,
            SqlKind.LESS_THAN_OR_EQUAL,
            Operator.LESS_OR_EQUAL,
            SqlKind.GREATER_THAN,
            Operator.GREATER,
            SqlKind.GREATER_THAN_OR_EQUAL,
            Operator.GREATER_OR_EQUAL,
            SqlKind.IS_NOT_DISTINCT_FROM,
            Operator.NOT_DISTINCT);

    private final ExpressionBinder binder;
    private final Typing typing;

    PredicateBinder(ExpressionBinder binder, Typing typing) {
        this.binder = binder;
        this.typing = typing;
    }

    /** Null if the call is none of these. */
    @Nullable
    Expression bind(SqlCall call) {
        Operator comparison = COMPARISONS.get(call.getKind());
        if (comparison != null) {
            return compare(comparison, binder.bindRow(call.operand(0)), binder.bindRow(call.operand(1)));
        }
        return switch (call.getKind()) {
            case AND, OR ->
                connect(
                        call.getKind() == SqlKind.AND ? Operator.AND : Operator.OR,
                        Lists.map(termsOf(call), binder::bindCondition));
            case NOT -> not(binder.bindCondition(call.operand(0)));
            case IS_DISTINCT_FROM ->
                not(compare(Operator.NOT_DISTINCT, binder.bindRow(call.operand(0)), binder.bindRow(call.operand(1))));
            case IS_NULL, IS_NOT_NULL ->
                notIf(
                        call.getKind() == SqlKind.IS_NOT_NULL,
                        typing.simplifier().fold(Expressions.isNull(binder.bind(call.operand(0)))));
            case IS_TRUE, IS_NOT_TRUE -> notIf(call.getKind() == SqlKind.IS_NOT_TRUE, is(call, true));
            case IS_FALSE, IS_NOT_FALSE -> notIf(call.getKind() == SqlKind.IS_NOT_FALSE, is(call, false));
            case BETWEEN -> between(call, (SqlBetweenOperator) call.getOperator());
            case LIKE, SIMILAR -> like(call, (SqlLikeOperator) call.getOperator());
            case EXISTS ->
                binder.deferred().any(call, binder.bindQuery(call.operand(0)).plan(), null);
            case IN, NOT_IN -> notIf(call.getKind() == SqlKind.NOT_IN, any(Operator.EQUAL, call));
            case SOME -> any(quantified(call), call);
            case ALL -> not(any(requireNonNull(quantified(call).negated()), call));
            default -> null;
        };
    }

    /** A long chain of ANDs or ORs is parsed as a deep tree, which is walked here without recursion. */
    private static List<SqlNode> termsOf(SqlCall chain) {
        Deque<SqlNode> terms = new ArrayDeque<>();
        SqlNode first = chain;
        for (; first.getKind() == chain.getKind(); first = ((SqlCall) first).operand(0)) {
            terms.push(((SqlCall) first).operand(1));
        }
        terms.push(first);
        return List.copyOf(terms);
    }

    private static Operator quantified(SqlCall call) {
        return requireNonNull(COMPARISONS.get(((SqlQuantifyOperator) call.getOperator()).comparisonKind));
    }

    private Expression connect(Operator connective, List<Expression> terms) {
        return typing.simplifier().fold(Expressions.connect(connective, terms));
    }

    private Expression not(Expression condition) {
        return typing.simplifier().fold(Expressions.not(condition));
    }

    private Expression notIf(boolean negated, Expression condition) {
        return negated ? not(condition) : condition;
    }

    private Expression is(SqlCall call, boolean value) {
        return typing.conversions()
                .compare(Operator.NOT_DISTINCT, binder.bindCondition(call.operand(0)), Literal.of(value));
    }

    private Expression compare(Operator operator, Expression left, Expression right) {
        return typing.conversions().compare(operator, left, right);
    }

    /** Rows compare member by member, the first that differs deciding. */
    private Expression compare(Operator operator, List<Expression> left, List<? extends Expression> right) {
        if (left.size() != right.size()) {
            throw new AugerException("Cannot compare " + left.size() + " values with " + right.size());
        }
        if (left.size() == 1) {
            return compare(operator, left.get(0), right.get(0));
        }
        Expression rest = compare(operator, left.subList(1, left.size()), right.subList(1, right.size()));
        return switch (operator) {
            case EQUAL, NOT_DISTINCT ->
                connect(Operator.AND, List.of(compare(operator, left.get(0), right.get(0)), rest));
            case NOT_EQUAL -> connect(Operator.OR, List.of(compare(operator, left.get(0), right.get(0)), rest));
            default ->
                connect(
                        Operator.OR,
                        List.of(
                                compare(
                                        operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL
                                                ? Operator.LESS
                                                : Operator.GREATER,
                                        left.get(0),
                                        right.get(0)),
                                connect(
                                        Operator.AND,
                                        List.of(compare(Operator.EQUAL, left.get(0), right.get(0)), rest))));
        };
    }

    private Expression between(SqlCall call, SqlBetweenOperator operator) {
        List<Expression> values = Lists.map(call.getOperandList(), binder::bind);
        BinaryOperator<Expression> within = (low, high) -> connect(
                Operator.AND,
                List.of(
                        compare(Operator.GREATER_OR_EQUAL, values.get(0), low),
                        compare(Operator.LESS_OR_EQUAL, values.get(0), high)));
        Expression forwards = within.apply(values.get(1), values.get(2));
        return notIf(
                operator.isNegated(),
                operator.flag == SqlBetweenOperator.Flag.SYMMETRIC
                        ? connect(Operator.OR, List.of(forwards, within.apply(values.get(2), values.get(1))))
                        : forwards);
    }

    private Expression like(SqlCall call, SqlLikeOperator operator) {
        String function =
                call.getKind() == SqlKind.SIMILAR ? "$similar" : operator.isCaseSensitive() ? "$like" : "ilike";
        return notIf(
                operator.isNegated(),
                typing.functions()
                        .call(
                                function,
                                Lists.map(call.getOperandList(), binder::bind).toArray(Expression[]::new)));
    }

    private Expression any(Operator operator, SqlCall call) {
        List<Expression> left = binder.bindRow(call.operand(0));
        if (call.operand(1) instanceof SqlNodeList list) {
            return connect(Operator.OR, Lists.map(list, member -> compare(operator, left, binder.bindRow(member))));
        }
        Relation subquery = binder.bindQuery(call.operand(1));
        return binder.deferred().any(call, subquery.plan(), compare(operator, left, subquery.visibleSymbols()));
    }
}
