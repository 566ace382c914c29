package io.auger.plugin.hive.acid;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A directory that holds a range of writes, as its name tells.
 *
 * @param statement -1 if it holds all of the statements of its writes
 * @param transaction the compaction that made it, which must have committed; 0 if the name has none
 */
record Generation(String name, Role role, long firstWrite, long lastWrite, long statement, long transaction) {
    enum Role {
        BASE,
        DELTA,
        DELETE_DELTA
    }

    private static final Pattern NAME = Pattern.compile(
            "(?:base_(?<base>-?\\d+)|(?<role>delta|delete_delta)_(?<first>\\d+)_(?<last>\\d+)(?:_(?<statement>\\d+))?)(?:_v(?<transaction>\\d+))?");

    /** Null for a name of any other kind. */
    static @Nullable Generation of(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return null;
        }
        long transaction = number(parts, "transaction", 0);
        return parts.group("base") != null
                ? new Generation(name, Role.BASE, 0, number(parts, "base", 0), -1, transaction)
                : new Generation(
                        name,
                        parts.group("role").equals("delta") ? Role.DELTA : Role.DELETE_DELTA,
                        number(parts, "first", 0),
                        number(parts, "last", 0),
                        number(parts, "statement", -1),
                        transaction);
    }

    private static long number(Matcher parts, String group, long otherwise) {
        return parts.group(group) == null ? otherwise : Long.parseLong(parts.group(group));
    }
}
