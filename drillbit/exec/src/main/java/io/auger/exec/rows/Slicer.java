package io.auger.exec.rows;

import io.auger.sdk.column.Batch;
import org.jspecify.annotations.Nullable;

/** Hands out the rows of a batch of any size, a few at a time. */
public final class Slicer {
    private final View view = new View();
    private final int[] rows;
    private Batch source = Rows.NONE;
    private int position;

    public Slicer(int batchRows) {
        rows = new int[batchRows];
    }

    public void start(Batch batch) {
        source = batch;
        position = 0;
    }

    public @Nullable Batch next() {
        int count = Math.min(rows.length, source.size() - position);
        if (count == 0) {
            start(Rows.NONE);
            return null;
        }
        Rows.fillRange(rows, position, count);
        position += count;
        return view.select(source, rows, count);
    }
}
