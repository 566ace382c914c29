package io.auger.sdk.table;

import java.io.Serializable;
import java.util.List;

/**
 * A condition that a plugin may use to read less. Constants are not NULL, have their operand's type, and are written
 * as {@link io.auger.sdk.column.Values} describes; they compare as in {@link io.auger.sdk.column.Ordering}. An
 * unproven table must not skip rows, since it has to check every value.
 */
public sealed interface RowFilter extends Serializable {
    /** A requested column, by its position in the request, and the struct fields to follow from it. */
    record Operand(int column, List<String> path) implements Serializable {}

    /** How an operand relates to a constant. */
    enum Relation {
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL
    }

    record Compare(Operand operand, Relation relation, Object value) implements RowFilter {}

    record In(Operand operand, List<Object> values) implements RowFilter {}

    record IsNull(Operand operand, boolean negated) implements RowFilter {}

    record AllOf(List<RowFilter> filters) implements RowFilter {}

    record AnyOf(List<RowFilter> filters) implements RowFilter {}
}
