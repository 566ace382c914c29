package io.auger.exec.join;

import io.auger.exec.hash.Hashing;
import io.auger.sdk.column.Batch;
import java.util.function.IntPredicate;

/**
 * An index on any keys, by their hash. It is made of partitions, chosen by the hash's top bits, which threads fill
 * independently. A slot holds 32 more bits of the hash, and the head of its chain.
 */
final class HashIndex extends JoinIndex {
    private static final int ROWS_PER_PARTITION = 1 << 16;
    private static final int MAX_PARTITION_BITS = 8;

    private final int partitionShift;
    private final long[][] partitions;
    private final int[] partitionEnds;
    private long[] hashes;
    private int[] rowsByPartition = {};
    private volatile boolean isUnique = true;

    HashIndex(int rowCount) {
        super(rowCount);
        int bits = Math.min(MAX_PARTITION_BITS, 32 - Integer.numberOfLeadingZeros(rowCount / ROWS_PER_PARTITION));
        partitionShift = 63 - bits;
        partitions = new long[1 << bits][];
        partitionEnds = new int[partitions.length + 1];
        hashes = new long[rowCount];
    }

    int partitionCount() {
        return partitions.length;
    }

    private int partitionOf(long hash) {
        return (int) ((hash >>> 1) >>> partitionShift);
    }

    /** First step, for each range of rows. */
    void hash(Batch right, int[] keys, int from, int to) {
        Hashing.rows(right, keys, from, to, hashes);
    }

    /** Second step: sorts the rows that can match by partition. */
    void distribute(IntPredicate canMatch) {
        for (int row = 0; row < hashes.length; row++) {
            partitionEnds[partitionOf(hashes[row]) + 1] += canMatch.test(row) ? 1 : 0;
        }
        for (int partition = 0; partition < partitions.length; partition++) {
            partitionEnds[partition + 1] += partitionEnds[partition];
        }
        rowsByPartition = new int[partitionEnds[partitions.length]];
        for (int row = 0; row < hashes.length; row++) {
            if (canMatch.test(row)) {
                rowsByPartition[partitionEnds[partitionOf(hashes[row])]++] = row;
            }
        }
    }

    /** Third step, for each partition. */
    void fill(int partition) {
        int from = partition == 0 ? 0 : partitionEnds[partition - 1];
        int to = partitionEnds[partition];
        long[] slots = new long[Integer.highestOneBit(Math.max(4, (to - from) * 3 / 2)) * 2];
        boolean unique = true;
        for (int i = to - 1; i >= from; i--) {
            int row = rowsByPartition[i];
            int slot = slotOf(slots, hashes[row]);
            next[row] = (int) slots[slot] - 1;
            unique &= slots[slot] == 0;
            slots[slot] = (hashes[row] >>> 24 << 32) | (row + 1);
        }
        partitions[partition] = slots;
        if (!unique) {
            isUnique = false;
        }
    }

    /** Last step. */
    void dropScaffolding() {
        hashes = new long[0];
        rowsByPartition = new int[0];
    }

    /** The slot that has this hash, or else the free one where it belongs. */
    private static int slotOf(long[] slots, long hash) {
        int mask = slots.length - 1;
        int slot = (int) hash & mask;
        while (slots[slot] != 0 && (int) (slots[slot] >>> 32) != (int) (hash >>> 24)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    @Override
    boolean isExact() {
        return false;
    }

    @Override
    boolean isUnique() {
        return isUnique;
    }

    @Override
    void find(Batch left, int[] keys, long[] leftHashes, int[] heads) {
        int size = left.size();
        Hashing.rows(left, keys, 0, size, leftHashes);
        for (int row = 0; row < size; row++) {
            long[] slots = partitions[partitionOf(leftHashes[row])];
            heads[row] = (int) slots[slotOf(slots, leftHashes[row])] - 1;
        }
    }
}
