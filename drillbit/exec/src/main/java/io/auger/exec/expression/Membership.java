package io.auger.exec.expression;

import io.auger.exec.hash.ValueTable;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.List;

/** IN and NOT IN with a list of literals. */
final class Membership implements Condition {
    private final Evaluator value;
    private final ValueTable members;
    private final boolean wanted;

    Membership(Evaluator value, List<Expression> literals, boolean wanted) {
        this.value = value;
        this.wanted = wanted;
        this.members = new ValueTable(literals.get(0).type());
        literals.forEach(literal -> members.intern(((Literal) literal).toColumn(), 0));
    }

    @Override
    public int select(Batch batch, int[] out) {
        FlatColumn column = value.evaluate(batch).flat();
        int count = 0;
        for (int row = 0; row < batch.size(); row++) {
            out[count] = row;
            count += members.contains(column, row) == wanted ? 1 : 0;
        }
        return Rows.dropNulls(column, out, count);
    }
}
