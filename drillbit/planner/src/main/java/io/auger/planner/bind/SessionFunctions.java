package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.Lists;
import io.auger.planner.catalog.Catalog;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions whose value comes from the session or the clock, and so is a constant for the whole query. */
final class SessionFunctions {
    private static final Set<String> WITHOUT_PARENTHESES = Set.of(
            "current_date",
            "current_time",
            "current_timestamp",
            "localtime",
            "localtimestamp",
            "user",
            "current_user",
            "session_user",
            "system_user",
            "current_schema",
            "session_id");

    private final Environment environment;

    SessionFunctions(Environment environment) {
        this.environment = environment;
    }

    @Nullable
    Expression withoutParentheses(String name) {
        if (name.equals("pi")) {
            return environment.typing().functions().call(name);
        }
        return WITHOUT_PARENTHESES.contains(name) ? call(name, List.of()) : null;
    }

    /** Null if it is no such function. */
    @Nullable
    Expression call(String name, List<Expression> arguments) {
        if (name.matches("i?(max|min)dir")) {
            return extremeDirectory(name, arguments);
        }
        LocalDateTime now = environment.now().toLocalDateTime();
        Literal today = new Literal(Type.DATE, now.toLocalDate().toEpochDay());
        if (name.equals("age") && arguments.size() == 1) {
            return environment.typing().functions().call(name, today, arguments.get(0));
        }
        Catalog catalog = environment.catalog();
        return !arguments.isEmpty()
                ? null
                : switch (name) {
                    case "current_date", "curdate" -> today;
                    case "current_time", "localtime", "curtime" ->
                        new Literal(Type.TIME, now.toLocalTime().toNanoOfDay() / 1000);
                    case "current_timestamp", "localtimestamp", "now", "statement_timestamp", "transaction_timestamp" ->
                        new Literal(Type.TIMESTAMP, ChronoUnit.MICROS.between(LocalDate.EPOCH.atStartOfDay(), now));
                    case "unix_timestamp" -> Literal.of(environment.now().toEpochSecond());
                    case "timeofday" ->
                        Literal.of(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS VV", Locale.ROOT)
                                .format(environment.now()));
                    case "user", "current_user", "session_user", "system_user" -> Literal.of(catalog.user());
                    case "current_schema" -> Literal.of(String.join(".", catalog.currentSchema()));
                    case "session_id" -> Literal.of(catalog.sessionId());
                    default -> null;
                };
    }

    private Expression extremeDirectory(String name, List<Expression> arguments) {
        List<String> texts = Lists.map(
                arguments,
                argument -> argument instanceof Literal literal && literal.value() instanceof String text ? text : "");
        if (texts.isEmpty() || texts.size() > 2 || texts.contains("")) {
            throw new AugerException("Function " + name + " takes a schema and perhaps a table, as constants");
        }
        List<String> directories =
                environment.catalog().subdirectories(texts.get(0), texts.size() > 1 ? texts.get(1) : "");
        if (directories.isEmpty()) {
            throw new AugerException("Function " + name + " found no directories in " + String.join(".", texts));
        }
        Comparator<String> order = name.startsWith("i") ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder();
        return Literal.of(
                name.contains("max") ? Collections.max(directories, order) : Collections.min(directories, order));
    }
}
