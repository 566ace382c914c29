package io.auger.sdk.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Integers, booleans, dates, times, intervals and decimals. A decimal column turns wide when a value needs it. */
public final class LongColumn extends FlatColumn {
    private static final long[] EMPTY = {};

    private long[] values = EMPTY;
    private long[] high = EMPTY;
    private boolean wide;

    /** The values, or their low 64 bits if the column is wide. */
    public long[] values() {
        return values;
    }

    public long get(int row) {
        return values[row];
    }

    /** Whether some value may need more than 64 bits. */
    public boolean isWide() {
        return wide;
    }

    /** The high 64 bits of a value, in two's complement. */
    public long high(int row) {
        return wide ? high[row] : values[row] >> 63;
    }

    public boolean fitsLong(int row) {
        return high(row) == values[row] >> 63;
    }

    public BigDecimal decimal(int row, int scale) {
        if (fitsLong(row)) {
            return BigDecimal.valueOf(values[row], scale);
        }
        return new BigDecimal(
                new BigInteger(ByteBuffer.allocate(16)
                        .putLong(high[row])
                        .putLong(values[row])
                        .array()),
                scale);
    }

    public void append(long value) {
        int row = extend(1);
        values[row] = value;
        if (wide) {
            high[row] = value >> 63;
        }
    }

    public void append(long highBits, long lowBits) {
        set(extend(1), highBits, lowBits);
    }

    /** Appends an unscaled decimal of at most 128 bits. */
    public void append(BigInteger unscaled) {
        append(unscaled.shiftRight(64).longValueExact(), unscaled.longValue());
    }

    /** Sets a 128-bit value. Once that has made the column wide, {@link #values} alone no longer sets a row. */
    public void set(int row, long highBits, long lowBits) {
        if (highBits != lowBits >> 63) {
            widen();
        }
        values[row] = lowBits;
        if (wide) {
            high[row] = highBits;
        }
    }

    private void widen() {
        if (wide) {
            return;
        }
        if (high.length < values.length) {
            high = new long[values.length];
        }
        for (int row = 0; row < size; row++) {
            high[row] = values[row] >> 63;
        }
        wide = true;
    }

    @Override
    public void clear() {
        super.clear();
        wide = false;
    }

    @Override
    public LongColumn newEmpty() {
        return new LongColumn();
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + 8L * values.length + 8L * high.length;
    }

    @Override
    void reallocate(int rows) {
        values = Arrays.copyOf(values, rows);
        if (wide) {
            high = Arrays.copyOf(high, rows);
        }
    }

    @Override
    void copyRange(FlatColumn source, int from, int at, int count) {
        LongColumn longs = (LongColumn) source;
        System.arraycopy(longs.values, from, values, at, count);
        if (wide || longs.wide) {
            for (int i = 0; i < count; i++) {
                set(at + i, longs.high(from + i), longs.values[from + i]);
            }
        }
    }

    @Override
    void copyRows(FlatColumn source, int[] rows, int from, int at, int count) {
        LongColumn longs = (LongColumn) source;
        long[] in = longs.values;
        long[] out = values;
        for (int i = 0; i < count; i++) {
            out[at + i] = in[rows[from + i]];
        }
        if (wide || longs.wide) {
            for (int i = 0; i < count; i++) {
                set(at + i, longs.high(rows[from + i]), out[at + i]);
            }
        }
    }
}
