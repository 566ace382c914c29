package io.auger.planner.bind;

import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.sdk.AugerException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan, and the names by which SQL sees its columns. */
public record Relation(PlanNode plan, List<NamedColumn> columns) {
    /** The columns that {@code *} gives. */
    public List<NamedColumn> visible() {
        return Lists.filter(columns, column -> !column.hidden());
    }

    public List<Symbol> visibleSymbols() {
        return Lists.map(visible(), NamedColumn::symbol);
    }

    /** The same rows under a table alias, and with new column names unless the list is empty. */
    Relation aliased(@Nullable String table, List<String> names) {
        if (!names.isEmpty() && names.size() != visible().size()) {
            throw new AugerException(
                    names.size() + " column names are given for " + visible().size() + " columns");
        }
        Iterator<String> next = names.iterator();
        return new Relation(
                plan,
                Lists.map(
                        columns,
                        column -> new NamedColumn(
                                table,
                                !column.hidden() && next.hasNext() ? next.next() : column.name(),
                                column.symbol(),
                                column.hidden(),
                                false,
                                column.origin())));
    }
}
