package io.auger.exec.hash;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.StructColumn;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Hashes that depend on a value alone, never on the form of its column. All 64 bits are usable. */
public final class Hashing {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final long ODD = 0xD6E8FEB86659FD93L;
    private static final long NULL_HASH = 0x5BD1E9955BD1E995L;

    private Hashing() {}

    public static long of(long value) {
        long mixed = (value ^ (value >>> 32)) * GOLDEN;
        mixed = (mixed ^ (mixed >>> 32)) * ODD;
        return mixed ^ (mixed >>> 32);
    }

    public static long combine(long hash, long more) {
        return hash * GOLDEN + more;
    }

    public static long of(byte[] data, int start, int length) {
        long hash = length * ODD;
        int last = start + length - 8;
        if (length < 8) {
            return of(hash ^ head(data, start, length));
        }
        for (int at = start; at < last; at += 8) {
            hash = (hash ^ (long) LONGS.get(data, at)) * GOLDEN;
            hash ^= hash >>> 29;
        }
        return of(hash ^ (long) LONGS.get(data, last));
    }

    /** Up to eight bytes as a little-endian long, padded with zeros. */
    public static long head(byte[] data, int start, int length) {
        if (start + 8 <= data.length) {
            long word = (long) LONGS.get(data, start);
            return length >= 8 ? word : word & ((1L << (length << 3)) - 1);
        }
        long word = 0;
        for (int i = 0; i < length; i++) {
            word |= (data[start + i] & 0xFFL) << (i << 3);
        }
        return word;
    }

    public static boolean equal(byte[] a, int aStart, byte[] b, int bStart, int length) {
        return length <= 8
                ? head(a, aStart, length) == head(b, bStart, length)
                : Arrays.equals(a, aStart, aStart + length, b, bStart, bStart + length);
    }

    public static long of(FlatColumn column, int row) {
        if (column.isNull(row)) {
            return NULL_HASH;
        }
        if (column instanceof BytesColumn bytes) {
            return of(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
        }
        if (column instanceof LongColumn longs) {
            return of(longs.fitsLong(row) ? longs.get(row) : combine(longs.high(row), longs.get(row)));
        }
        if (column instanceof DoubleColumn doubles) {
            return of(Ordering.sortableBits(doubles.get(row)));
        }
        long hash = 1;
        if (column instanceof ListColumn lists) {
            for (int i = 0; i < lists.lengths()[row]; i++) {
                hash = combine(hash, of(lists.elements(), lists.starts()[row] + i));
            }
        } else if (column instanceof StructColumn structs) {
            for (int i = 0; i < structs.fieldCount(); i++) {
                hash = combine(hash, of(structs.field(i), row));
            }
        }
        return of(hash);
    }

    /** Hashes the rows {@code from} to {@code to} of some columns together, into the same positions of {@code out}. */
    public static void rows(Batch batch, int[] columns, int from, int to, long[] out) {
        Arrays.fill(out, from, to, 0);
        for (int index : columns) {
            mixIn(batch.column(index).flat(), from, to, out);
        }
    }

    private static void mixIn(FlatColumn column, int from, int to, long[] out) {
        if (column instanceof LongColumn longs && !longs.isWide()) {
            long[] values = longs.values();
            boolean[] nulls = longs.nulls();
            for (int row = from; row < to; row++) {
                out[row] = combine(out[row], nulls != null && nulls[row] ? NULL_HASH : of(values[row]));
            }
        } else {
            for (int row = from; row < to; row++) {
                out[row] = combine(out[row], of(column, row));
            }
        }
    }
}
