package io.auger.exec.expression;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;

/** Computes a value for each row. */
public interface Evaluator {
    /** The result is valid until the next call, and as long as the batch is. */
    Column evaluate(Batch batch);
}
