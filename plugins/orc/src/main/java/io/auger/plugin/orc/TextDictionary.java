package io.auger.plugin.orc;

import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.orc.OrcProto.ColumnEncoding;

/**
 * Gives a stripe's small dictionary its ids back, so that the engine works once for each entry. The library hides them,
 * but hands out views of the dictionary's bytes, and where a view starts tells which entry it is.
 */
final class TextDictionary {
    private static final int MAX_ENTRIES = 1024;
    private static final int SLOT_BITS = 12;
    private static final int NULL_KEY = -1;
    private static final int EMPTY_KEY = -2;

    private final VectorCopier copier;
    private final FlatColumn entries;
    private final BytesColumnVector seen;
    private final int[] keys;
    private final int[] idsPlusOne = new int[1 << SLOT_BITS];
    private final int[] ids;
    private final DictionaryColumn coded = new DictionaryColumn();
    private int seenCount;
    private long stamp;

    TextDictionary(ColumnEncoding encoding, VectorCopier copier, FlatColumn entries, int batchRows) {
        this.copier = copier;
        this.entries = entries;
        keys = new int[encoding.getDictionarySize() + 2];
        seen = new BytesColumnVector(keys.length);
        ids = new int[batchRows];
    }

    static boolean suits(ColumnEncoding encoding) {
        return (encoding.getKind() == ColumnEncoding.Kind.DICTIONARY
                        || encoding.getKind() == ColumnEncoding.Kind.DICTIONARY_V2)
                && Integer.compareUnsigned(encoding.getDictionarySize(), MAX_ENTRIES) <= 0;
    }

    Column code(BytesColumnVector in, int count) throws IOException {
        int seenBefore = seenCount;
        for (int row = 0; row < count; row++) {
            ids[row] = idOf(in, in.isRepeating ? 0 : row);
        }
        if (seenCount > seenBefore) {
            copier.copy(seen, seenCount, entries);
            stamp = DictionaryColumn.newStamp();
        }
        coded.set(entries, stamp, ids, count);
        return coded;
    }

    private int idOf(BytesColumnVector in, int row) {
        int key = !in.noNulls && in.isNull[row] ? NULL_KEY : in.length[row] == 0 ? EMPTY_KEY : in.start[row];
        int slot = (key * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        for (; idsPlusOne[slot] != 0; slot = (slot + 1) & (idsPlusOne.length - 1)) {
            if (keys[idsPlusOne[slot] - 1] == key) {
                return idsPlusOne[slot] - 1;
            }
        }
        keys[seenCount] = key;
        if (key == NULL_KEY) {
            seen.noNulls = false;
            seen.isNull[seenCount] = true;
        } else {
            seen.setRef(seenCount, in.vector[row], in.start[row], in.length[row]);
        }
        idsPlusOne[slot] = seenCount + 1;
        return seenCount++;
    }
}
