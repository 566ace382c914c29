package io.auger.exec.hash;

import io.auger.exec.rows.Rows;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.Arrays;

/**
 * Turns the values of one grouping key into longs that are equal exactly when the values are, and back. A number is its
 * own code; text and nested values get their number in a table.
 */
final class KeyCoder {
    static final long NULL_CODE = Long.MIN_VALUE;

    // Codes below this stand for NULL, for 128-bit values, and for the few numbers that would collide with those.
    private static final long FIRST_PLAIN_CODE = Long.MIN_VALUE + (1L << 32);

    private final ValueTable table;
    private final boolean interns;
    private final long[] codes = new long[Rows.MAX];
    private int[] entryNumbers = {};
    private long stamp = DictionaryColumn.TRANSIENT;

    KeyCoder(Type type) {
        table = new ValueTable(type);
        interns = type.kind().layout() != Kind.Layout.LONG && type.kind().layout() != Kind.Layout.DOUBLE;
    }

    /** Whether codes count up from 0 as values are first seen. */
    boolean interns() {
        return interns;
    }

    int internedCount() {
        return table.size();
    }

    /** The code of each row. The array may be the column's own. */
    long[] encode(Column column, int count, int[] scratch) {
        if (interns) {
            number(column, count, scratch);
            for (int row = 0; row < count; row++) {
                codes[row] = scratch[row];
            }
            return codes;
        }
        FlatColumn flat = column.flat();
        long[] plain = flat instanceof LongColumn longs ? longs.values() : bitsOf((DoubleColumn) flat, count);
        boolean wide = flat instanceof LongColumn longs && longs.isWide();
        boolean[] nulls = flat.nulls();
        if (!wide && nulls == null && allPlain(plain, count)) {
            return plain;
        }
        for (int row = 0; row < count; row++) {
            if (nulls != null && nulls[row]) {
                codes[row] = NULL_CODE;
            } else if (plain[row] < FIRST_PLAIN_CODE || (wide && !((LongColumn) flat).fitsLong(row))) {
                codes[row] = NULL_CODE + 1 + table.intern(flat, row);
            } else {
                codes[row] = plain[row];
            }
        }
        return codes;
    }

    /** The codes of a key that {@link #interns}. */
    void number(Column column, int count, int[] numbers) {
        if (column instanceof DictionaryColumn coded && coded.stamp() != DictionaryColumn.TRANSIENT) {
            numberEntries(coded, count, numbers);
            return;
        }
        FlatColumn flat = column.flat();
        // Hashing first lets the processor overlap the cache misses of the probes.
        for (int row = 0; row < count; row++) {
            numbers[row] = (int) Hashing.of(flat, row);
        }
        for (int row = 0; row < count; row++) {
            numbers[row] = table.intern(flat, row, numbers[row]);
        }
    }

    private void numberEntries(DictionaryColumn coded, int count, int[] numbers) {
        FlatColumn entries = coded.dictionary();
        if (coded.stamp() != stamp) {
            stamp = coded.stamp();
            if (entryNumbers.length < entries.size()) {
                entryNumbers = new int[entries.size()];
            }
            Arrays.fill(entryNumbers, 0, entries.size(), -1);
        }
        int[] ids = coded.ids();
        int[] known = entryNumbers;
        int unknown = 0;
        for (int row = 0; row < count; row++) {
            numbers[row] = known[ids[row]];
            unknown |= numbers[row];
        }
        for (int row = 0; unknown < 0 && row < count; row++) {
            if (known[ids[row]] < 0) {
                known[ids[row]] = table.intern(entries, ids[row]);
            }
            numbers[row] = known[ids[row]];
        }
    }

    private long[] bitsOf(DoubleColumn column, int count) {
        double[] values = column.values();
        for (int row = 0; row < count; row++) {
            codes[row] = Ordering.sortableBits(values[row]);
        }
        return codes;
    }

    private static boolean allPlain(long[] values, int count) {
        long reserved = 0;
        for (int row = 0; row < count; row++) {
            reserved |= ((values[row] ^ Long.MIN_VALUE) >>> 32) - 1;
        }
        return reserved >= 0;
    }

    /** The values of interned codes. */
    FlatColumn interned() {
        return table.values();
    }

    /** Sets a column of numbers to the values of some tuples' member. */
    void decode(TupleTable tuples, int member, int from, int count, FlatColumn out) {
        out.clear();
        out.reserve(count);
        for (int i = 0; i < count; i++) {
            long code = tuples.get(from + i, member);
            if (code == NULL_CODE) {
                out.appendNull();
            } else if (code < FIRST_PLAIN_CODE) {
                out.append(table.values(), (int) (code - NULL_CODE - 1), 1);
            } else if (out instanceof LongColumn longs) {
                longs.append(code);
            } else {
                ((DoubleColumn) out).append(Ordering.fromSortableBits(code));
            }
        }
    }

    void clear() {
        table.clear();
        stamp = DictionaryColumn.TRANSIENT;
    }

    long retainedBytes() {
        return table.retainedBytes() + 4L * entryNumbers.length;
    }
}
