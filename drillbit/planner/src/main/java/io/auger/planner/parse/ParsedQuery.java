package io.auger.planner.parse;

import org.apache.calcite.sql.SqlNode;

/**
 * A query's syntax tree.
 *
 * @param source the whole statement, to which the tree's positions refer
 * @param text the query alone, with names quoted by back-ticks, as a view stores it
 */
public record ParsedQuery(SqlNode node, String source, String text, Parameters parameters) {
    public ParsedQuery with(Parameters values) {
        return new ParsedQuery(node, source, text, values);
    }
}
