package io.auger.udf;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;

/** An argument of any type: a row of a column, to be read during the call and neither kept nor changed. */
public final class Value {
    private final Type type;
    private final FlatColumn column;
    private int row;

    public Value(Type type, FlatColumn column, int row) {
        this.type = type;
        this.column = column;
        this.row = row;
    }

    public void moveTo(int otherRow) {
        row = otherRow;
    }

    public Type type() {
        return type;
    }

    public FlatColumn column() {
        return column;
    }

    public int row() {
        return row;
    }

    /** Only ever true in a function that accepts NULLs. */
    public boolean isNull() {
        return column.isNull(row);
    }

    /** Appends a copy to a column of the same type. */
    public void appendTo(FlatColumn out) {
        out.append(column, row, 1);
    }
}
