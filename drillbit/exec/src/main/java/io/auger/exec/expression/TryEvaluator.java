package io.auger.exec.expression;

import io.auger.exec.rows.View;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;

/** A conversion that gives NULL for the rows that it fails on. */
final class TryEvaluator implements Evaluator {
    private final Evaluator operand;
    private final Evaluator conversion;
    private final FlatColumn result;
    private final View view = new View();

    TryEvaluator(Evaluator operand, Evaluator conversion, Type type) {
        this.operand = operand;
        this.conversion = conversion;
        this.result = FlatColumn.of(type);
    }

    @Override
    public Column evaluate(Batch batch) {
        Batch input = new Batch(new Column[] {operand.evaluate(batch)}, batch.size());
        try {
            return conversion.evaluate(input);
        } catch (AugerException someRow) {
            result.clear();
            for (int row = 0; row < input.size(); row++) {
                try {
                    result.append(conversion.evaluate(view.pick(input, new int[] {row}, 1)), 0, 1);
                } catch (AugerException thisRow) {
                    result.appendNull();
                }
            }
            return result;
        }
    }
}
