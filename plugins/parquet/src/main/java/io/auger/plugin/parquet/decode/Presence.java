package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.LittleEndian;
import java.util.Arrays;

/** Which rows of a batch have a value, as a bit for each. That is how a page stores it, and bits are quick to count. */
public final class Presence {
    /** So many bits can be loaded at once from any place in a byte. */
    private static final int BITS_IN_A_LOAD = 56;

    private long[] words = new long[1];
    private int size;

    /** Forgets all rows, and makes room for so many. */
    public void clear(int capacity) {
        if (words.length < capacity / Long.SIZE + 2) {
            words = new long[capacity / Long.SIZE + 2];
        }
        Arrays.fill(words, 0);
        size = 0;
    }

    /** Each {@code append} returns how many of its rows have a value. */
    public int appendRun(boolean isPresent, int count) {
        for (int left = count; left > 0; left -= BITS_IN_A_LOAD) {
            append(isPresent ? -1 : 0, Math.min(left, BITS_IN_A_LOAD));
        }
        return isPresent ? count : 0;
    }

    int appendPacked(byte[] data, long firstBit, int count) {
        int present = 0;
        for (int done = 0; done < count; done += BITS_IN_A_LOAD) {
            long bit = firstBit + done;
            present += append(
                    LittleEndian.longAt(data, (int) (bit >>> 3)) >>> (bit & 7), Math.min(count - done, BITS_IN_A_LOAD));
        }
        return present;
    }

    /** Adds the rows of some definition levels, of which the highest is that of a value. */
    public int appendLevels(int[] levels, int from, int count, int valueLevel) {
        int present = 0;
        for (int done = 0; done < count; done += BITS_IN_A_LOAD) {
            int step = Math.min(count - done, BITS_IN_A_LOAD);
            long bits = 0;
            for (int i = 0; i < step; i++) {
                bits |= (long) (~(levels[from + done + i] - valueLevel) >>> 31) << i;
            }
            present += append(bits, step);
        }
        return present;
    }

    private int append(long bits, int count) {
        long own = bits & ((1L << count) - 1);
        words[size >>> 6] |= own << size;
        words[(size >>> 6) + 1] |= own >>> 1 >>> ~size;
        size += count;
        return Long.bitCount(own);
    }

    public int bit(int row) {
        return (int) (words[row >>> 6] >>> row) & 1;
    }

    /** Lists the rows that have a value, and flags the others. */
    public void list(int[] rows, boolean[] nulls) {
        Arrays.fill(nulls, 0, size, false);
        int present = 0;
        for (int first = 0; first < size; first += Long.SIZE) {
            long word = words[first >>> 6];
            for (long bits = word; bits != 0; bits &= bits - 1) {
                rows[present++] = first + Long.numberOfTrailingZeros(bits);
            }
            for (long bits = ~word & (-1L >>> Math.max(0, first + Long.SIZE - size)); bits != 0; bits &= bits - 1) {
                nulls[first + Long.numberOfTrailingZeros(bits)] = true;
            }
        }
    }

    /** As {@link #list} for some ascending rows, with each one's position among the values. Returns how many have one. */
    public int pick(int[] wanted, int wantedCount, int[] rows, int[] positions, boolean[] nulls) {
        Arrays.fill(nulls, 0, size, false);
        int picked = 0;
        for (int i = 0, word = 0, before = 0; i < wantedCount; i++) {
            int row = wanted[i];
            for (; word < row >>> 6; word++) {
                before += Long.bitCount(words[word]);
            }
            nulls[row] = bit(row) == 0;
            rows[picked] = row;
            positions[picked] = before + Long.bitCount(words[word] & ((1L << row) - 1));
            picked += bit(row);
        }
        return picked;
    }
}
