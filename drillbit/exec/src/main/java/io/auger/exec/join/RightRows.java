package io.auger.exec.join;

import io.auger.exec.expression.Evaluator;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The right rows that a join emits once the whole left side has been seen: those without a match, or those with one. */
record RightRows(JoinNode node, JoinTable table, Kernels kernels, int batchRows) implements Source {
    private static final int ROWS_IN_A_MORSEL = 1 << 16;

    @Override
    public int morselCount() {
        return table.tracksMatches() ? (table.rowCount() + ROWS_IN_A_MORSEL - 1) / ROWS_IN_A_MORSEL : 0;
    }

    @Override
    public Reader newReader() {
        List<Symbol> padded = node.kind().emitsLeft() ? node.left().outputs() : List.of();
        ExpressionCompiler compiler = new ExpressionCompiler(kernels, List.of());
        List<Evaluator> nulls = Lists.map(padded, column -> compiler.value(Literal.nullOf(column.type())));
        boolean wanted = node.kind() == JoinKind.RIGHT_SEMI;
        int[] rows = new int[batchRows];
        View view = new View();
        return new Reader() {
            private int row;
            private int end;

            @Override
            public void open(int morsel) {
                row = morsel * ROWS_IN_A_MORSEL;
                end = Math.min(table.rowCount(), row + ROWS_IN_A_MORSEL);
            }

            @Override
            public @Nullable Batch next() {
                boolean[] matched = table.matched();
                int count = 0;
                for (; row < end && count < batchRows; row++) {
                    rows[count] = row;
                    count += matched[row] == wanted ? 1 : 0;
                }
                Column[] columns = new Column[nulls.size() + table.width()];
                Batch batch = new Batch(columns, count);
                for (int i = 0; i < nulls.size(); i++) {
                    columns[i] = nulls.get(i).evaluate(batch);
                }
                table.pickInto(rows, count, view, columns, nulls.size());
                return count == 0 ? null : batch;
            }
        };
    }
}
