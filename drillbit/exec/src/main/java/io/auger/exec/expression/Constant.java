package io.auger.exec.expression;

import io.auger.plan.expression.Literal;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;

/** A literal. */
final class Constant implements Evaluator {
    private final FlatColumn value;
    private final long stamp = DictionaryColumn.newStamp();
    private final DictionaryColumn repeated = new DictionaryColumn();

    Constant(Literal literal) {
        value = literal.toColumn();
    }

    /** A column of one row. */
    FlatColumn value() {
        return value;
    }

    @Override
    public Column evaluate(Batch batch) {
        if (repeated.size() != batch.size()) {
            repeated.repeat(value, stamp, batch.size());
        }
        return repeated;
    }
}
