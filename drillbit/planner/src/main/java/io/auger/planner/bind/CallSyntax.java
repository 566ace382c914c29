package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.node.Lists;
import io.auger.planner.typing.Functions;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.jspecify.annotations.Nullable;

/** A function call with the clauses that may surround it: DISTINCT, FILTER, WITHIN GROUP and IGNORE NULLS. */
record CallSyntax(
        String name,
        List<SqlNode> arguments,
        boolean distinct,
        @Nullable SqlNode filter,
        List<SqlNode> order,
        boolean ignoresNulls) {
    static CallSyntax of(SqlNode node) {
        SqlNode filter = null;
        List<SqlNode> order = List.of();
        boolean ignoresNulls = false;
        SqlCall call = (SqlCall) node;
        while (EnumSet.of(SqlKind.FILTER, SqlKind.WITHIN_GROUP, SqlKind.IGNORE_NULLS, SqlKind.RESPECT_NULLS)
                .contains(call.getKind())) {
            filter = call.getKind() == SqlKind.FILTER ? call.operand(1) : filter;
            order = call.getKind() == SqlKind.WITHIN_GROUP ? call.<SqlNodeList>operand(1) : order;
            ignoresNulls |= call.getKind() == SqlKind.IGNORE_NULLS;
            call = call.operand(0);
        }
        List<SqlNode> arguments = new ArrayList<>();
        for (SqlNode operand : call.getOperandList()) {
            if (operand instanceof SqlNodeList keys) {
                order = keys;
            } else if (operand != null && !(operand instanceof SqlIdentifier star && star.isStar())) {
                arguments.add(operand.getKind() == SqlKind.SEPARATOR ? ((SqlCall) operand).operand(0) : operand);
            }
        }
        SqlLiteral quantifier = call.getFunctionQuantifier();
        return new CallSyntax(
                Field.fold(call.getOperator().getName()),
                arguments,
                quantifier != null && quantifier.getValue() == SqlSelectKeyword.DISTINCT,
                filter,
                order,
                ignoresNulls);
    }

    boolean hasAggregateClauses() {
        return distinct || filter != null || !order.isEmpty();
    }

    AggregateUse bindAggregate(ExpressionBinder binder, Typing typing) {
        Functions functions = typing.functions();
        if (!functions.isAggregate(name)) {
            throw new AugerException(
                    functions.exists(name)
                            ? name + " is not an aggregate function"
                            : FunctionBinder.unknown(name, functions));
        }
        List<Expression> values = Lists.map(arguments, binder::bind);
        List<OrderItem> keys = Lists.map(order, key -> OrderItem.of(key, binder::bind));
        if (name.startsWith("percentile_") && keys.size() == 1 && values.size() == 1) {
            if (keys.get(0).descending() && name.equals("percentile_disc")) {
                throw new AugerException("PERCENTILE_DISC cannot be ordered by DESC");
            }
            values = List.of(
                    keys.get(0).value(),
                    keys.get(0).descending()
                            ? functions.call("$subtract", Literal.of(1), values.get(0))
                            : values.get(0));
            keys = List.of();
        }
        Expression condition = filter == null ? null : binder.bindCondition(filter);
        if (name.equals("count") && values.size() > 1) {
            // COUNT(a, b) counts the rows in which neither is NULL.
            Expression complete =
                    Expressions.and(Lists.map(values, value -> Expressions.not(Expressions.isNull(value))));
            condition = condition == null ? complete : Expressions.and(List.of(condition, complete));
            values = List.of(ExpressionBinder.row(values));
        }
        if (distinct && !values.isEmpty() && values.get(0) instanceof Literal constant) {
            // DISTINCT is planned over columns, so even a constant has to become one.
            values = Lists.concat(
                    List.of(new Operation(Operator.COALESCE, constant.type(), List.of(constant))),
                    values.subList(1, values.size()));
        }
        return new AggregateUse(functions.resolve(name, values), distinct, condition, keys);
    }
}
