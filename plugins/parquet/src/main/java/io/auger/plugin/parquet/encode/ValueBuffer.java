package io.auger.plugin.parquet.encode;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.sdk.column.Column;
import java.util.Arrays;
import org.apache.parquet.format.Statistics;

/** One leaf's values, without the NULLs, from the start of a row group until it is written. */
public abstract class ValueBuffer {
    /** A dictionary pays only where each entry is used this often on average. */
    static final int LEAST_USES = 4;

    int count;

    /** Each value's entry, once there is a dictionary. */
    int[] ids = {};

    public static ValueBuffer of(Leaf leaf) {
        return leaf.physical().isInteger() || leaf.physical().isFloat()
                ? new NumberBuffer(leaf)
                : new BinaryBuffer(leaf);
    }

    public final int count() {
        return count;
    }

    /** Adds the values at so many rows, none of which is NULL. */
    public abstract void append(Column column, int[] rows, int rowCount);

    /** Ends the row group, and fills in the bounds. Returns the size of the dictionary, or 0 if there is to be none. */
    public abstract int seal(Statistics statistics);

    public abstract void writeDictionary(ByteSink out);

    public abstract void writePlain(int from, int to, ByteSink out);

    public final void writeIds(int from, int to, int dictionarySize, ByteSink out) {
        int width = Math.max(1, RunEncoder.bitsFor(dictionarySize - 1));
        out.write(width);
        RunEncoder.write(ids, from, to, width, out);
    }

    public void clear() {
        count = 0;
    }

    /** The memory that the values take now. */
    public abstract long usedBytes();

    final void reserveIds(int size) {
        if (ids.length < size) {
            ids = Arrays.copyOf(ids, Math.max(size, 2 * ids.length));
        }
    }
}
