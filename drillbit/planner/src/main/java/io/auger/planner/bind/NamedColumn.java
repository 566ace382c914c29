package io.auger.planner.bind;

import io.auger.plan.expression.Symbol;
import io.auger.planner.catalog.TableReference;
import org.jspecify.annotations.Nullable;

/**
 * A column as SQL sees it.
 *
 * @param table the alias that may qualify it
 * @param hidden whether {@code *} leaves it out
 * @param needsQualifier whether USING has merged it with another, so that its bare name means the merged one
 * @param origin the table that it comes from, straight or through stars
 */
public record NamedColumn(
        @Nullable String table,
        String name,
        Symbol symbol,
        boolean hidden,
        boolean needsQualifier,
        @Nullable TableReference origin) {
    /** The name of a hidden column that marks a table with no columns yet, of which any name is a NULL one. */
    static final String ANY_NAME = "";

    static NamedColumn of(String name, Symbol symbol) {
        return new NamedColumn(null, name, symbol, false, false, null);
    }

    boolean isIn(String alias) {
        return alias.equalsIgnoreCase(table);
    }
}
