package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Physical;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.LongColumn;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/** Decodes booleans and integers of 32 and 64 bits. */
final class IntegerDecoder extends ValueDecoder {
    private final LongColumn column = new LongColumn();
    private final DeltaDecoder deltas = new DeltaDecoder();
    private long[] dictionary = {};

    IntegerDecoder(Leaf leaf) {
        super(leaf);
    }

    @Override
    boolean startOwnEncoding() {
        if (leaf.physical() != Physical.BOOLEAN) {
            if (encoding == Encoding.DELTA_BINARY_PACKED) {
                deltas.reset(in);
                return true;
            }
        } else if (encoding == Encoding.RLE) {
            runs.reset(in, in.remaining() == 0 ? 0 : in.readInt(), 1);
            return true;
        } else {
            runs.resetPacked(in, in.remaining(), 1);
        }
        return encoding == Encoding.PLAIN;
    }

    @Override
    void readDictionary(int size) {
        dictionary = new long[size];
        decode(dictionary, 0, size);
    }

    @Override
    public void read(int values) {
        column.reserve(count + values);
        decode(column.values(), count, values);
        count += values;
    }

    @Override
    public boolean canPick() {
        return super.canPick() || isPlainAndFixed();
    }

    @Override
    public void pick(int values, int[] picks, int pickCount) {
        column.reserve(pickCount);
        long[] out = column.values();
        count = pickCount;
        if (encoding == Encoding.RLE_DICTIONARY) {
            runs.pick(values, picks, pickCount, ids(pickCount));
            lookUp(ids(pickCount), out, 0, pickCount);
            return;
        }
        byte[] data = in.data();
        int start = in.take((long) values * leaf.width());
        boolean isLong = leaf.physical() == Physical.INT64;
        for (int i = 0; i < pickCount; i++) {
            out[i] = isLong
                    ? LittleEndian.longAt(data, start + 8 * picks[i])
                    : LittleEndian.intAt(data, start + 4 * picks[i]);
        }
    }

    @Override
    public Column finish(int size, int @Nullable [] rows, boolean @Nullable [] nulls) {
        resize(column, size, nulls);
        if (rows != null) {
            long[] values = column.values();
            for (int i = count - 1; i >= 0; i--) {
                values[rows[i]] = values[i];
            }
        }
        return column;
    }

    private void decode(long[] out, int at, int values) {
        if (encoding == Encoding.RLE_DICTIONARY) {
            runs.read(ids(values), 0, values);
            lookUp(ids(values), out, at, values);
        } else if (leaf.physical() == Physical.BOOLEAN) {
            int[] bits = ids(values);
            runs.read(bits, 0, values);
            for (int i = 0; i < values; i++) {
                out[at + i] = bits[i];
            }
        } else if (encoding == Encoding.DELTA_BINARY_PACKED) {
            deltas.read(out, at, values);
            if (leaf.physical() == Physical.INT32) {
                for (int i = at; i < at + values; i++) {
                    out[i] = (int) out[i];
                }
            }
        } else if (leaf.physical() == Physical.INT64) {
            LittleEndian.view(in.data(), in.take(8L * values), 8 * values)
                    .asLongBuffer()
                    .get(out, at, values);
        } else {
            widen(in.data(), in.take(4L * values), out, at, values);
        }
    }

    private void lookUp(int[] ids, long[] out, int at, int values) {
        long[] entries = dictionary;
        for (int i = 0; i < values; i++) {
            out[at + i] = entries[ids[i]];
        }
    }

    private static void widen(byte[] data, int start, long[] out, int at, int values) {
        for (int i = 0; i < values; i++) {
            out[at + i] = LittleEndian.intAt(data, start + 4 * i);
        }
    }
}
