package io.auger.exec.expression;

import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Type;
import java.util.List;

/** Makes a list or a struct of some values. */
final class Construction implements Evaluator {
    private final List<Evaluator> members;
    private final FlatColumn result;

    Construction(List<Evaluator> members, Type type) {
        this.members = members;
        this.result = FlatColumn.of(type);
    }

    @Override
    public Column evaluate(Batch batch) {
        List<Column> values = Lists.map(members, member -> member.evaluate(batch));
        result.resize(result instanceof StructColumn ? batch.size() : 0);
        if (result instanceof StructColumn structs) {
            for (int i = 0; i < values.size(); i++) {
                structs.field(i).append(values.get(i), 0, batch.size());
            }
            return structs;
        }
        ListColumn lists = (ListColumn) result;
        for (int row = 0; row < batch.size(); row++) {
            for (Column value : values) {
                lists.elements().append(value, row, 1);
            }
            lists.endValue();
        }
        return lists;
    }
}
