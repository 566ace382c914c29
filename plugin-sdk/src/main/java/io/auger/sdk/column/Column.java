package io.auger.sdk.column;

/** The values of one column in a batch: held in arrays of their own, or picked from another column. */
public abstract sealed class Column permits FlatColumn, DictionaryColumn {
    int size;

    Column() {}

    public final int size() {
        return size;
    }

    public abstract boolean isNull(int row);

    /** The same values, one after another. The result is valid as long as this column is, and is not to be changed. */
    public abstract FlatColumn flat();

    /** An empty column that can hold this one's values. */
    public abstract FlatColumn newEmpty();
}
