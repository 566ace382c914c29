package io.auger.exec.window;

import io.auger.plan.expression.Literal;
import io.auger.plan.node.WindowCall;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;

/** The window functions that return another row's value. */
final class Navigation {
    private final WindowCall call;
    private final SortedRows rows;
    private final FlatColumn values;
    // The rows that count, which IGNORE NULLS thins out, and how many of them come before each row.
    private final int[] eligible;
    private final int[] eligibleBefore;

    Navigation(WindowCall call, SortedRows rows) {
        this.call = call;
        this.rows = rows;
        this.values = rows.column(call.arguments().get(0));
        this.eligible = new int[rows.size()];
        this.eligibleBefore = new int[rows.size() + 1];
        for (int row = 0; row < rows.size(); row++) {
            eligible[eligibleBefore[row]] = row;
            eligibleBefore[row + 1] = eligibleBefore[row] + (call.ignoresNulls() && values.isNull(row) ? 0 : 1);
        }
    }

    Column compute() {
        int size = rows.size();
        // The result picks from a NULL, then the values, then any defaults.
        FlatColumn choices = values.newEmpty();
        choices.appendNull();
        choices.append(values, 0, size);
        int[] picks = new int[size];
        LongColumn distances = (LongColumn)
                rows.column(call.arguments().size() > 1 ? call.arguments().get(1) : Literal.of(1));
        if (call.form() == WindowCall.Form.LAG || call.form() == WindowCall.Form.LEAD) {
            boolean hasDefault = call.arguments().size() > 2;
            if (hasDefault) {
                choices.append(rows.column(call.arguments().get(2)), 0, size);
            }
            for (int row = 0; row < size; row++) {
                int found = distances.isNull(row) ? -1 : neighbour(row, distances.get(row));
                picks[row] = 1 + (found < 0 && hasDefault && !distances.isNull(row) ? size + row : found);
            }
        } else {
            int[] starts = rows.edges(call.frame().start(), false);
            int[] ends = rows.edges(call.frame().end(), true);
            Arrays.setAll(
                    picks,
                    row -> distances.isNull(row) ? 0 : 1 + inFrame(row, starts[row], ends[row], distances.get(row)));
        }
        DictionaryColumn result = new DictionaryColumn();
        result.select(choices, picks, size);
        return result;
    }

    private int neighbour(int row, long distance) {
        long ahead = Math.max(-rows.size(), Math.min(rows.size(), distance))
                * (call.form() == WindowCall.Form.LEAD ? 1 : -1);
        if (ahead == 0) {
            return row;
        }
        long place = ahead > 0 ? eligibleBefore[row + 1] + ahead - 1 : eligibleBefore[row] + ahead;
        boolean inPartition =
                place >= eligibleBefore[rows.partitions.start(row)] && place < eligibleBefore[rows.partitions.end(row)];
        return inPartition ? eligible[(int) place] : -1;
    }

    private int inFrame(int row, int start, int end, long nth) {
        if (nth <= 0) {
            throw new AugerException("NTH_VALUE counts from 1, but was given " + nth);
        }
        int first = eligibleBefore[start];
        int last = eligibleBefore[end] - 1;
        int step = call.form() == WindowCall.Form.LAST_VALUE ? -1 : 1;
        long toSkip = nth - 1;
        int place = step > 0 ? first : last;
        if (call.frame().exclusion() == WindowCall.Exclusion.NO_OTHERS) {
            return toSkip > last - first ? -1 : eligible[place + (int) toSkip * step];
        }
        for (; place >= first && place <= last; place += step) {
            if (!rows.excludes(call.frame().exclusion(), row, eligible[place]) && toSkip-- == 0) {
                return eligible[place];
            }
        }
        return -1;
    }
}
