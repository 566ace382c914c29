package io.auger.exec.rows;

import io.auger.exec.pipeline.Source;
import io.auger.sdk.column.Batch;
import org.jspecify.annotations.Nullable;

/** Cuts the batches of another reader, which may have any number of rows, to size. */
public abstract class SlicingReader implements Source.Reader {
    private final Slicer slicer;

    protected SlicingReader(int batchRows) {
        slicer = new Slicer(batchRows);
    }

    /** As {@link #next}, but with no bound on the rows. */
    protected abstract @Nullable Batch nextOfAnySize();

    @Override
    public final @Nullable Batch next() {
        Batch slice = slicer.next();
        if (slice != null) {
            return slice;
        }
        Batch whole = nextOfAnySize();
        if (whole == null) {
            return null;
        }
        slicer.start(whole);
        return Rows.NONE;
    }
}
