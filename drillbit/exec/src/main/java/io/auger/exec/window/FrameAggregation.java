package io.auger.exec.window;

import static java.util.Objects.requireNonNull;

import io.auger.exec.aggregate.Accumulator;
import io.auger.exec.hash.ValueTable;
import io.auger.exec.kernel.Kernels;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.WindowCall;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over each row's frame. Rows that enter the frame are added to one state. Rows cannot be taken out again,
 * so the older part of the frame is kept as a state for each of its suffixes, and the two parts are merged. That makes
 * the work for a row constant, however wide the frame is.
 */
final class FrameAggregation {
    private static final int NEWER = 0;
    private static final int MERGED = 1;
    private static final int FIRST_SUFFIX = 2;

    private final WindowCall call;
    private final SortedRows rows;
    private final Accumulator accumulator;
    private final int[] groups;
    private final @Nullable ValueTable seen;
    private final boolean excludes;
    private final boolean slides;
    // Suffix states cover the rows from oldest up to border; the newer state those from border up to end.
    private int oldest;
    private int border;
    private int end;

    FrameAggregation(WindowCall call, SortedRows rows, Kernels kernels) {
        this.call = call;
        this.rows = rows;
        this.accumulator = accumulatorFor(call, kernels);
        this.groups = new int[rows.size()];
        this.seen = call.skipsRepeats() ? new ValueTable(call.arguments().get(0).type()) : null;
        this.excludes = call.frame().exclusion() != WindowCall.Exclusion.NO_OTHERS;
        this.slides = accumulator.canMerge() && seen == null;
    }

    static Accumulator accumulatorFor(WindowCall call, Kernels kernels) {
        return new Accumulator(
                kernels,
                new Invocation(requireNonNull(call.aggregate()), call.output().type(), call.arguments()));
    }

    static void load(Accumulator accumulator, WindowCall call, Batch batch, List<Symbol> layout) {
        accumulator.load(
                batch,
                Accumulator.positionsOf(call.arguments(), layout),
                call.mask() == null ? -1 : layout.indexOf(call.mask()));
    }

    Column compute() {
        accumulator.grow(FIRST_SUFFIX);
        load(accumulator, call, rows.batch(), rows.layout());
        int[] starts = rows.edges(call.frame().start(), false);
        int[] ends = rows.edges(call.frame().end(), true);
        FlatColumn results = FlatColumn.of(call.output().type());
        int[] resultOfRow = new int[rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            if (row == 0 || excludes || starts[row] != starts[row - 1] || ends[row] != ends[row - 1]) {
                accumulator.finish(stateOf(row, starts[row], Math.max(starts[row], ends[row])), 1, results);
            }
            resultOfRow[row] = results.size() - 1;
        }
        DictionaryColumn column = new DictionaryColumn();
        column.select(results, resultOfRow, rows.size());
        return column;
    }

    private int stateOf(int row, int from, int to) {
        if (excludes || from < oldest || from >= end || to < end || (from != border && !slides)) {
            restart(from, from);
        }
        if (from > border) {
            computeSuffixes(from, to);
        }
        addNewer(row, to);
        if (from == border) {
            return NEWER;
        }
        accumulator.reset(MERGED, MERGED + 1);
        accumulator.merge(FIRST_SUFFIX + from - oldest, MERGED);
        accumulator.merge(NEWER, MERGED);
        return MERGED;
    }

    private void restart(int from, int to) {
        oldest = from;
        border = to;
        end = to;
        accumulator.reset(NEWER, NEWER + 1);
        if (seen != null) {
            seen.clear();
        }
    }

    private void computeSuffixes(int from, int to) {
        restart(from, to);
        int count = to - from;
        accumulator.grow(FIRST_SUFFIX + count);
        accumulator.reset(FIRST_SUFFIX, FIRST_SUFFIX + count);
        for (int i = 0; i < count; i++) {
            groups[from + i] = FIRST_SUFFIX + i;
        }
        accumulator.add(from, to, groups);
        Arrays.fill(groups, from, to, NEWER);
        for (int i = count - 2; i >= 0; i--) {
            accumulator.merge(FIRST_SUFFIX + i + 1, FIRST_SUFFIX + i);
        }
    }

    private void addNewer(int current, int to) {
        if (seen == null && !excludes) {
            accumulator.add(end, to, groups);
        } else {
            FlatColumn values =
                    seen == null ? null : rows.column(call.arguments().get(0));
            for (int row = end; row < to; row++) {
                if (accumulator.takes(row)
                        && !rows.excludes(call.frame().exclusion(), current, row)
                        && (seen == null || seen.size() == seen.intern(requireNonNull(values), row))) {
                    accumulator.add(row, row + 1, groups);
                }
            }
        }
        end = to;
    }
}
