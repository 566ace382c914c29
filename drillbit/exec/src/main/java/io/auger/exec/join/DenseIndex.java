package io.auger.exec.join;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;

/** An index on one key of longs that needs no hashing: a key's place is the number of smaller keys in a bitmap. */
final class DenseIndex extends JoinIndex {
    private final KeyBitmap keys;
    private final int[] keysBeforeWord;
    // Shifted by one, so that place 0 can answer for absent keys.
    private final int[] heads;
    private boolean isUnique = true;

    DenseIndex(KeyBitmap keys, LongColumn column, int rowCount) {
        super(rowCount);
        this.keys = keys;
        keysBeforeWord = new int[keys.words.length];
        int distinct = 0;
        for (int word = 0; word < keysBeforeWord.length; word++) {
            keysBeforeWord[word] = distinct;
            distinct += Long.bitCount(keys.words[word]);
        }
        heads = new int[distinct + 1];
        Arrays.fill(heads, END);
        for (int row = rowCount - 1; row >= 0; row--) {
            if (!column.isNull(row)) {
                int place = placeOf(column.get(row));
                next[row] = heads[place];
                isUnique &= heads[place] == END;
                heads[place] = row;
            }
        }
    }

    private int placeOf(long value) {
        int bit = keys.bitOf(value);
        long upToKey = keys.words[bit >>> 6] << ~bit;
        return (keysBeforeWord[bit >>> 6] + Long.bitCount(upToKey)) & (int) (upToKey >> 63);
    }

    @Override
    boolean isExact() {
        return true;
    }

    @Override
    boolean isUnique() {
        return isUnique;
    }

    @Override
    void find(Batch left, int[] keyColumns, long[] scratch, int[] found) {
        LongColumn column = (LongColumn) left.column(keyColumns[0]).flat();
        long[] values = column.values();
        int size = left.size();
        for (int row = 0; row < size; row++) {
            found[row] = heads[placeOf(values[row])];
        }
        if (column.nulls() != null || column.isWide()) {
            for (int row = 0; row < size; row++) {
                found[row] = column.isNull(row) || !column.fitsLong(row) ? END : found[row];
            }
        }
    }
}
