package io.auger.exec.join;

import io.auger.sdk.column.Batch;
import java.util.Arrays;

/** Chains the rows of a join's right side by key. Once built, all threads read it. */
abstract class JoinIndex {
    static final int END = -1;

    /** The row after each row in its chain. */
    final int[] next;

    JoinIndex(int rowCount) {
        next = new int[rowCount];
    }

    /** Whether a chain's rows are sure to have the key that found it. */
    abstract boolean isExact();

    /** Whether no chain has more than one row. */
    abstract boolean isUnique();

    /** Puts the first row of each left row's chain, or END, in {@code heads}. */
    abstract void find(Batch left, int[] keys, long[] scratch, int[] heads);

    /** One chain of all rows, for a join without keys. */
    static JoinIndex ofAll(int rowCount) {
        JoinIndex index = new JoinIndex(rowCount) {
            @Override
            boolean isExact() {
                return true;
            }

            @Override
            boolean isUnique() {
                return rowCount <= 1;
            }

            @Override
            void find(Batch left, int[] keys, long[] scratch, int[] heads) {
                Arrays.fill(heads, 0, left.size(), rowCount == 0 ? END : 0);
            }
        };
        Arrays.setAll(index.next, row -> row + 1 < rowCount ? row + 1 : END);
        return index;
    }
}
