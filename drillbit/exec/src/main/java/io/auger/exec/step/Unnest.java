package io.auger.exec.step;

import io.auger.exec.pipeline.Step;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.node.UnnestNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import org.jspecify.annotations.Nullable;

/** Repeats each row for the elements of its list. */
public final class Unnest implements Step {
    private final int listColumn;
    private final boolean keepsEmpty;
    private final int[] parents;
    private final int[] elementRows;
    private final LongColumn positions = new LongColumn();
    private final DictionaryColumn elementView = new DictionaryColumn();
    private final FlatColumn padded;
    private final View view = new View();
    private Batch input = Rows.NONE;
    private int row;
    private int position;

    public Unnest(UnnestNode node, int batchRows) {
        listColumn = node.input().outputs().indexOf(node.list());
        keepsEmpty = node.keepsEmpty();
        parents = new int[batchRows];
        elementRows = new int[batchRows];
        padded = FlatColumn.of(node.element().type());
    }

    @Override
    public void accept(Batch batch) {
        input = batch;
        row = 0;
    }

    @Override
    public @Nullable Batch next() {
        if (row == input.size()) {
            return null;
        }
        ListColumn lists = (ListColumn) input.column(listColumn).flat();
        int count = advance(lists);
        Column[] columns = Rows.widen(view.pick(input, parents, count), 2);
        elementView.select(lists.elements(), elementRows, count);
        columns[input.width()] = positions.nulls() == null ? elementView : withNulls(lists.elements(), count);
        columns[input.width() + 1] = positions;
        return new Batch(columns, count);
    }

    private int advance(ListColumn lists) {
        int[] starts = lists.starts();
        int[] lengths = lists.lengths();
        positions.resize(parents.length);
        long[] places = positions.values();
        int count = 0;
        while (count < parents.length && row < input.size()) {
            int length = lists.isNull(row) ? 0 : lengths[row];
            if (length == 0 && keepsEmpty) {
                positions.writableNulls()[count] = true;
                parents[count++] = row;
            }
            for (; position < length && count < parents.length; count++) {
                parents[count] = row;
                elementRows[count] = starts[row] + position++;
                places[count] = position;
            }
            if (position == length) {
                position = 0;
                row++;
            }
        }
        return count;
    }

    private FlatColumn withNulls(FlatColumn elements, int count) {
        padded.clear();
        for (int i = 0; i < count; i++) {
            if (positions.isNull(i)) {
                padded.appendNull();
            } else {
                padded.append(elements, elementRows[i], 1);
            }
        }
        return padded;
    }
}
