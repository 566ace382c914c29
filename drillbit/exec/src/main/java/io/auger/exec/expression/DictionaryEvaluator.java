package io.auger.exec.expression;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;

/** An expression of one column. For a dictionary-coded column, the result is one too, with the same ids. */
final class DictionaryEvaluator extends DictionaryPass implements Evaluator {
    private final int position;
    private final Evaluator inner;
    private final FlatColumn results;
    private final DictionaryColumn coded = new DictionaryColumn();
    private long resultStamp;

    /** @param inner the expression, over a batch of that column alone */
    DictionaryEvaluator(int position, Type type, Evaluator inner) {
        this.position = position;
        this.inner = inner;
        this.results = FlatColumn.of(type);
    }

    @Override
    public Column evaluate(Batch batch) {
        Column input = batch.column(position);
        if (input instanceof DictionaryColumn source && covers(source)) {
            coded.set(results, resultStamp, source.ids(), batch.size());
            return coded;
        }
        return inner.evaluate(new Batch(new Column[] {input}, batch.size()));
    }

    @Override
    void begin(int entryCount) {
        results.clear();
        resultStamp = DictionaryColumn.newStamp();
    }

    @Override
    void compute(Batch entries, int firstEntry) {
        results.append(inner.evaluate(entries), 0, entries.size());
    }
}
