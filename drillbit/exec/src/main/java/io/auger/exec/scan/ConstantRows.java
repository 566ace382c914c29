package io.auger.exec.scan;

import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.ValuesNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a VALUES. */
public record ConstantRows(ValuesNode node, int batchRows) implements Source {
    @Override
    public int morselCount() {
        return node.rows().isEmpty() ? 0 : 1;
    }

    @Override
    public Reader newReader() {
        Slicer slicer = new Slicer(Math.min(batchRows, node.rows().size()));
        return new Reader() {
            @Override
            public void open(int morsel) {
                FlatColumn[] columns = Rows.emptyColumns(node.outputs());
                for (List<Literal> row : node.rows()) {
                    for (int i = 0; i < columns.length; i++) {
                        Values.append(row.get(i).type(), row.get(i).value(), columns[i]);
                    }
                }
                slicer.start(new Batch(columns, node.rows().size()));
            }

            @Override
            public @Nullable Batch next() {
                return slicer.next();
            }
        };
    }
}
