package io.auger.server.statement;

import io.auger.plan.node.Lists;
import io.auger.planner.bind.Suggestions;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks the lists of column names that statements give. */
final class Columns {
    private Columns() {}

    /** A query's columns under the given names, or under their own if none are given. */
    static List<Field> renamed(List<Field> columns, List<String> names, String target) {
        if (names.isEmpty()) {
            return columns;
        }
        if (names.size() != columns.size()) {
            throw new AugerException(
                    "[" + target + "] names " + names.size() + " columns, but its query gives " + columns.size());
        }
        refuseRepeats(names, "[" + target + "]");
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Field(names.get(i), columns.get(i).type()))
                .toList();
    }

    static List<Integer> positions(List<String> names, List<Field> columns, String clause) {
        refuseRepeats(names, clause);
        return Lists.map(names, name -> {
            int position = Field.indexOf(columns, name);
            if (position < 0) {
                throw new AugerException(clause + " names the column '" + name + "', which is not in the table"
                        + Suggestions.didYouMean(name, Lists.map(columns, Field::name)));
            }
            return position;
        });
    }

    private static void refuseRepeats(List<String> names, String clause) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(Field.fold(name))) {
                throw new AugerException(clause + " names the column '" + name + "' twice");
            }
        }
    }
}
