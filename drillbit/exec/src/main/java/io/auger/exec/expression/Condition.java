package io.auger.exec.expression;

import io.auger.sdk.column.Batch;

/** Finds the rows for which something is true. */
public interface Condition {
    /** Writes those rows to {@code out} in ascending order, and returns their number. */
    int select(Batch batch, int[] out);
}
