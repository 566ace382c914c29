package io.auger.exec.hash;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Type;

/** Numbers the distinct values of a column of any type, NULL among them, in the order in which they come. */
public final class ValueTable extends SlotTable {
    private final FlatColumn values;

    public ValueTable(Type type) {
        values = FlatColumn.of(type);
    }

    /** Each value at its number. */
    public FlatColumn values() {
        return values;
    }

    /** The number of a row's value, which is added if it is new. */
    public int intern(FlatColumn column, int row) {
        return intern(column, row, (int) Hashing.of(column, row));
    }

    int intern(FlatColumn column, int row, int hash) {
        int found = probe(column, row, hash);
        if (found >= 0) {
            return found;
        }
        if (column instanceof BytesColumn bytes && !bytes.isNull(row)) {
            ((BytesColumn) values).append(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
        } else if (column.isNull(row)) {
            values.appendNull();
        } else {
            values.append(column, row, 1);
        }
        return occupy(~found, hash);
    }

    public boolean contains(FlatColumn column, int row) {
        return probe(column, row, (int) Hashing.of(column, row)) >= 0;
    }

    /** The value's number, or the complement of the free slot where it belongs. */
    private int probe(FlatColumn column, int row, int hash) {
        long[] table = slots;
        int mask = table.length - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            long entry = table[slot];
            if (entry == 0) {
                return ~slot;
            }
            if ((int) (entry >>> 32) == hash && holds((int) entry - 1, column, row)) {
                return (int) entry - 1;
            }
        }
    }

    private boolean holds(int number, FlatColumn column, int row) {
        if (column instanceof BytesColumn bytes && !bytes.isNull(row) && !values.isNull(number)) {
            BytesColumn known = (BytesColumn) values;
            int length = bytes.lengths()[row];
            return known.lengths()[number] == length
                    && Hashing.equal(known.data(), known.starts()[number], bytes.data(), bytes.starts()[row], length);
        }
        return Ordering.compare(values, number, column, row) == 0;
    }

    @Override
    public void clear() {
        super.clear();
        values.clear();
    }

    long retainedBytes() {
        return values.retainedBytes() + 8L * slots.length;
    }
}
