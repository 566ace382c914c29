package io.auger.functions.nested;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.cast.Converter;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import io.auger.udf.Value;

/** Compares values of two types in the type that holds both, as the operator = would. */
final class Equality {
    private final Converter left;
    private final Converter right;
    private final FlatColumn candidate;
    private final FlatColumn wanted;
    private final boolean convertsLeft;

    Equality(Type among, Type sought) {
        Type common = among.is(JSON) || sought.is(VARCHAR)
                ? among
                : among.is(VARCHAR) ? Type.VARCHAR : Widening.merge(among, sought);
        common = common.is(VARCHAR) ? Type.VARCHAR : common.is(Kind.NULL) ? sought : common;
        convertsLeft = !among.equals(common);
        left = Converter.of(among, common);
        right = Converter.of(sought, common);
        candidate = FlatColumn.of(common);
        wanted = FlatColumn.of(common);
    }

    /** The first of so many rows that equals a value, or -1. */
    int find(FlatColumn column, int start, int count, Value value) {
        wanted.clear();
        right.append(value.column(), value.row(), wanted);
        for (int row = start; row < start + count; row++) {
            if (convertsLeft) {
                candidate.clear();
                left.append(column, row, candidate);
            }
            if (Ordering.compare(convertsLeft ? candidate : column, convertsLeft ? 0 : row, wanted, 0) == 0) {
                return row;
            }
        }
        return -1;
    }
}
