package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.planner.parse.Parameters;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;

/** Binds question marks. While a statement is only described, it also notes the types that their places suggest. */
final class ParameterBinder {
    private static final Set<SqlKind> COMPARISONS = EnumSet.of(
            SqlKind.EQUALS,
            SqlKind.NOT_EQUALS,
            SqlKind.LESS_THAN,
            SqlKind.LESS_THAN_OR_EQUAL,
            SqlKind.GREATER_THAN,
            SqlKind.GREATER_THAN_OR_EQUAL,
            SqlKind.IS_DISTINCT_FROM,
            SqlKind.IS_NOT_DISTINCT_FROM,
            SqlKind.BETWEEN,
            SqlKind.IN,
            SqlKind.NOT_IN);

    private final Parameters parameters;

    ParameterBinder(Context context) {
        // A view's text is no part of the statement.
        parameters = context.views().isEmpty() ? context.environment().parameters() : Parameters.NONE;
    }

    Literal bind(SqlDynamicParam mark) {
        return parameters.get(mark.getIndex());
    }

    /** The value for LIMIT or OFFSET, or -1 if it is no whole number. */
    long rowCount(SqlDynamicParam mark) {
        if (parameters.lacksType(mark.getIndex())) {
            parameters.suggestType(mark.getIndex(), Type.INT);
        }
        Literal count = bind(mark);
        if (count.value() == null) {
            return parameters.areUnknown() ? 1 : -1;
        }
        if (count.value() instanceof BigDecimal number && number.scale() == 0) {
            return number.min(BigDecimal.valueOf(Long.MAX_VALUE))
                    .max(BigDecimal.valueOf(-1))
                    .longValue();
        }
        return count.type().kind().isInteger() ? (Long) count.value() : -1;
    }

    void suggestTypes(SqlCall call, Function<SqlNode, Expression> binder) {
        SqlKind kind = call.getKind();
        boolean isCast = kind == SqlKind.CAST || kind == SqlKind.SAFE_CAST;
        boolean isArithmetic = SqlKind.BINARY_ARITHMETIC.contains(kind);
        if (!parameters.areUnknown() || !(isCast || isArithmetic || COMPARISONS.contains(kind))) {
            return;
        }
        List<Integer> untyped = new ArrayList<>();
        List<SqlNode> others = new ArrayList<>();
        for (SqlNode operand : call.getOperandList()) {
            for (SqlNode member : operand instanceof SqlNodeList list ? list : List.of(operand)) {
                if (member instanceof SqlDynamicParam mark && parameters.lacksType(mark.getIndex())) {
                    untyped.add(mark.getIndex());
                } else if (!member.isA(SqlKind.QUERY)) {
                    others.add(member);
                }
            }
        }
        if (untyped.isEmpty() || others.isEmpty()) {
            return;
        }
        Type type = isCast
                ? TypeNames.of(call.operand(1))
                : binder.apply(others.get(0)).type();
        boolean fits = isArithmetic ? type.kind().isNumber() : !type.kind().isNested() && !type.is(Kind.NULL);
        // Every one is given some type, so that nested calls are not bound over and over.
        untyped.forEach(index -> parameters.suggestType(index, fits ? type : fallbackBeside(type)));
    }

    private static Type fallbackBeside(Type other) {
        return switch (other.kind()) {
            case DATE -> Type.INT;
            case TIME, TIMESTAMP -> Type.INTERVAL_DAY;
            default -> Type.VARCHAR;
        };
    }
}
