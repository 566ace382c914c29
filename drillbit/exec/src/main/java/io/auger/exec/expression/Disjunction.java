package io.auger.exec.expression;

import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.sdk.column.Batch;
import java.util.List;

/** Selects the rows that pass any of some conditions. Each sees only the rows that none before it accepted. */
final class Disjunction implements Condition {
    private final List<Condition> terms;
    private final View view = new View();
    private final int[] remaining = new int[Rows.MAX];

    Disjunction(List<Condition> terms) {
        this.terms = terms;
    }

    @Override
    public int select(Batch batch, int[] out) {
        int left = batch.size();
        Rows.fillRange(remaining, 0, left);
        for (int i = 0; i < terms.size() && left > 0; i++) {
            int accepted = terms.get(i).select(view.select(batch, remaining, left), out);
            left = accepted == 0 ? left : Rows.remove(remaining, left, out, accepted);
        }
        return Rows.remove(Rows.fillRange(out, 0, batch.size()), batch.size(), remaining, left);
    }
}
