package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.node.Lists;
import io.auger.planner.typing.Conversions;
import io.auger.planner.typing.Functions;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlTrimFunction;
import org.jspecify.annotations.Nullable;

/** Binds calls of scalar functions, among them those that have syntax of their own. */
final class FunctionBinder {
    private static final Map<String, String> UNIT_NAMES =
            Map.of("dayofmonth", "day", "dayofweek", "dow", "dayofyear", "doy", "frac_second", "microsecond");

    private final ExpressionBinder binder;
    private final Context context;
    private final Typing typing;
    private final Functions functions;

    FunctionBinder(ExpressionBinder binder, Context context) {
        this.binder = binder;
        this.context = context;
        this.typing = context.typing();
        this.functions = typing.functions();
    }

    Expression bind(SqlCall call, String name) {
        List<SqlNode> operands = call.getOperandList();
        if (name.equals("extract")) {
            return withVariant("date_part", operands);
        }
        if (call.getKind() == SqlKind.TRIM) {
            SqlTrimFunction.Flag side = ((SqlLiteral) operands.get(0)).getValueAs(SqlTrimFunction.Flag.class);
            return functions.call(
                    side == SqlTrimFunction.Flag.BOTH
                            ? "btrim"
                            : side == SqlTrimFunction.Flag.LEADING ? "ltrim" : "rtrim",
                    binder.bind(operands.get(2)),
                    binder.bind(operands.get(1)));
        }
        if (operands.size() == 2 && operands.get(1) instanceof SqlIntervalQualifier unit) {
            return rounded(call, binder.bind(operands.get(0)), unit);
        }
        if (name.equals("flatten") && operands.size() == 1) {
            return binder.deferred().flatten(binder.bindList(operands.get(0)));
        }
        if (!functions.exists(name) && !variantsOf(name).isEmpty()) {
            return withVariant(name, operands);
        }
        List<Expression> arguments = Lists.map(operands, binder::bind);
        Expression special = conditional(name, arguments);
        special = special != null ? special : new SessionFunctions(context.environment()).call(name, arguments);
        return special != null ? special : registered(call, name, arguments);
    }

    private Expression registered(SqlCall call, String name, List<Expression> arguments) {
        Expression[] values = arguments.toArray(Expression[]::new);
        if (name.equals("||")) {
            return functions.call("$concat", values);
        }
        for (String candidate : List.of(
                name, name.equals("substring") ? "substr" : "date_part$" + UNIT_NAMES.getOrDefault(name, name))) {
            if (functions.exists(candidate) && !name.contains("$")) {
                return functions.call(candidate, values);
            }
        }
        if (WindowBinder.needsWindow(name)) {
            throw new AugerException("Function " + name + " needs an OVER clause");
        }
        throw call.getOperator() instanceof SqlFunction
                ? new AugerException(unknown(name, functions))
                : context.unsupported(call);
    }

    static String unknown(String name, Functions functions) {
        return "No function is called '" + name + "'"
                + Suggestions.didYouMean(name, Lists.map(functions.names(), known -> known.replaceAll("\\$.*", "")));
    }

    /** The functions that work on any type, and evaluate only what they need. */
    private @Nullable Expression conditional(String name, List<Expression> arguments) {
        Conversions conversions = typing.conversions();
        int count = arguments.size();
        if ((name.equals("coalesce") && count > 0) || ((name.equals("nvl") || name.equals("ifnull")) && count == 2)) {
            List<Expression> unified = conversions.unify(arguments);
            return typing.simplifier()
                    .fold(new Operation(Operator.COALESCE, unified.get(0).type(), unified));
        }
        if (name.equals("nullif") && count == 2) {
            Expression value = arguments.get(0);
            return typing.simplifier()
                    .fold(Expressions.choose(
                            conversions.compare(Operator.EQUAL, value, arguments.get(1)),
                            Literal.nullOf(value.type()),
                            value));
        }
        if (name.equals("if") && count == 3) {
            List<Expression> results = conversions.unify(arguments.subList(1, 3));
            return typing.simplifier()
                    .fold(Expressions.choose(conversions.toBoolean(arguments.get(0)), results.get(0), results.get(1)));
        }
        if ((name.equals("greatest") || name.equals("least")) && count > 0) {
            return functions.call("$" + name, conversions.unify(arguments).toArray(Expression[]::new));
        }
        return null;
    }

    /** FLOOR and CEIL of a time to a unit. */
    private Expression rounded(SqlCall call, Expression time, SqlIntervalQualifier unit) {
        Expression floor = functions.call(variant("date_trunc", unitOf(unit)), time);
        if (call.getKind() == SqlKind.FLOOR) {
            return floor;
        }
        List<Expression> results = typing.conversions()
                .unify(List.of(floor, functions.call(variant("timestampadd", unitOf(unit)), Literal.of(1), floor)));
        return typing.simplifier()
                .fold(Expressions.choose(
                        typing.conversions().compare(Operator.EQUAL, floor, time), results.get(0), results.get(1)));
    }

    /** A function that is chosen by a unit or an encoding, which is its first or its last argument. */
    private Expression withVariant(String name, List<SqlNode> operands) {
        List<SqlNode> rest = new ArrayList<>(operands);
        SqlNode chooser = rest.isEmpty() ? null : rest.remove(name.startsWith("convert_") ? rest.size() - 1 : 0);
        String variant = chooser instanceof SqlIntervalQualifier unit
                ? unitOf(unit)
                : chooser instanceof SqlIdentifier word && word.isSimple()
                        ? word.getSimple()
                        : chooser != null && binder.bind(chooser) instanceof Literal literal
                                ? String.valueOf(literal.value())
                                : null;
        if (variant == null) {
            throw new AugerException(
                    "Function " + name + " needs one of these as a constant: " + String.join(", ", variantsOf(name)));
        }
        return functions.call(
                variant(name, variant), Lists.map(rest, binder::bind).toArray(Expression[]::new));
    }

    private String variant(String name, String spelt) {
        String variant = Field.fold(spelt).replace("sql_tsi_", "");
        for (String candidate :
                List.of(variant, UNIT_NAMES.getOrDefault(variant, variant), variant.replaceFirst("s$", ""))) {
            if (functions.exists(name + "$" + candidate)) {
                return name + "$" + candidate;
            }
        }
        throw new AugerException(
                "Function " + name + " does not know '" + spelt + "'. It takes " + String.join(", ", variantsOf(name)));
    }

    private List<String> variantsOf(String name) {
        String prefix = name + "$";
        return Lists.map(
                Lists.filter(functions.names(), known -> known.startsWith(prefix)),
                known -> known.substring(prefix.length()));
    }

    private static String unitOf(SqlIntervalQualifier unit) {
        return unit.timeFrameName != null
                ? unit.timeFrameName
                : unit.getStartUnit().name();
    }
}
