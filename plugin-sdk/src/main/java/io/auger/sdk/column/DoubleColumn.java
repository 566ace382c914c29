package io.auger.sdk.column;

import java.util.Arrays;

/** Floating-point numbers. */
public final class DoubleColumn extends FlatColumn {
    private static final double[] EMPTY = {};

    private double[] values = EMPTY;

    public double[] values() {
        return values;
    }

    public double get(int row) {
        return values[row];
    }

    public void append(double value) {
        int row = extend(1);
        values[row] = value;
    }

    @Override
    public DoubleColumn newEmpty() {
        return new DoubleColumn();
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + 8L * values.length;
    }

    @Override
    void reallocate(int rows) {
        values = Arrays.copyOf(values, rows);
    }

    @Override
    void copyRange(FlatColumn source, int from, int at, int count) {
        System.arraycopy(((DoubleColumn) source).values, from, values, at, count);
    }

    @Override
    void copyRows(FlatColumn source, int[] rows, int from, int at, int count) {
        double[] in = ((DoubleColumn) source).values;
        double[] out = values;
        for (int i = 0; i < count; i++) {
            out[at + i] = in[rows[from + i]];
        }
    }
}
