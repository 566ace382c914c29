package io.auger.functions.cast;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;

/** Casts values of one type to another, a row at a time. It holds scratch space, so each thread needs its own. */
@FunctionalInterface
public interface Converter {
    /** Appends the cast of a value that is not NULL. */
    void appendValue(FlatColumn in, int row, FlatColumn out);

    default void append(FlatColumn in, int row, FlatColumn out) {
        if (in.isNull(row)) {
            out.appendNull();
        } else {
            appendValue(in, row, out);
        }
    }

    /** @throws AugerException if no value of the one type can be cast to the other */
    static Converter of(Type from, Type to) {
        if (from.equals(to)) {
            return (in, row, out) -> out.append(in, row, 1);
        }
        if (from.is(Kind.NULL)) {
            return (in, row, out) -> out.appendNull();
        }
        return to.kind().isNested() ? NestedConverters.of(from, to) : ScalarConverters.of(from, to);
    }
}
