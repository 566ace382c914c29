package io.auger.exec.hash;

import java.util.Arrays;

/**
 * An open-addressing index of entries that are numbered from 0 and stored elsewhere. A slot holds 32 bits of an entry's
 * hash and its number, so that probing rarely touches a wrong entry, and growing touches none.
 */
abstract class SlotTable {
    private static final int INITIAL_SLOTS = 64;

    long[] slots = new long[INITIAL_SLOTS];
    int count;

    /** How many entries there are. */
    public final int size() {
        return count;
    }

    /** Puts the next entry in a free slot, and returns its number. */
    final int occupy(int slot, int hash) {
        slots[slot] = ((long) hash << 32) | ++count;
        if (count * 2L > slots.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        long[] larger = new long[slots.length * (slots.length < 1 << 16 ? 4 : 2)];
        int mask = larger.length - 1;
        for (long entry : slots) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & mask;
                while (larger[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                larger[slot] = entry;
            }
        }
        slots = larger;
    }

    /** Forgets the entries, and keeps the memory. */
    void clear() {
        if (count > 0) {
            Arrays.fill(slots, 0);
            count = 0;
        }
    }
}
