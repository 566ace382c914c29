package io.auger.functions.nested;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.StructColumn;
import io.auger.udf.Scalar;
import io.auger.udf.Value;

/** Hashes that depend on the value alone. They are for sampling and spreading, not for security. */
public final class Hashes {
    private static final long PRIME = 0x100000001B3L;

    private Hashes() {}

    @Scalar(
            value = "hash64",
            acceptsNulls = true,
            doc = "A 64-bit hash of a value, with an optional seed. Its values differ from Drill's.")
    public static long hash64(Value value) {
        return hash64(value, 0);
    }

    @Scalar(value = "hash64", acceptsNulls = true)
    public static long hash64(Value value, long seed) {
        return hash(value.column(), value.row(), seed);
    }

    @Scalar(
            value = {"hash", "hash32"},
            acceptsNulls = true,
            doc = "A 32-bit hash of a value, with an optional seed. Its values differ from Drill's.")
    public static int hash32(Value value) {
        return hash32(value, 0);
    }

    @Scalar(
            value = {"hash", "hash32"},
            acceptsNulls = true)
    public static int hash32(Value value, long seed) {
        return (int) hash64(value, seed);
    }

    private static long hash(FlatColumn column, int row, long seed) {
        if (column.isNull(row)) {
            return seed;
        }
        long hash = mix(seed + PRIME);
        if (column instanceof LongColumn longs) {
            hash = mix(hash ^ longs.high(row)) + longs.get(row);
        } else if (column instanceof DoubleColumn doubles) {
            hash += Ordering.sortableBits(doubles.get(row));
        } else if (column instanceof BytesColumn bytes) {
            for (int i = 0; i < bytes.lengths()[row]; i++) {
                hash = (hash ^ bytes.data()[bytes.starts()[row] + i]) * PRIME;
            }
        } else if (column instanceof ListColumn list) {
            for (int i = 0; i < list.lengths()[row]; i++) {
                hash = mix(hash(list.elements(), list.starts()[row] + i, hash));
            }
        } else if (column instanceof StructColumn struct) {
            for (int i = 0; i < struct.fieldCount(); i++) {
                hash = mix(hash(struct.field(i), row, hash));
            }
        }
        return mix(hash);
    }

    /** The finishing step of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
