package io.auger.exec.sort;

import io.auger.exec.hash.TextCode;
import io.auger.exec.rows.Rows;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import java.util.Arrays;

/**
 * A stable sort of row numbers. Each key, or seven bytes of a text at a time, is turned into a long that orders as the
 * rows do; those longs are sorted by their highest differing bits, and only rows that tie go on to the next.
 */
final class RadixSort {
    private static final int FEW_ROWS = 24;
    private static final int DIGIT_BITS = 8;
    // Texts that still tie this far in are compared whole, which bounds the recursion.
    private static final int MAX_TEXT_OFFSET = 280;

    private final RowOrder order;
    private final FlatColumn[] columns;
    private final int[] rows;
    private final long[] codes;
    private final int[] spareRows;
    private final long[] spareCodes;

    RadixSort(RowOrder order, FlatColumn[] columns, int count) {
        this.order = order;
        this.columns = columns;
        this.rows = Rows.fillRange(new int[count], 0, count);
        this.codes = new long[count];
        this.spareRows = new int[count];
        this.spareCodes = new long[count];
    }

    int[] sorted() {
        sortByKey(0, rows.length, 0);
        return rows;
    }

    private void sortByKey(int from, int to, int key) {
        if (to - from < 2 || key == columns.length) {
            return;
        }
        int start = from;
        int end = to;
        if (columns[key].nulls() != null) {
            boolean nullsFirst = order.keys().get(key).nullsFirst();
            int border = separate(from, to, columns[key], nullsFirst);
            sortByKey(nullsFirst ? from : border, nullsFirst ? border : to, key + 1);
            start = nullsFirst ? border : from;
            end = nullsFirst ? to : border;
        }
        sortByValue(start, end, key, 0);
    }

    /** Moves the NULLs to one end, and returns where the second group starts. */
    private int separate(int from, int to, FlatColumn column, boolean nullsFirst) {
        int front = from;
        int back = 0;
        for (int i = from; i < to; i++) {
            if (column.isNull(rows[i]) == nullsFirst) {
                rows[front++] = rows[i];
            } else {
                spareRows[back++] = rows[i];
            }
        }
        System.arraycopy(spareRows, 0, rows, front, back);
        return front;
    }

    private void sortByValue(int from, int to, int key, int offset) {
        FlatColumn column = columns[key];
        long flip = order.keys().get(key).descending() ? -1 : 0;
        if (column instanceof LongColumn longs && !longs.isWide()) {
            long[] values = longs.values();
            for (int i = from; i < to; i++) {
                codes[i] = values[rows[i]] ^ flip;
            }
        } else if (column instanceof DoubleColumn doubles) {
            for (int i = from; i < to; i++) {
                codes[i] = Ordering.sortableBits(doubles.get(rows[i])) ^ flip;
            }
        } else if (column instanceof BytesColumn bytes && offset < MAX_TEXT_OFFSET) {
            for (int i = from; i < to; i++) {
                codes[i] = TextCode.of(bytes, rows[i], offset) ^ flip;
            }
        } else {
            sortByComparing(from, to, key);
            return;
        }
        sortCodes(from, to, key, offset);
    }

    private void sortCodes(int from, int to, int key, int offset) {
        if (to - from <= FEW_ROWS) {
            insertionSort(from, to);
            for (int start = from, end; start < to; start = end) {
                end = start + 1;
                while (end < to && codes[end] == codes[start]) {
                    end++;
                }
                breakTie(start, end, key, offset);
            }
            return;
        }
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= codes[i] ^ codes[from];
        }
        if (differing == 0) {
            breakTie(from, to, key, offset);
            return;
        }
        int[] ends = distribute(from, to, Math.max(0, 64 - DIGIT_BITS - Long.numberOfLeadingZeros(differing)));
        for (int digit = 0, start = from; start < to; start = ends[digit++]) {
            if (ends[digit] - start > 1) {
                sortCodes(start, ends[digit], key, offset);
            }
        }
    }

    private void breakTie(int from, int to, int key, int offset) {
        if (to - from < 2) {
            return;
        }
        if (columns[key] instanceof BytesColumn bytes && bytes.lengths()[rows[from]] - offset > TextCode.BYTES) {
            sortByValue(from, to, key, offset + TextCode.BYTES);
        } else {
            sortByKey(from, to, key + 1);
        }
    }

    /** Sorts by one digit, and returns where each digit's rows end. */
    private int[] distribute(int from, int to, int shift) {
        int[] ends = new int[1 << DIGIT_BITS];
        for (int i = from; i < to; i++) {
            ends[digitOf(codes[i], shift)]++;
        }
        for (int digit = 0, start = from; digit < ends.length; digit++) {
            int count = ends[digit];
            ends[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int place = ends[digitOf(codes[i], shift)]++;
            spareCodes[place] = codes[i];
            spareRows[place] = rows[i];
        }
        System.arraycopy(spareCodes, from, codes, from, to - from);
        System.arraycopy(spareRows, from, rows, from, to - from);
        return ends;
    }

    private static int digitOf(long code, int shift) {
        return (int) ((code ^ Long.MIN_VALUE) >>> shift) & ((1 << DIGIT_BITS) - 1);
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long code = codes[i];
            int row = rows[i];
            int place = i;
            for (; place > from && codes[place - 1] > code; place--) {
                codes[place] = codes[place - 1];
                rows[place] = rows[place - 1];
            }
            codes[place] = code;
            rows[place] = row;
        }
    }

    private void sortByComparing(int from, int to, int key) {
        Integer[] boxed = Arrays.stream(rows, from, to).boxed().toArray(Integer[]::new);
        Arrays.sort(boxed, (a, b) -> order.compare(columns, a, columns, b, key));
        for (int i = from; i < to; i++) {
            rows[i] = boxed[i - from];
        }
    }
}
