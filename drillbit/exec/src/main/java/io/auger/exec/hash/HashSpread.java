package io.auger.exec.hash;

import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.List;

/** Spreads rows evenly over some parts, by their keys. */
public final class HashSpread {
    /** Rows that one use has put together must be spread again by the next, so each has a hash of its own. */
    public enum Use {
        DRILLBIT,
        PARTITION,
        SUBPARTITION
    }

    private final int[] keys;
    private final int parts;
    private final long salt;
    private final long[] hashes = new long[Rows.MAX];
    private final int[] partOfRow = new int[Rows.MAX];

    public HashSpread(List<Symbol> keys, List<Symbol> layout, int parts, Use use) {
        this.keys = Rows.indexesOf(keys, layout);
        this.parts = parts;
        this.salt = Hashing.of(use.ordinal() + 1L) | 1;
    }

    /** Each row's part, valid until the next call. */
    public int[] partsOf(Batch batch) {
        Hashing.rows(batch, keys, 0, batch.size(), hashes);
        for (int row = 0; row < batch.size(); row++) {
            partOfRow[row] = (int) ((((hashes[row] * salt) >>> 32) * parts) >>> 32);
        }
        return partOfRow;
    }
}
