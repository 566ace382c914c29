package io.auger.exec.hash;

import io.auger.exec.rows.Rows;
import java.util.Arrays;

/**
 * Finds groups by array look-up while every key's codes stay within a small range. It is only a cache in front of the
 * hash table, so when a range has to grow it simply starts again.
 */
final class DirectIndex {
    private static final int MAX_CELLS = 1 << 18;

    private final long[] lowest;
    // Cell 0 of each key is for NULL, so a span of 1 holds no value yet.
    private final int[] spans;
    private final int[] cells = new int[Rows.MAX];
    private int[] groups = {-1};
    private boolean abandoned;

    DirectIndex(int width) {
        lowest = new long[width];
        spans = new int[width];
        Arrays.fill(spans, 1);
    }

    /** Gives each row its group, or -1. Lists the latter rows, and returns their number. */
    int lookUp(long[][] codes, int count, int[] found, int[] missing) {
        while (!abandoned && !locate(codes, count)) {
            widen(codes, count);
        }
        if (abandoned) {
            Rows.fillRange(missing, 0, count);
            return count;
        }
        int[] table = groups;
        int misses = 0;
        for (int row = 0; row < count; row++) {
            int group = table[cells[row]];
            found[row] = group;
            missing[misses] = row;
            misses += group >>> 31;
        }
        return misses;
    }

    /** Learns the groups of the rows that the last look-up missed. */
    void remember(int[] missing, int misses, int[] found) {
        for (int i = 0; i < misses && !abandoned; i++) {
            groups[cells[missing[i]]] = found[missing[i]];
        }
    }

    private boolean locate(long[][] codes, int count) {
        Arrays.fill(cells, 0, count, 0);
        long outside = 0;
        for (int key = 0; key < spans.length; key++) {
            long[] column = codes[key];
            long low = lowest[key];
            int span = spans[key];
            for (int row = 0; row < count; row++) {
                long offset = column[row] - low;
                // All ones unless the code is NULL's, without a branch.
                long present = column[row] ^ KeyCoder.NULL_CODE;
                present = (present | -present) >> 63;
                outside |= (offset | (span - 2 - offset)) & present;
                cells[row] = cells[row] * span + (int) ((offset + 1) & present);
            }
        }
        return outside >= 0;
    }

    private void widen(long[][] codes, int count) {
        long total = 1;
        for (int key = 0; key < spans.length && !abandoned; key++) {
            boolean isNew = spans[key] == 1;
            long min = isNew ? Long.MAX_VALUE : lowest[key];
            long max = isNew ? Long.MIN_VALUE : lowest[key] + spans[key] - 2;
            for (int row = 0; row < count; row++) {
                if (codes[key][row] != KeyCoder.NULL_CODE) {
                    min = Math.min(min, codes[key][row]);
                    max = Math.max(max, codes[key][row]);
                }
            }
            if (min <= max
                    && (max - min < 0
                            || max - min >= MAX_CELLS
                            || max > Long.MAX_VALUE - MAX_CELLS
                            || min < Long.MIN_VALUE + MAX_CELLS)) {
                abandoned = true;
            } else if (min <= max && max - min + 2 > spans[key]) {
                // Slack on both sides keeps a drifting key from forcing a new start with every batch.
                long slack = isNew ? 0 : (max - min) / 4;
                lowest[key] = min - slack;
                spans[key] = (int) (max - min + 2 * slack + 2);
            }
            total *= spans[key];
            abandoned |= total > MAX_CELLS;
        }
        groups = new int[abandoned ? 0 : (int) total];
        clear();
    }

    void clear() {
        Arrays.fill(groups, -1);
    }
}
