package io.auger.exec.join;

import io.auger.exec.expression.Condition;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.pipeline.Step;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins batches of the left side with the table. It walks all rows' chains side by side, a batch of pairs at a time,
 * so that a row that needs only one match drops out as soon as it has it.
 */
final class Probe implements Step {
    /** What is known of a batch of left rows that has also passed by other slabs of the right side. */
    interface EarlierPasses {
        /** Adds the earlier matches to these, and returns whether this pass is the last. */
        boolean combine(boolean[] matched, int size);
    }

    static final EarlierPasses ONLY_PASS = (matched, size) -> true;

    private final JoinKind kind;
    private final JoinTable table;
    private final JoinIndex index;
    private final int[] keyColumns;
    private final @Nullable Condition condition;
    private final boolean emitsPairs;
    private final NullAwareness right;
    private final EarlierPasses earlierPasses;
    private final int batchRows;
    private final View leftView = new View();
    private final View rightView = new View();
    private final LongColumn marks = new LongColumn();
    private final long[] hashes;
    // For each left row, the next right row to try.
    private final int[] candidates;
    private final int[] active;
    private final boolean[] matched;
    private final int[] leftRows;
    private final int[] rightRows;
    private final int[] passed;
    private @Nullable Batch left;
    private int activeCount;

    Probe(Join join, JoinTable table, NullAwareness right, EarlierPasses earlierPasses) {
        JoinNode node = join.node;
        this.kind = node.kind();
        this.table = table;
        this.index = table.index();
        this.keyColumns = Rows.indexesOf(
                Lists.map(node.keys(), JoinNode.Key::left), node.left().outputs());
        List<Expression> tests = Lists.concat(
                index.isExact() ? List.of() : Lists.map(node.keys(), JoinNode.Key::asCondition),
                Expressions.conjuncts(node.condition()));
        this.condition = tests.isEmpty()
                ? null
                : new ExpressionCompiler(
                                join.kernels,
                                Lists.concat(node.left().outputs(), node.right().outputs()))
                        .conjunction(tests, true);
        this.emitsPairs = kind.emitsLeft() && kind.emitsRight();
        this.right = right;
        this.earlierPasses = earlierPasses;
        this.batchRows = join.batchRows;
        this.hashes = new long[index.isExact() ? 0 : batchRows];
        this.candidates = new int[batchRows];
        this.active = new int[batchRows];
        this.matched = new boolean[batchRows];
        this.leftRows = new int[batchRows];
        this.rightRows = new int[batchRows];
        this.passed = new int[condition == null ? 0 : Rows.MAX];
    }

    @Override
    public void accept(Batch batch) {
        left = batch;
        int size = batch.size();
        index.find(batch, keyColumns, hashes, candidates);
        Arrays.fill(matched, 0, size, false);
        int count = 0;
        for (int row = 0; row < size; row++) {
            active[count] = row;
            count += ~candidates[row] >>> 31;
        }
        activeCount = count;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = left;
        if (batch == null) {
            return null;
        }
        if (activeCount == 0) {
            left = null;
            return earlierPasses.combine(matched, batch.size()) ? leftRowsAtEnd(batch) : null;
        }
        boolean needsOneMatch = !emitsPairs && kind.emitsLeft();
        boolean takesHeadsOnly = index.isUnique() || (needsOneMatch && condition == null);
        int count = takesHeadsOnly ? pairHeads() : pairChains();
        if (condition != null) {
            count = condition.select(pairs(batch, count, takesHeadsOnly), passed);
            Rows.pick(leftRows, passed, count, leftRows);
            Rows.pick(rightRows, passed, count, rightRows);
        }
        if (kind != JoinKind.INNER) {
            noteMatches(count, needsOneMatch);
        }
        return emitsPairs ? pairs(batch, count, takesHeadsOnly) : Rows.NONE;
    }

    private int pairHeads() {
        int count = activeCount;
        System.arraycopy(active, 0, leftRows, 0, count);
        Rows.pick(candidates, active, count, rightRows);
        activeCount = 0;
        return count;
    }

    private int pairChains() {
        int[] next = index.next;
        // Where nothing but the key decides, a chain whose head is marked has been, or is being, marked whole.
        boolean skipsMarkedChains = !kind.emitsLeft() && condition == null;
        int quota = batchRows / activeCount;
        int count = 0;
        int unfinished = 0;
        for (int i = 0; i < activeCount; i++) {
            int row = active[i];
            int candidate = skipsMarkedChains && table.matched()[candidates[row]] ? JoinIndex.END : candidates[row];
            for (int taken = 0; taken < quota && candidate != JoinIndex.END; taken++) {
                leftRows[count] = row;
                rightRows[count++] = candidate;
                candidate = next[candidate];
            }
            candidates[row] = candidate;
            active[unfinished] = row;
            unfinished += ~candidate >>> 31;
        }
        activeCount = unfinished;
        return count;
    }

    private void noteMatches(int count, boolean needsOneMatch) {
        for (int i = 0; i < count; i++) {
            matched[leftRows[i]] = true;
        }
        if (table.tracksMatches()) {
            boolean[] rightMatched = table.matched();
            for (int i = 0; i < count; i++) {
                rightMatched[rightRows[i]] = true;
            }
        }
        if (needsOneMatch) {
            int unfinished = 0;
            for (int i = 0; i < activeCount; i++) {
                active[unfinished] = active[i];
                unfinished += matched[active[i]] ? 0 : 1;
            }
            activeCount = unfinished;
        }
    }

    private Batch pairs(Batch batch, int count, boolean leftRowsAscend) {
        Batch leftPart =
                leftRowsAscend ? leftView.select(batch, leftRows, count) : leftView.pick(batch, leftRows, count);
        Column[] columns = Rows.widen(leftPart, table.width());
        table.pickInto(rightRows, count, rightView, columns, batch.width());
        return new Batch(columns, count);
    }

    private @Nullable Batch leftRowsAtEnd(Batch batch) {
        if (kind.marks()) {
            return marked(batch);
        }
        if (kind != JoinKind.SEMI && !kind.keepsUnmatchedLeft()) {
            return null;
        }
        boolean wanted = kind == JoinKind.SEMI;
        int count = 0;
        for (int row = 0; row < batch.size(); row++) {
            leftRows[count] = row;
            count += matched[row] == wanted ? 1 : 0;
        }
        if (!emitsPairs) {
            return leftView.select(batch, leftRows, count);
        }
        Arrays.fill(rightRows, 0, count, table.rowCount());
        return pairs(batch, count, true);
    }

    private Batch marked(Batch batch) {
        boolean canBeUnknown = kind == JoinKind.NULL_AWARE_MARK && right.hasRows();
        marks.clear();
        for (int row = 0; row < batch.size(); row++) {
            if (!matched[row]
                    && canBeUnknown
                    && (right.hasNullKey() || batch.column(keyColumns[0]).isNull(row))) {
                marks.appendNull();
            } else {
                marks.append(matched[row] ? 1 : 0);
            }
        }
        Column[] columns = Rows.widen(batch, 1);
        columns[batch.width()] = marks;
        return new Batch(columns, batch.size());
    }
}
