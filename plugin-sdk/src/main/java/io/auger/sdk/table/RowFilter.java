package io.auger.sdk.table;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.List;

/**
 * A condition that a plugin may use to read less. Constants are not NULL, have their operand's type, and are written
 * as {@link io.auger.sdk.column.Values} describes; they compare as in {@link io.auger.sdk.column.Ordering}. An
 * unproven table must not skip rows, since it has to check every value. {@code LIKE 'ab%'} arrives as the range from {@code ab} up to {@code ac}.
 */
public sealed interface RowFilter extends Serializable {
    /**
     * A requested column, by its position in the request, the struct fields to follow from it, and then the functions to
     * apply, innermost first. A table meets only calls that it {@link Table#understands}.
     */
    record Operand(int column, List<String> path, List<Call> calls) implements Serializable {
        public Operand(int column, List<String> path) {
            this(column, path, List.of());
        }
    }

    /**
     * A built-in function of a value and constants. {@code CONVERT_FROM(x, 'int_be')} is {@code convert_from} with
     * {@code ["INT_BE"]}, {@code BYTE_SUBSTR(x, 1, 4)} is {@code byte_substr} with {@code [1L, 4L]}, and any cast is
     * {@code cast} with none.
     *
     * @param type that of the result. A VARCHAR with a length cuts the text.
     */
    record Call(String function, List<Object> arguments, Type type) implements Serializable {
        private Object writeReplace() {
            return new Call(function, swapped(arguments), type);
        }

        private Object readResolve() {
            return writeReplace();
        }
    }

    /** How an operand relates to a constant. */
    enum Relation {
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL;

        /** Whether it holds for a value that a comparator puts in this order to the constant. */
        public boolean holds(int order) {
            return switch (this) {
                case EQUAL -> order == 0;
                case NOT_EQUAL -> order != 0;
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
            };
        }
    }

    record Compare(Operand operand, Relation relation, Object value) implements RowFilter {
        private Object writeReplace() {
            return new Compare(operand, relation, requireNonNull(Values.swapBinaries(value)));
        }

        private Object readResolve() {
            return writeReplace();
        }
    }

    record In(Operand operand, List<Object> values) implements RowFilter {
        private Object writeReplace() {
            return new In(operand, swapped(values));
        }

        private Object readResolve() {
            return writeReplace();
        }
    }

    record IsNull(Operand operand, boolean negated) implements RowFilter {}

    record AllOf(List<RowFilter> filters) implements RowFilter {}

    record AnyOf(List<RowFilter> filters) implements RowFilter {}

    private static List<Object> swapped(List<Object> constants) {
        return constants.stream()
                .map(constant -> requireNonNull(Values.swapBinaries(constant)))
                .toList();
    }
}
