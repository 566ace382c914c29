package io.auger.sdk.column;

import java.util.Arrays;

/**
 * Lists and maps, each a range of one column of elements. Append to {@link #elements}, then call {@link #endValue}. A
 * NULL row's range is empty.
 */
public final class ListColumn extends FlatColumn {
    private static final int[] NO_ROWS = {};

    private final FlatColumn own;
    private FlatColumn elements;
    private int[] starts = NO_ROWS;
    private int[] lengths = NO_ROWS;
    private int valueStart;

    public ListColumn(FlatColumn elements) {
        this.own = elements;
        this.elements = elements;
    }

    public FlatColumn elements() {
        return elements;
    }

    public int[] starts() {
        return starts;
    }

    public int[] lengths() {
        return lengths;
    }

    /** Appends the elements added since the last list, as one row. */
    public void endValue() {
        int row = extend(1);
        starts[row] = valueStart;
        lengths[row] = own.size - valueStart;
        valueStart = own.size;
    }

    @Override
    public void appendNull() {
        super.appendNull();
        starts[size - 1] = 0;
        lengths[size - 1] = 0;
        valueStart = own.size;
    }

    @Override
    public void truncate(int rows) {
        for (int row = size - 1; row >= rows; row--) {
            valueStart -= lengths[row];
        }
        own.truncate(valueStart);
        super.truncate(rows);
    }

    @Override
    public void clear() {
        super.clear();
        own.clear();
        elements = own;
        valueStart = 0;
    }

    @Override
    public ListColumn newEmpty() {
        return new ListColumn(own.newEmpty());
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + own.retainedBytes() + 8L * starts.length;
    }

    @Override
    void reallocate(int rows) {
        starts = Arrays.copyOf(starts, rows);
        lengths = Arrays.copyOf(lengths, rows);
    }

    @Override
    void copyRange(FlatColumn source, int from, int at, int count) {
        for (int i = 0; i < count; i++) {
            copyList((ListColumn) source, from + i, at + i);
        }
    }

    @Override
    void copyRows(FlatColumn source, int[] rows, int from, int at, int count) {
        for (int i = 0; i < count; i++) {
            copyList((ListColumn) source, rows[from + i], at + i);
        }
    }

    private void copyList(ListColumn source, int row, int at) {
        starts[at] = own.size;
        lengths[at] = source.lengths[row];
        own.append(source.elements, source.starts[row], source.lengths[row]);
        valueStart = own.size;
    }

    @Override
    void shareRows(FlatColumn source, int[] rows, int count) {
        ListColumn lists = (ListColumn) source;
        for (int i = 0; i < count; i++) {
            starts[i] = lists.starts[rows[i]];
            lengths[i] = lists.lengths[rows[i]];
        }
        elements = lists.elements;
    }
}
