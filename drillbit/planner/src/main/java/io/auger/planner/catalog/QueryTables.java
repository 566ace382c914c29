package io.auger.planner.catalog;

import io.auger.sdk.AugerException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tables and views of one query. Each planning of it asks for them in the same order, so each is looked up once,
 * and a later planning sees what earlier ones found out.
 */
public final class QueryTables {
    private static final int MAX_USES = 10_000;

    private final Catalog catalog;
    private final List<Object> resolved = new ArrayList<>();
    private final List<TableReference> references = new ArrayList<>();
    private int next;
    private int uses;
    private boolean hasDerivedColumns;

    public QueryTables(Catalog catalog) {
        this.catalog = catalog;
    }

    public void rewind() {
        next = 0;
        uses = 0;
    }

    /** Counts a use of a table, a view or a WITH item. Those that use one another twice over double at each level. */
    public void countUse() {
        if (++uses > MAX_USES) {
            throw new AugerException(
                    "The query is too large: with its views and WITH items written out, it names more than " + MAX_USES
                            + " tables");
        }
    }

    /** A {@link TableReference} or a {@link Catalog.ViewEntry}. */
    public Object resolve(
            List<String> schema,
            List<String> name,
            Map<String, Object> arguments,
            Set<String> mentionedNames,
            boolean isInView) {
        if (next == resolved.size()) {
            Catalog.Entry entry = catalog.resolve(schema, name, arguments, mentionedNames, isInView);
            if (entry instanceof Catalog.TableEntry table) {
                references.add(new TableReference(table, mentionedNames));
                resolved.add(references.get(references.size() - 1));
            } else {
                resolved.add(entry);
            }
        }
        return resolved.get(next++);
    }

    public List<TableReference> references() {
        return references;
    }

    /** Notes that the data decides some columns that are no table's own, as under a struct's star. */
    public void markDerivedColumns() {
        hasDerivedColumns = true;
    }

    public boolean hasDerivedColumns() {
        return hasDerivedColumns;
    }

    public List<String> viewNames() {
        return resolved.stream()
                .filter(Catalog.ViewEntry.class::isInstance)
                .map(view -> ((Catalog.ViewEntry) view).name())
                .toList();
    }

    public boolean hasGuesses() {
        return references.stream().anyMatch(reference -> !reference.table().isProven());
    }

    /** Replaces every guess by what all of the data says. */
    public void prove() {
        references.forEach(TableReference::prove);
    }

    public void forgetRestrictions() {
        references.forEach(TableReference::forgetRestrictions);
    }
}
