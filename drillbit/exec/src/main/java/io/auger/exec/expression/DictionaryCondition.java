package io.auger.exec.expression;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;

/** A condition on one column, which is tested once for each entry if the column is dictionary-coded. */
public final class DictionaryCondition extends DictionaryPass implements Condition {
    private final int position;
    private final Condition inner;
    private byte[] passes = {};
    private int[] selected = {};

    /** @param inner the condition, over a batch of that column alone */
    public DictionaryCondition(int position, Condition inner) {
        this.position = position;
        this.inner = inner;
    }

    @Override
    public int select(Batch batch, int[] out) {
        Column input = batch.column(position);
        selected = out;
        if (!(input instanceof DictionaryColumn coded && covers(coded))) {
            return inner.select(new Batch(new Column[] {input}, batch.size()), out);
        }
        int[] ids = coded.ids();
        byte[] verdicts = passes;
        int size = batch.size();
        int count = 0;
        for (int row = 0; row < size; row++) {
            out[count] = row;
            count += verdicts[ids[row]];
        }
        return count;
    }

    @Override
    void begin(int entryCount) {
        passes = new byte[entryCount];
    }

    @Override
    void compute(Batch entries, int firstEntry) {
        int count = inner.select(entries, selected);
        for (int i = 0; i < count; i++) {
            passes[firstEntry + selected[i]] = 1;
        }
    }
}
