package io.auger.planner.bind;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The columns that names can refer to: one FROM clause's, then those of the queries around it. */
final class Scope {
    static final Scope EMPTY = new Scope(List.of(), null);

    /** @param length how many parts of the name it took; the rest are a path into the column */
    record Match(NamedColumn column, int length) {}

    private final List<NamedColumn> columns;
    private final @Nullable Scope outer;
    private final Map<String, List<NamedColumn>> byName = new HashMap<>();

    Scope(List<NamedColumn> columns, @Nullable Scope outer) {
        this.columns = columns;
        this.outer = outer;
        columns.forEach(column -> byName.computeIfAbsent(Field.fold(column.name()), name -> new ArrayList<>(1))
                .add(column));
    }

    List<NamedColumn> columns() {
        return columns;
    }

    @Nullable
    Match find(List<String> name) {
        // In schema.table.column, only the table is looked at.
        for (int alias = 0; alias < Math.min(3, name.size() - 1); alias++) {
            NamedColumn qualified = find(name.get(alias), name.get(alias + 1));
            if (qualified != null && (alias == 0 || find(null, name.get(0)) == null)) {
                return new Match(qualified, alias + 2);
            }
        }
        NamedColumn bare = name.size() > 1 && hasTable(name.get(0)) ? null : find(null, name.get(0));
        if (bare != null) {
            return new Match(bare, 1);
        }
        return outer == null ? null : outer.find(name);
    }

    @Nullable
    NamedColumn find(@Nullable String table, String name) {
        List<NamedColumn> found = Lists.filter(
                byName.getOrDefault(Field.fold(name), List.of()),
                column -> table == null ? !column.needsQualifier() : column.isIn(table));
        if (found.size() > 1 && found.stream().anyMatch(column -> !column.hidden())) {
            found.removeIf(NamedColumn::hidden);
        }
        if (found.size() > 1
                && found.stream()
                        .allMatch(column ->
                                Objects.equals(column.table(), found.get(0).table()))
                && found.stream().anyMatch(column -> column.name().equals(name))) {
            found.removeIf(column -> !column.name().equals(name));
        }
        if (found.stream()
                .anyMatch(column -> !column.symbol().equals(found.get(0).symbol()))) {
            throw new AugerException("Column '" + name + "' is ambiguous: it could be "
                    + found.stream()
                            .map(column -> (column.table() == null ? "" : column.table() + ".") + column.name())
                            .collect(Collectors.joining(" or ")));
        }
        return found.isEmpty() ? null : found.get(0);
    }

    boolean hasTable(String alias) {
        return columns.stream().anyMatch(column -> column.isIn(alias));
    }

    /** The column that stands for any name of a table without data, if the name could be in one. */
    @Nullable
    Match findInEmptyTable(List<String> name) {
        boolean isQualified = name.size() > 1 && hasTable(name.get(0));
        for (NamedColumn column : byName.getOrDefault(NamedColumn.ANY_NAME, List.of())) {
            if (!isQualified || column.isIn(name.get(0))) {
                return new Match(column, isQualified ? 2 : 1);
            }
        }
        return null;
    }

    String describeMissing(List<String> name) {
        boolean isQualified =
                name.size() > 1 && (hasTable(name.get(0)) || (outer != null && outer.hasTable(name.get(0))));
        String missing = name.get(isQualified ? 1 : 0);
        List<String> known =
                Lists.map(Lists.filter(columns, column -> !isQualified || column.isIn(name.get(0))), NamedColumn::name);
        String what = isQualified
                ? "Column '" + missing + "' not found in table '" + name.get(0) + "'"
                : (name.size() > 1 ? "Table or column '" : "Column '") + missing + "' not found";
        String hint = Suggestions.didYouMean(missing, known);
        List<String> shown = columns.stream()
                .filter(column -> !column.hidden())
                .map(NamedColumn::name)
                .limit(9)
                .toList();
        return what
                + (!hint.isEmpty() || shown.isEmpty()
                        ? hint
                        : ". The columns are " + String.join(", ", shown.subList(0, Math.min(8, shown.size())))
                                + (shown.size() > 8 ? ", ..." : ""));
    }
}
