package io.auger.exec.hash;

import java.util.Arrays;

/** Numbers the distinct tuples of a fixed number of longs. */
final class TupleTable extends SlotTable {
    private final int width;
    private long[] tuples;

    TupleTable(int width) {
        this.width = width;
        this.tuples = new long[32 * width];
    }

    long get(int number, int member) {
        return tuples[number * width + member];
    }

    /** Puts the number of each of some rows' tuples at the row's position in {@code numbers}. */
    void intern(long[][] columns, int[] rows, int rowCount, int[] hashes, int[] numbers) {
        long needed = ((long) count + rowCount) * width;
        if (needed > tuples.length) {
            tuples = Arrays.copyOf(tuples, Math.toIntExact(Math.max(needed, tuples.length * 3L / 2)));
        }
        for (int i = 0; i < rowCount; i++) {
            long hash = columns[0][rows[i]];
            for (int member = 1; member < width; member++) {
                hash = Hashing.combine(Hashing.of(hash), columns[member][rows[i]]);
            }
            hashes[i] = (int) Hashing.of(hash);
        }
        for (int i = 0; i < rowCount; i++) {
            numbers[rows[i]] = intern(columns, rows[i], hashes[i]);
        }
    }

    private int intern(long[][] columns, int row, int hash) {
        long[] table = slots;
        int mask = table.length - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            long entry = table[slot];
            if (entry == 0) {
                for (int member = 0; member < width; member++) {
                    tuples[count * width + member] = columns[member][row];
                }
                return occupy(slot, hash);
            }
            if ((int) (entry >>> 32) == hash && holds((int) entry - 1, columns, row)) {
                return (int) entry - 1;
            }
        }
    }

    private boolean holds(int number, long[][] columns, int row) {
        int at = number * width;
        long difference = tuples[at] ^ columns[0][row];
        for (int member = 1; member < width; member++) {
            difference |= tuples[at + member] ^ columns[member][row];
        }
        return difference == 0;
    }

    long retainedBytes() {
        return 8L * (tuples.length + slots.length);
    }
}
