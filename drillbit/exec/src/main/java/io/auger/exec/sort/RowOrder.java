package io.auger.exec.sort;

import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.SortKey;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import java.util.Arrays;
import java.util.List;

/** The order that some sort keys give to the rows of batches of one layout. */
public final class RowOrder {
    private final List<SortKey> keys;
    private final int[] columns;

    public RowOrder(List<SortKey> keys, List<Symbol> layout) {
        this.keys = keys;
        this.columns = Rows.indexesOf(Lists.map(keys, SortKey::column), layout);
    }

    List<SortKey> keys() {
        return keys;
    }

    public FlatColumn[] keyColumns(Batch batch) {
        FlatColumn[] flat = new FlatColumn[columns.length];
        Arrays.setAll(flat, key -> batch.column(columns[key]).flat());
        return flat;
    }

    Column firstKey(Batch batch) {
        return batch.column(columns[0]);
    }

    /** Compares by the keys from {@code firstKey} on. */
    public int compare(FlatColumn[] a, int aRow, FlatColumn[] b, int bRow, int firstKey) {
        for (int key = firstKey; key < a.length; key++) {
            int order = compare(keys.get(key), a[key], aRow, b[key], bRow);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    public static int compare(SortKey key, FlatColumn a, int aRow, FlatColumn b, int bRow) {
        int ascending = Ordering.compare(a, aRow, b, bRow);
        boolean reversed = (a.isNull(aRow) || b.isNull(bRow)) ? key.nullsFirst() : key.descending();
        return reversed ? -ascending : ascending;
    }

    /** The batch's row numbers in order. Equal rows keep theirs. */
    public int[] sort(Batch batch) {
        return new RadixSort(this, keyColumns(batch), batch.size()).sorted();
    }
}
