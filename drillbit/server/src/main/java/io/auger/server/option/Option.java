package io.auger.server.option;

import io.auger.planner.bind.Suggestions;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * An option's definition.
 *
 * @param defaultValue a Boolean, a Long, a Double or a String, which also gives the option's type
 * @param accepts which values of that type are valid
 */
public record Option(String name, Object defaultValue, String description, Predicate<Object> accepts) {
    private static final Map<String, Option> ALL = new TreeMap<>();

    public static final Option QUOTING = define(
            "planner.parser.quoting_identifiers",
            "`",
            "What opens a quoted name: a back-tick, a double quote or a bracket.",
            Set.of("`", "\"", "[")::contains);
    public static final Option MAX_ROWS = define(
            "exec.query.max_rows",
            0L,
            "The most rows that a query returns; 0 for no limit.",
            between(0, Long.MAX_VALUE));
    public static final Option MAX_THREADS = define(
            "planner.width.max_per_node",
            0L,
            "The most threads that a query uses on a Drillbit; 0 for all.",
            between(0, Integer.MAX_VALUE));
    public static final Option SLICE_TARGET = define(
            "planner.slice_target",
            100_000L,
            "The fewest rows to read for which a query is spread over the cluster; 1 spreads every query.",
            between(1, Long.MAX_VALUE));
    public static final Option BROADCAST_THRESHOLD = define(
            "planner.broadcast_threshold",
            10_000_000L,
            "The most rows of a join's side that are copied to every Drillbit rather than partitioned.",
            between(0, Long.MAX_VALUE));
    public static final Option UNKNOWN_COLUMNS_ARE_NULL = define(
            "auger.unknown_columns_are_null",
            false,
            "Whether a column that no file has is NULL, as in Drill, rather than an error.",
            value -> true);
    public static final Option PUSH_DOWN = define(
            "auger.push_down",
            true,
            "Whether plugins are given filters and limits, to skip data by. Answers do not depend on it.",
            value -> true);
    public static final Option BATCH_ROWS = define(
            "auger.batch_rows",
            (long) ScanRequest.DEFAULT_BATCH_ROWS,
            "The most rows in a batch. Answers do not depend on it.",
            between(1, ScanRequest.DEFAULT_BATCH_ROWS));

    static {
        define("store.format", "parquet", "The format that CREATE TABLE writes.", value -> true);
        define("store.json.all_text_mode", false, "Whether every JSON scalar is read as text.", value -> true);
        define(
                "store.json.read_numbers_as_double",
                false,
                "Whether every JSON number is read as a DOUBLE.",
                value -> true);
    }

    private static Option define(String name, Object defaultValue, String description, Predicate<Object> accepts) {
        Option option = new Option(name, defaultValue, description, accepts);
        ALL.put(name, option);
        return option;
    }

    private static Predicate<Object> between(long low, long high) {
        return value -> (Long) value >= low && (Long) value <= high;
    }

    static Option named(String name) {
        Option option = ALL.get(Field.fold(name));
        if (option == null) {
            throw new AugerException("No option is called '" + name + "'" + Suggestions.didYouMean(name, ALL.keySet()));
        }
        return option;
    }

    Object checked(Object value) {
        if (value.getClass() != defaultValue.getClass() || !accepts.test(value)) {
            throw new AugerException("Option " + name + " cannot be set to " + value + ". " + description);
        }
        return value;
    }
}
