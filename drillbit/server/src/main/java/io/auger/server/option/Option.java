package io.auger.server.option;

import io.auger.sdk.AugerException;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Type;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An option's definition. The constants are those that the server reads; {@link OptionCatalog} has them all.
 *
 * @param defaultValue a Boolean, a Long, a Double or a String, which also gives the option's type
 * @param accepts which values of that type are valid
 * @param isSystemWide whether no session may have a value of its own
 */
public record Option(
        String name, Object defaultValue, String description, Predicate<Object> accepts, boolean isSystemWide) {
    public static final Option QUOTING = of(
                    "planner.parser.quoting_identifiers",
                    "`",
                    "What opens a quoted name: a back-tick, a double quote or a bracket.")
            .accepting(Set.of("`", "\"", "[")::contains);
    public static final Option MAX_ROWS = of(
                    "exec.query.max_rows", 0L, "The most rows that a query returns; 0 for no limit.")
            .between(0, Long.MAX_VALUE);
    public static final Option MAX_THREADS = of(
                    "planner.width.max_per_node", 0L, "The most threads that a query uses on a Drillbit; 0 for all.")
            .between(0, Integer.MAX_VALUE);
    public static final Option SLICE_TARGET = of(
                    "planner.slice_target",
                    100_000L,
                    "The fewest rows to read for which a query is spread over the cluster; 1 spreads every query.")
            .between(1, Long.MAX_VALUE);
    public static final Option BROADCAST_THRESHOLD = of(
                    "planner.broadcast_threshold",
                    10_000_000L,
                    "The most rows of a join's side that are copied to every Drillbit rather than partitioned.")
            .between(0, Long.MAX_VALUE);
    public static final Option EMPTY_TEXT_CASTS_TO_NULL = of(
            "drill.exec.functions.cast_empty_string_to_null",
            false,
            "Whether a CAST of empty text to another type gives NULL, rather than an error.");
    public static final Option UNKNOWN_COLUMNS_ARE_NULL = of(
            "auger.unknown_columns_are_null",
            false,
            "Whether a column that no file has is NULL, as in Drill, rather than an error.");
    public static final Option PUSH_DOWN = of(
            "auger.push_down",
            true,
            "Whether plugins are given filters and limits, to skip data by. Answers do not depend on it.");
    public static final Option BATCH_ROWS = of(
                    "auger.batch_rows",
                    (long) ScanRequest.DEFAULT_BATCH_ROWS,
                    "The most rows in a batch, from 1 to the default. Answers do not depend on it.")
            .between(1, ScanRequest.DEFAULT_BATCH_ROWS);
    public static final Option ALWAYS_SPILL = of(
            "auger.always_spill",
            false,
            "Whether queries act as if there were next to no memory, for testing. Answers do not depend on it.");
    public static final Option VIEW_PERMISSIONS = of(
                    "new_view_default_permissions",
                    "700",
                    "The permissions of a new view's file, as three octal digits.")
            .accepting(value -> value.toString().matches("0?[0-7]{3}"));
    public static final Option ADMINS = of(
                    "security.admin.users",
                    "%drill_process_user%",
                    "Who may run ALTER SYSTEM and see others' sessions when users are authenticated, with commas between.")
            .systemWide();

    static Option of(String name, Object defaultValue, String description) {
        return new Option(name, defaultValue, description, value -> true, false);
    }

    Option accepting(Predicate<Object> test) {
        return new Option(name, defaultValue, description, test, isSystemWide);
    }

    Option between(long low, long high) {
        return accepting(value -> (Long) value >= low && (Long) value <= high);
    }

    Option systemWide() {
        return new Option(name, defaultValue, description, accepts, true);
    }

    public Type type() {
        if (defaultValue instanceof Boolean) {
            return Type.BOOLEAN;
        }
        return defaultValue instanceof Long ? Type.BIGINT : defaultValue instanceof Double ? Type.DOUBLE : Type.VARCHAR;
    }

    /** A value, or its text, in the option's type. It throws if the option cannot have it. */
    Object checked(Object given) {
        Object value = parse(type(), given.toString());
        if (value == null) {
            throw new AugerException("Option " + name + " takes a " + type() + ", which '" + given + "' is not");
        }
        if (!accepts.test(value)) {
            throw new AugerException("Option " + name + " cannot be set to " + given + ". " + description);
        }
        return value;
    }

    static @Nullable Object parse(Type type, String text) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> text.matches("(?i)true|false") ? Boolean.valueOf(text) : null;
                case BIGINT -> Long.valueOf(text);
                case DOUBLE -> Double.valueOf(text);
                default -> text;
            };
        } catch (NumberFormatException e) {
            return null;
        }
    }
}
