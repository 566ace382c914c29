package io.auger.sdk.column;

import java.util.Arrays;

/**
 * Structs, as a column for each field. Append to every field, then call {@link #endValue}. The fields of a NULL struct
 * are NULL, so a field can be read without looking at its parent.
 */
public final class StructColumn extends FlatColumn {
    private final FlatColumn[] fields;

    public StructColumn(FlatColumn... fields) {
        this.fields = fields;
    }

    public FlatColumn field(int index) {
        return fields[index];
    }

    public int fieldCount() {
        return fields.length;
    }

    public void endValue() {
        extend(1);
    }

    @Override
    public void appendNull() {
        super.appendNull();
        for (FlatColumn field : fields) {
            field.appendNull();
        }
    }

    @Override
    public void truncate(int rows) {
        super.truncate(rows);
        for (FlatColumn field : fields) {
            field.truncate(rows);
        }
    }

    @Override
    public void clear() {
        super.clear();
        for (FlatColumn field : fields) {
            field.clear();
        }
    }

    @Override
    public StructColumn newEmpty() {
        return new StructColumn(Arrays.stream(fields).map(FlatColumn::newEmpty).toArray(FlatColumn[]::new));
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes()
                + Arrays.stream(fields).mapToLong(FlatColumn::retainedBytes).sum();
    }

    @Override
    void reallocate(int rows) {}

    @Override
    void copyRange(FlatColumn source, int from, int at, int count) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].append(((StructColumn) source).fields[i], from, count);
        }
    }

    @Override
    void copyRows(FlatColumn source, int[] rows, int from, int at, int count) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].append(((StructColumn) source).fields[i], rows, from, count);
        }
    }

    @Override
    void shareRows(FlatColumn source, int[] rows, int count) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].gather(((StructColumn) source).fields[i], rows, count);
        }
    }
}
