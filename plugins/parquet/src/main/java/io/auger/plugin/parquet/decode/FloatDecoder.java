package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Physical;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DoubleColumn;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/** Decodes floats and doubles. */
final class FloatDecoder extends ValueDecoder {
    private final DoubleColumn column = new DoubleColumn();
    private double[] dictionary = {};

    FloatDecoder(Leaf leaf) {
        super(leaf);
    }

    @Override
    boolean startOwnEncoding() {
        return encoding == Encoding.PLAIN;
    }

    @Override
    void readDictionary(int size) {
        dictionary = new double[size];
        decodePlain(dictionary, 0, size);
    }

    @Override
    public void read(int values) {
        column.reserve(count + values);
        if (encoding == Encoding.RLE_DICTIONARY) {
            runs.read(ids(values), 0, values);
            lookUp(values);
        } else {
            decodePlain(column.values(), count, values);
        }
        count += values;
    }

    @Override
    public void pick(int values, int[] picks, int pickCount) {
        column.reserve(pickCount);
        runs.pick(values, picks, pickCount, ids(pickCount));
        lookUp(pickCount);
        count = pickCount;
    }

    @Override
    public Column finish(int size, int @Nullable [] rows, boolean @Nullable [] nulls) {
        resize(column, size, nulls);
        double[] doubles = column.values();
        for (int i = count - 1; rows != null && i >= 0; i--) {
            doubles[rows[i]] = doubles[i];
        }
        return column;
    }

    private void lookUp(int values) {
        int[] ids = ids(values);
        double[] entries = dictionary;
        double[] out = column.values();
        int at = count;
        for (int i = 0; i < values; i++) {
            out[at + i] = entries[ids[i]];
        }
    }

    private void decodePlain(double[] out, int at, int values) {
        byte[] data = in.data();
        int start = in.take((long) values * leaf.width());
        if (leaf.physical() == Physical.DOUBLE) {
            LittleEndian.view(data, start, 8 * values).asDoubleBuffer().get(out, at, values);
            return;
        }
        for (int i = 0; i < values; i++) {
            out[at + i] = Float.intBitsToFloat(LittleEndian.intAt(data, start + 4 * i));
        }
    }
}
