package io.auger.exec.join;

import io.auger.exec.rows.Rows;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import org.jspecify.annotations.Nullable;

/** A set of longs from a small range, as a bit for each. */
final class KeyBitmap {
    private static final long BITS_PER_VALUE = 256;
    private static final long ALWAYS_AFFORDABLE_BITS = 1 << 23;
    private static final long MAX_BITS = 1 << 30;

    final long min;
    final long max;
    /** One more bit than the range needs, which stays clear: values outside the range are sent there. */
    final long[] words;

    private KeyBitmap(long min, long max) {
        this.min = min;
        this.max = max;
        this.words = new long[(int) ((max - min + 1) >>> 6) + 1];
    }

    /** The set of a column's values, if they are longs that lie close enough together. */
    static @Nullable KeyBitmap of(FlatColumn column, int count) {
        if (!(column instanceof LongColumn longs) || longs.isWide()) {
            return null;
        }
        long[] values = longs.values();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int row = 0; row < count; row++) {
            if (!column.isNull(row)) {
                min = Math.min(min, values[row]);
                max = Math.max(max, values[row]);
            }
        }
        long span = max - min;
        if (min > max
                || span < 0
                || span >= Math.min(MAX_BITS, Math.max(ALWAYS_AFFORDABLE_BITS, count * BITS_PER_VALUE))) {
            return null;
        }
        KeyBitmap bitmap = new KeyBitmap(min, max);
        for (int row = 0; row < count; row++) {
            if (!column.isNull(row)) {
                int bit = (int) (values[row] - min);
                bitmap.words[bit >>> 6] |= 1L << bit;
            }
        }
        return bitmap;
    }

    /** The bit that stands for any value. */
    int bitOf(long value) {
        long offset = value - min;
        long beyond = max - min + 1;
        long inside = ~offset & (offset - beyond);
        return (int) (beyond + ((offset - beyond) & (inside >> 63)));
    }

    /** Lists the rows whose values are in the set, and returns their number. */
    int select(LongColumn column, int count, int[] out) {
        long[] values = column.values();
        long[] bits = words;
        int selected = 0;
        for (int row = 0; row < count; row++) {
            int bit = bitOf(values[row]);
            out[selected] = row;
            selected += (int) (bits[bit >>> 6] >>> bit) & 1;
        }
        return Rows.dropNulls(column, out, selected);
    }
}
