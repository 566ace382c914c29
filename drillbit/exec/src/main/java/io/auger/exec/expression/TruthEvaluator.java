package io.auger.exec.expression;

import io.auger.exec.rows.Rows;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A condition as a BOOLEAN value. */
final class TruthEvaluator implements Evaluator {
    private final Condition whenTrue;
    private final @Nullable Condition whenFalse;
    private final LongColumn result = new LongColumn();
    private final int[] rows = new int[Rows.MAX];

    /** @param whenFalse null if the condition is never unknown */
    TruthEvaluator(Condition whenTrue, @Nullable Condition whenFalse) {
        this.whenTrue = whenTrue;
        this.whenFalse = whenFalse;
    }

    @Override
    public Column evaluate(Batch batch) {
        int size = batch.size();
        result.resize(size);
        long[] values = result.values();
        Arrays.fill(values, 0, size, 0);
        int trueCount = whenTrue.select(batch, rows);
        for (int i = 0; i < trueCount; i++) {
            values[rows[i]] = 1;
        }
        int falseCount = whenFalse == null ? size - trueCount : whenFalse.select(batch, rows);
        if (trueCount + falseCount < size) {
            boolean[] nulls = result.writableNulls();
            for (int row = 0; row < size; row++) {
                nulls[row] = values[row] == 0;
            }
            for (int i = 0; i < falseCount; i++) {
                nulls[rows[i]] = false;
            }
        }
        return result;
    }
}
