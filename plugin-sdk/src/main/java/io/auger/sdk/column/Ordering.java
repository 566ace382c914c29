package io.auger.sdk.column;

import java.util.Arrays;

/**
 * SQL's order of two values of one type. Text goes by code point, NaN is the greatest number and equals itself, the
 * two zeros are equal, nested values go member by member, and NULL equals NULL and comes last.
 */
public final class Ordering {
    private Ordering() {}

    public static int compare(FlatColumn a, int aRow, FlatColumn b, int bRow) {
        if (a.isNull(aRow) || b.isNull(bRow)) {
            return Boolean.compare(a.isNull(aRow), b.isNull(bRow));
        }
        if (a instanceof LongColumn x) {
            LongColumn y = (LongColumn) b;
            int order = Long.compare(x.high(aRow), y.high(bRow));
            return order != 0 ? order : Long.compareUnsigned(x.get(aRow), y.get(bRow));
        }
        if (a instanceof DoubleColumn x) {
            return compare(x.get(aRow), ((DoubleColumn) b).get(bRow));
        }
        if (a instanceof BytesColumn x) {
            BytesColumn y = (BytesColumn) b;
            int xStart = x.starts()[aRow];
            int yStart = y.starts()[bRow];
            return Arrays.compareUnsigned(
                    x.data(), xStart, xStart + x.lengths()[aRow], y.data(), yStart, yStart + y.lengths()[bRow]);
        }
        return a instanceof ListColumn x
                ? compareLists(x, aRow, (ListColumn) b, bRow)
                : compareStructs((StructColumn) a, aRow, (StructColumn) b, bRow);
    }

    public static int compare(double a, double b) {
        return a == b ? 0 : Double.compare(a, b);
    }

    /** A long that orders as the number does, and is the same for equal numbers. */
    public static long sortableBits(double value) {
        long bits = Double.doubleToLongBits(value + 0.0);
        return bits ^ ((bits >> 63) & Long.MAX_VALUE);
    }

    public static double fromSortableBits(long bits) {
        return Double.longBitsToDouble(bits ^ ((bits >> 63) & Long.MAX_VALUE));
    }

    private static int compareLists(ListColumn a, int aRow, ListColumn b, int bRow) {
        int common = Math.min(a.lengths()[aRow], b.lengths()[bRow]);
        for (int i = 0; i < common; i++) {
            int order = compare(a.elements(), a.starts()[aRow] + i, b.elements(), b.starts()[bRow] + i);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.lengths()[aRow], b.lengths()[bRow]);
    }

    private static int compareStructs(StructColumn a, int aRow, StructColumn b, int bRow) {
        for (int i = 0; i < a.fieldCount(); i++) {
            int order = compare(a.field(i), aRow, b.field(i), bRow);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
