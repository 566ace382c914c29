package io.auger.arrow;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The loops that fill one Arrow buffer, which starts out as zeros. */
final class ValueWriting {
    private ValueWriting() {}

    static void validity(boolean[] nulls, int rows, ByteBuffer out) {
        for (int first = 0; first < rows; first += 8) {
            int bits = 0;
            for (int bit = Math.min(8, rows - first) - 1; bit >= 0; bit--) {
                bits = (bits << 1) | (nulls[first + bit] ? 0 : 1);
            }
            out.put(first >> 3, (byte) bits);
        }
    }

    /** Copies each run of adjacent values in one go. */
    static void bytes(BytesColumn column, int rows, ByteBuffer out) {
        byte[] data = column.data();
        int[] starts = column.starts();
        int[] lengths = column.lengths();
        byte[] target = out.array();
        int at = out.arrayOffset();
        int runStart = 0;
        int runEnd = 0;
        for (int row = 0; row < rows; row++) {
            if (lengths[row] == 0 || column.isNull(row)) {
                continue;
            }
            if (starts[row] != runEnd) {
                System.arraycopy(data, runStart, target, at, runEnd - runStart);
                at += runEnd - runStart;
                runStart = starts[row];
            }
            runEnd = starts[row] + lengths[row];
        }
        System.arraycopy(data, runStart, target, at, runEnd - runStart);
    }

    static void numbers(ArrowField field, FlatColumn column, int rows, ByteBuffer out) {
        switch (field.storage()) {
            case BIT -> bits((LongColumn) column, rows, out);
            case INT64 -> out.asLongBuffer().put(((LongColumn) column).values(), 0, rows);
            case FLOAT64 -> out.asDoubleBuffer().put(((DoubleColumn) column).values(), 0, rows);
            case FLOAT32 -> floats(((DoubleColumn) column).values(), rows, out);
            case INT128 -> decimals((LongColumn) column, rows, out);
            case INT32, UINT32, MONTHS -> integers(field, (LongColumn) column, rows, out);
            default -> {
                if (rows > 0) {
                    throw new IllegalArgumentException(field.storage() + " is only read");
                }
            }
        }
        if (field.storage() != Storage.BIT) {
            blankNulls(column, rows, field.storage().bits / 8, out);
        }
    }

    private static void bits(LongColumn column, int rows, ByteBuffer out) {
        long[] values = column.values();
        boolean[] off = new boolean[rows];
        for (int row = 0; row < rows; row++) {
            off[row] = values[row] == 0 || column.isNull(row);
        }
        validity(off, rows, out);
    }

    private static void floats(double[] values, int rows, ByteBuffer out) {
        for (int row = 0; row < rows; row++) {
            out.putFloat(row * Float.BYTES, (float) values[row]);
        }
    }

    private static void decimals(LongColumn column, int rows, ByteBuffer out) {
        long[] values = column.values();
        for (int row = 0; row < rows; row++) {
            out.putLong(row * 16, values[row]);
            out.putLong(row * 16 + 8, column.high(row));
        }
    }

    private static void integers(ArrowField field, LongColumn column, int rows, ByteBuffer out) {
        long[] values = column.values();
        int width = field.storage().bits / 8;
        for (int row = 0; row < rows; row++) {
            long value = values[row];
            if (value != (int) value && !column.isNull(row)) {
                throw new AugerException(
                        "The value " + value + " in column `" + field.name() + "` is out of range for " + field.type());
            }
            out.putInt(row * width, (int) value);
        }
    }

    /** What lies under a NULL may be left from a row that the reader is not meant to see. */
    private static void blankNulls(FlatColumn column, int rows, int width, ByteBuffer out) {
        boolean[] nulls = column.nulls();
        for (int row = 0; nulls != null && row < rows; row++) {
            if (nulls[row]) {
                int at = out.arrayOffset() + row * width;
                Arrays.fill(out.array(), at, at + width, (byte) 0);
            }
        }
    }
}
