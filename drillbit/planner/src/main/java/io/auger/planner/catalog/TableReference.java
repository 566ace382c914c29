package io.auger.planner.catalog;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** One mention of a table in a query. What is learnt about it lasts from one planning of the query to the next. */
public final class TableReference {
    private final Catalog.TableEntry entry;
    private final Set<String> mentionedNames;
    private final List<TableColumn> firstColumns;
    private final Map<String, Type> neededTypes = new HashMap<>();
    private Table table;
    private boolean isNarrowed;
    private boolean canBeNarrowed = true;
    private boolean isStarred;

    TableReference(Catalog.TableEntry entry, Set<String> mentionedNames) {
        this.entry = entry;
        this.mentionedNames = mentionedNames;
        this.table = entry.table();
        this.firstColumns = table.columns();
    }

    public String plugin() {
        return entry.plugin();
    }

    public String name() {
        return entry.name();
    }

    public Table table() {
        return table;
    }

    /** The columns to plan with. One that only pruned files have can still be named, and is NULL. */
    public List<TableColumn> columns() {
        List<TableColumn> columns = Lists.map(
                table.columns(),
                column -> new TableColumn(
                        column.name(),
                        neededTypes.getOrDefault(column.name(), column.type()),
                        column.traits(),
                        column.ambiguity()));
        if (isNarrowed) {
            Set<String> present = foldedNames();
            for (TableColumn column : firstColumns) {
                if (!present.contains(Field.fold(column.name()))) {
                    columns.add(new TableColumn(column.name(), Type.NULL, TableColumn.Trait.HIDDEN));
                }
            }
        }
        return columns;
    }

    private Set<String> foldedNames() {
        return new HashSet<>(Lists.map(table.columns(), column -> Field.fold(column.name())));
    }

    /** The names that would change the query's meaning if the table turned out to have them. */
    public Set<String> watchedNames() {
        Set<String> watched = new HashSet<>(mentionedNames);
        watched.removeAll(foldedNames());
        return watched;
    }

    public void markStarred() {
        isStarred = true;
    }

    public boolean isStarred() {
        return isStarred;
    }

    /** A table is narrowed once, and again whenever that gave it more partition columns. */
    public boolean canBeNarrowed() {
        return canBeNarrowed;
    }

    /** Keeps only some parts of the table. Returns whether that changed its columns. */
    public boolean narrow(int[] parts) {
        List<TableColumn> before = table.columns();
        table = call(() -> table.narrow(parts));
        isNarrowed = true;
        List<TableColumn> after = table.columns();
        canBeNarrowed = partitionColumnCount(after) > partitionColumnCount(before);
        return before.size() != after.size()
                || IntStream.range(0, before.size()).anyMatch(i -> differ(before.get(i), after.get(i)));
    }

    private static int partitionColumnCount(List<TableColumn> columns) {
        return Lists.filter(columns, column -> column.is(TableColumn.Trait.PARTITION))
                .size();
    }

    private static boolean differ(TableColumn a, TableColumn b) {
        return !a.name().equals(b.name())
                || !a.type().equals(b.type())
                || !a.traits().equals(b.traits())
                || !Objects.equals(a.ambiguity(), b.ambiguity());
    }

    /** From now on, shows a nested column with only the fields that the query needs. */
    public void restrict(String column, Type needed) {
        neededTypes.put(column, needed);
    }

    void forgetRestrictions() {
        neededTypes.clear();
    }

    void prove() {
        table = call(table::prove);
    }

    public ScanPlan scan(ScanRequest request) {
        return call(() -> table.scan(request));
    }

    private interface Reading<T> {
        T get() throws IOException;
    }

    private <T> T call(Reading<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new AugerException("Cannot read " + name() + ": " + e.getMessage(), e);
        }
    }
}
