package io.auger.exec.rows;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import java.util.Arrays;

/** Shows some rows of a batch as a batch, without copying. Each call ends the validity of the last one's result. */
public final class View {
    private DictionaryColumn[] views = {};

    /** The ascending rows {@code rows[0..count)}; the batch itself if that is all of them. */
    public Batch select(Batch batch, int[] rows, int count) {
        return count == batch.size() ? batch : pick(batch, rows, count);
    }

    /** Rows in any order, perhaps repeated. */
    public Batch pick(Batch batch, int[] rows, int count) {
        Column[] columns = new Column[batch.width()];
        for (int i = 0; i < batch.width(); i++) {
            DictionaryColumn view = column(i);
            view.select(batch.column(i), rows, count);
            columns[i] = view;
        }
        return new Batch(columns, count);
    }

    /** Consecutive rows, in a view of their own. */
    public static Batch range(Batch batch, int from, int to) {
        return new View().select(batch, Rows.fillRange(new int[to - from], from, to - from), to - from);
    }

    /** The reusable view for a position. */
    public DictionaryColumn column(int index) {
        if (index >= views.length) {
            int known = views.length;
            views = Arrays.copyOf(views, Math.max(index + 1, known * 2));
            for (int i = known; i < views.length; i++) {
                views[i] = new DictionaryColumn();
            }
        }
        return views[index];
    }
}
