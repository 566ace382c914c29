package io.auger.sdk.column;

import io.auger.sdk.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A column that holds its values row by row, and is its own builder. Fill it either by {@link #clear} and appends, or
 * in bulk by {@link #resize} and writes to its arrays. Arrays may be longer than the column, and are replaced as it
 * grows. The value under a NULL is arbitrary.
 */
public abstract sealed class FlatColumn extends Column
        permits LongColumn, DoubleColumn, BytesColumn, StructColumn, ListColumn {
    private static final boolean[] NO_FLAGS = {};

    // All false unless hasNulls, and as long as the capacity if it is.
    private boolean[] nulls = NO_FLAGS;
    private boolean hasNulls;
    private int capacity;

    FlatColumn() {}

    /** An empty column for values of a type. */
    public static FlatColumn of(Type type) {
        return switch (type.kind().layout()) {
            case LONG -> new LongColumn();
            case DOUBLE -> new DoubleColumn();
            case BYTES -> new BytesColumn();
            case LIST -> new ListColumn(of(type.element()));
            case STRUCT ->
                new StructColumn(
                        type.fields().stream().map(field -> of(field.type())).toArray(FlatColumn[]::new));
        };
    }

    @Override
    public final FlatColumn flat() {
        return this;
    }

    @Override
    public final boolean isNull(int row) {
        return hasNulls && nulls[row];
    }

    /** True at each NULL row; null if the column is known to have none. */
    public final boolean @Nullable [] nulls() {
        return hasNulls ? nulls : null;
    }

    /** The NULL flags, for writing in bulk. */
    public final boolean[] writableNulls() {
        if (nulls.length < capacity) {
            nulls = Arrays.copyOf(nulls, capacity);
        }
        hasNulls = true;
        return nulls;
    }

    /** Removes every row, and keeps the arrays. */
    public void clear() {
        if (hasNulls) {
            Arrays.fill(nulls, false);
            hasNulls = false;
        }
        size = 0;
    }

    /** Removes the rows after the first so many, and any value that was begun and not ended. */
    public void truncate(int rows) {
        if (hasNulls) {
            Arrays.fill(nulls, rows, size, false);
        }
        size = rows;
    }

    /** Makes this a column of so many rows, none NULL, whose values the caller then writes. */
    public final void resize(int rows) {
        clear();
        extend(rows);
    }

    /** Adds rows, none NULL, whose values the caller then writes. Returns the first of them. */
    public final int extend(int rows) {
        int first = size;
        reserve(Math.addExact(first, rows));
        size = first + rows;
        return first;
    }

    /** Makes room for so many rows in all. */
    public final void reserve(int rows) {
        if (rows > capacity) {
            capacity = Math.max(rows, capacity + (capacity >> 1) + 8);
            reallocate(capacity);
            if (hasNulls) {
                writableNulls();
            }
        }
    }

    public void appendNull() {
        int row = extend(1);
        writableNulls()[row] = true;
    }

    /** Appends copies of consecutive rows. */
    public final void append(Column source, int from, int count) {
        if (source instanceof DictionaryColumn coded) {
            append(coded.dictionary(), coded.ids(), from, count);
            return;
        }
        FlatColumn flat = (FlatColumn) source;
        int at = extend(count);
        if (flat.hasNulls) {
            System.arraycopy(flat.nulls, from, writableNulls(), at, count);
        }
        copyRange(flat, from, at, count);
    }

    /** Appends copies of the rows {@code rows[from]} to {@code rows[from + count - 1]}. */
    public final void append(FlatColumn source, int[] rows, int from, int count) {
        int at = extend(count);
        copyNulls(source, rows, from, at, count);
        copyRows(source, rows, from, at, count);
    }

    /** Becomes some rows of another column. It shares that column's bytes and elements, so it lasts only as long. */
    public final void gather(FlatColumn source, int[] rows, int count) {
        resize(count);
        copyNulls(source, rows, 0, 0, count);
        shareRows(source, rows, count);
    }

    /** The memory that this column's own arrays take. */
    public long retainedBytes() {
        return nulls.length;
    }

    private void copyNulls(FlatColumn source, int[] rows, int from, int at, int count) {
        if (!source.hasNulls) {
            return;
        }
        boolean[] sourceNulls = source.nulls;
        int first = 0;
        while (first < count && !sourceNulls[rows[from + first]]) {
            first++;
        }
        if (first < count) {
            boolean[] flags = writableNulls();
            for (int i = first; i < count; i++) {
                flags[at + i] = sourceNulls[rows[from + i]];
            }
        }
    }

    abstract void reallocate(int rows);

    abstract void copyRange(FlatColumn source, int from, int at, int count);

    abstract void copyRows(FlatColumn source, int[] rows, int from, int at, int count);

    void shareRows(FlatColumn source, int[] rows, int count) {
        copyRows(source, rows, 0, 0, count);
    }
}
