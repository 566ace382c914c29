package io.auger.sdk.column;

/** Some rows, as columns of one size. A batch is valid until its producer's next call: whoever keeps one copies it. */
public final class Batch {
    private final Column[] columns;
    private final int size;

    public Batch(Column[] columns, int size) {
        this.columns = columns;
        this.size = size;
    }

    public Column column(int index) {
        return columns[index];
    }

    public int width() {
        return columns.length;
    }

    public int size() {
        return size;
    }

    /** A batch that shares nothing with this one. */
    public Batch copy() {
        Column[] copies = new Column[columns.length];
        for (int i = 0; i < copies.length; i++) {
            FlatColumn copy = columns[i].newEmpty();
            copy.append(columns[i], 0, size);
            copies[i] = copy;
        }
        return new Batch(copies, size);
    }

    public long retainedBytes() {
        long bytes = 0;
        for (Column column : columns) {
            bytes += column.flat().retainedBytes();
        }
        return bytes;
    }
}
