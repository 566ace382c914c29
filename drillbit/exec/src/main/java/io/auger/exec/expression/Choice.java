package io.auger.exec.expression;

import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Operation;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CASE and COALESCE. A branch is evaluated only for the rows that reach it, so it cannot fail on the others. */
final class Choice implements Evaluator {
    /** @param guard null to take every row that is left, or, if {@code skipsNulls}, those with a value */
    private record Branch(@Nullable Condition guard, Evaluator value, boolean skipsNulls) {}

    private final List<Branch> branches;
    private final FlatColumn outcomes;
    private final DictionaryColumn result = new DictionaryColumn();
    private final View remainingView = new View();
    private final View takenView = new View();
    private final int[] remaining = new int[Rows.MAX];
    private final int[] taken = new int[Rows.MAX];
    private final int[] outcomeOfRow = new int[Rows.MAX];

    private Choice(List<Branch> branches, Type type) {
        this.branches = branches;
        this.outcomes = FlatColumn.of(type);
    }

    static Choice ofCase(ExpressionCompiler compiler, Operation choice) {
        List<Branch> branches = new ArrayList<>();
        int last = choice.operands().size() - 1;
        for (int i = 0; i < last; i += 2) {
            branches.add(new Branch(
                    (i == 0 ? compiler : compiler.branch()).condition(choice.operand(i)),
                    compiler.branch().value(choice.operand(i + 1)),
                    false));
        }
        branches.add(new Branch(null, compiler.branch().value(choice.operand(last)), false));
        return new Choice(branches, choice.type());
    }

    static Choice ofCoalesce(ExpressionCompiler compiler, Operation choice) {
        List<Branch> branches = new ArrayList<>();
        int last = choice.operands().size() - 1;
        for (int i = 0; i <= last; i++) {
            branches.add(new Branch(null, (i == 0 ? compiler : compiler.branch()).value(choice.operand(i)), i < last));
        }
        return new Choice(branches, choice.type());
    }

    @Override
    public Column evaluate(Batch batch) {
        int left = batch.size();
        Rows.fillRange(remaining, 0, left);
        outcomes.clear();
        for (int b = 0; left > 0; b++) {
            Branch branch = branches.get(b);
            Batch rest = remainingView.select(batch, remaining, left);
            int count = branch.guard == null ? left : branch.guard.select(rest, taken);
            if (count == 0) {
                continue;
            }
            if (branch.guard == null) {
                Rows.fillRange(taken, 0, count);
            }
            int first = outcomes.size();
            int stride = 1;
            if (branch.value instanceof Constant constant && !branch.skipsNulls) {
                outcomes.append(constant.value(), 0, 1);
                stride = 0;
            } else {
                Column values = branch.value.evaluate(takenView.select(rest, taken, count));
                count = branch.skipsNulls ? Rows.dropNulls(values.flat(), taken, count) : count;
                if (count == batch.size()) {
                    return values;
                }
                if (branch.skipsNulls) {
                    outcomes.append(values.flat(), taken, 0, count);
                } else {
                    outcomes.append(values, 0, count);
                }
            }
            for (int i = 0; i < count; i++) {
                outcomeOfRow[remaining[taken[i]]] = first + i * stride;
            }
            left = count == left ? 0 : Rows.remove(remaining, left, taken, count);
        }
        result.select(outcomes, outcomeOfRow, batch.size());
        return result;
    }
}
