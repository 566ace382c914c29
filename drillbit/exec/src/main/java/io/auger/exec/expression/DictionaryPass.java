package io.auger.exec.expression;

import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import org.jspecify.annotations.Nullable;

/** Decides when to compute something for all of a dictionary's entries rather than for each row, and does so. */
abstract class DictionaryPass {
    private long stamp = DictionaryColumn.TRANSIENT;
    private long rowsSeen;
    private boolean isDone;
    private boolean hasFailed;
    private @Nullable Slicer slicer;

    abstract void begin(int entryCount);

    abstract void compute(Batch entries, int firstEntry);

    /** Whether the results for this column's dictionary are at hand. */
    final boolean covers(DictionaryColumn column) {
        if (column.stamp() != stamp) {
            stamp = column.stamp();
            rowsSeen = 0;
            isDone = false;
            hasFailed = false;
        }
        rowsSeen += column.size();
        FlatColumn entries = column.dictionary();
        // Waiting until the rows outnumber a third of the entries bounds the waste when few of them are used.
        if (!isDone && !hasFailed && stamp != DictionaryColumn.TRANSIENT && rowsSeen * 3 >= entries.size()) {
            try {
                computeAll(entries);
                isDone = true;
            } catch (AugerException e) {
                // The entry at fault may be one that no surviving row uses.
                hasFailed = true;
            }
        }
        return isDone;
    }

    private void computeAll(FlatColumn entries) {
        if (slicer == null) {
            slicer = new Slicer(Rows.MAX);
        }
        begin(entries.size());
        slicer.start(new Batch(new Column[] {entries}, entries.size()));
        int first = 0;
        for (Batch slice = slicer.next(); slice != null; slice = slicer.next()) {
            compute(slice, first);
            first += slice.size();
        }
    }
}
