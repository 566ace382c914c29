package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.Lists;
import io.auger.plan.node.WindowCall;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWindow;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Binds {@code function OVER window}. */
final class WindowBinder {
    private static final int IS_ROWS_OPERAND = 4;

    private static final Map<String, WindowCall.Form> FORMS = Arrays.stream(WindowCall.Form.values())
            .filter(form -> form != WindowCall.Form.AGGREGATE)
            .collect(Collectors.toMap(form -> Field.fold(form.name()), form -> form));

    private final Context context;
    private final Typing typing;
    private final ExpressionBinder binder;
    private final List<SqlNode> namedWindows;

    WindowBinder(Context context, ExpressionBinder binder, List<SqlNode> namedWindows) {
        this.context = context;
        this.typing = context.typing();
        this.binder = binder;
        this.namedWindows = namedWindows;
    }

    static boolean needsWindow(String function) {
        return FORMS.containsKey(function);
    }

    WindowUse bind(SqlCall over) {
        CallSyntax syntax = CallSyntax.of(over.operand(0));
        WindowCall.Form form = FORMS.getOrDefault(syntax.name(), WindowCall.Form.AGGREGATE);
        AggregateUse aggregate = form == WindowCall.Form.AGGREGATE ? syntax.bindAggregate(binder, typing) : null;
        if (aggregate != null && !aggregate.order().isEmpty()) {
            throw new AugerException("An aggregate with OVER takes its order from the window");
        }
        List<Expression> arguments = aggregate != null ? aggregate.call().operands() : argumentsOf(form, syntax);
        Type type = switch (form) {
            case ROW_NUMBER, RANK, DENSE_RANK, NTILE -> Type.BIGINT;
            case PERCENT_RANK, CUME_DIST -> Type.DOUBLE;
            default ->
                aggregate != null ? aggregate.call().type() : arguments.get(0).type();
        };
        List<SqlWindow> chain = definitions(over.operand(1));
        List<Expression> partitionBy = chain.stream()
                .flatMap(window -> window.getPartitionList().stream())
                .map(binder::bind)
                .toList();
        List<OrderItem> orderBy = chain.stream()
                .flatMap(window -> window.getOrderList().stream())
                .map(key -> OrderItem.of(key, binder::bind))
                .toList();
        SqlWindow framed = chain.stream()
                .filter(window -> window.getLowerBound() != null)
                .findFirst()
                .orElse(chain.get(0));
        SqlNode lower = framed.getLowerBound();
        if (lower != null
                && (SqlWindow.isUnboundedFollowing(lower)
                        || (framed.getUpperBound() != null
                                && SqlWindow.isUnboundedPreceding(framed.getUpperBound())))) {
            throw context.error(
                    framed, "A frame cannot start with UNBOUNDED FOLLOWING, or end with UNBOUNDED PRECEDING");
        }
        WindowUse.Edge start = edge(
                lower == null ? SqlWindow.createUnboundedPreceding(SqlParserPos.ZERO) : lower, unitOf(framed), orderBy);
        return new WindowUse(
                over,
                syntax.name(),
                type,
                form,
                arguments,
                aggregate,
                syntax.ignoresNulls(),
                partitionBy,
                orderBy,
                start,
                edge(framed.getUpperBound(), unitOf(framed), orderBy),
                exclusionOf(framed.getExclude()));
    }

    private List<Expression> argumentsOf(WindowCall.Form form, CallSyntax syntax) {
        List<Expression> arguments = Lists.map(syntax.arguments(), binder::bind);
        int fewest = switch (form) {
            case NTH_VALUE -> 2;
            case NTILE, LAG, LEAD, FIRST_VALUE, LAST_VALUE -> 1;
            default -> 0;
        };
        int most = form == WindowCall.Form.LAG || form == WindowCall.Form.LEAD ? 3 : fewest;
        if (arguments.size() < fewest || arguments.size() > most) {
            throw new AugerException(form + " takes " + fewest + (most > fewest ? " to " + most : "") + " arguments");
        }
        int count = form == WindowCall.Form.NTILE ? 0 : 1;
        if (count < arguments.size()) {
            arguments.set(count, typing.conversions().cast(arguments.get(count), Type.BIGINT));
        }
        if (arguments.size() == 3) {
            List<Expression> unified = typing.conversions().unify(List.of(arguments.get(0), arguments.get(2)));
            return List.of(unified.get(0), arguments.get(1), unified.get(1));
        }
        return arguments;
    }

    /** A window and the named ones that it builds on. */
    private List<SqlWindow> definitions(SqlNode window) {
        List<SqlWindow> chain = new ArrayList<>();
        for (SqlNode next = window;
                next != null;
                next = chain.get(chain.size() - 1).getRefName()) {
            SqlNode wanted = next;
            SqlWindow found = next instanceof SqlWindow inline
                    ? inline
                    : (SqlWindow) namedWindows.stream()
                            .filter(named -> String.valueOf(((SqlWindow) named).getDeclName())
                                    .equalsIgnoreCase(wanted.toString()))
                            .findFirst()
                            .orElse(null);
            if (found == null || chain.contains(found)) {
                throw context.error(next, "Window '" + next + "' is not defined");
            }
            chain.add(found);
        }
        return chain;
    }

    /** GROUPS is parsed as ROWS, and only the length of the word tells them apart. */
    private static WindowCall.Unit unitOf(SqlWindow window) {
        if (!window.isRows()) {
            return WindowCall.Unit.VALUE;
        }
        SqlParserPos word = window.operand(IS_ROWS_OPERAND).getParserPosition();
        return word.getEndColumnNum() - word.getColumnNum() + 1 == "ROWS".length()
                ? WindowCall.Unit.ROWS
                : WindowCall.Unit.GROUPS;
    }

    private WindowUse.Edge edge(@Nullable SqlNode bound, WindowCall.Unit unit, List<OrderItem> orderBy) {
        boolean counts = unit != WindowCall.Unit.VALUE;
        if (bound == null || SqlWindow.isCurrentRow(bound)) {
            return new WindowUse.Edge(counts ? unit : WindowCall.Unit.GROUPS, 0, List.of());
        }
        if (!(bound instanceof SqlCall call)) {
            return new WindowUse.Edge(WindowCall.Unit.PARTITION, 0, List.of());
        }
        boolean precedes = call.getKind() == SqlKind.PRECEDING;
        if (!(binder.bind(call.operand(0)) instanceof Literal distance
                && distance.value() instanceof Number number
                && number.doubleValue() >= 0
                && (!counts || distance.type().kind().isInteger()))) {
            throw context.error(
                    bound,
                    "A frame's bound must be a constant that is not negative" + (counts ? ", and a whole number" : ""));
        }
        if (counts) {
            return new WindowUse.Edge(unit, precedes ? -number.longValue() : number.longValue(), List.of());
        }
        if (orderBy.size() != 1) {
            throw context.error(bound, "A RANGE frame with a distance needs exactly one key in ORDER BY");
        }
        Expression key = orderBy.get(0).value();
        if (key.type().is(Kind.VARCHAR)) {
            throw context.error(bound, "A RANGE frame with a distance cannot be ordered by text: cast the key");
        }
        Expression roomy = key.type().is(Kind.INT) ? typing.conversions().cast(key, Type.BIGINT) : key;
        Expression limit = typing.functions()
                .call(precedes == orderBy.get(0).descending() ? "$add" : "$subtract", roomy, distance);
        return new WindowUse.Edge(WindowCall.Unit.VALUE, 0, typing.conversions().unify(List.of(key, limit)));
    }

    private static WindowCall.Exclusion exclusionOf(SqlLiteral exclusion) {
        if (SqlWindow.isExcludeCurrentRow(exclusion)) {
            return WindowCall.Exclusion.CURRENT_ROW;
        }
        return SqlWindow.isExcludeGroup(exclusion)
                ? WindowCall.Exclusion.GROUP
                : SqlWindow.isExcludeTies(exclusion) ? WindowCall.Exclusion.TIES : WindowCall.Exclusion.NO_OTHERS;
    }
}
