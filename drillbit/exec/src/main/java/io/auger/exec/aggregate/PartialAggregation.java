package io.auger.exec.aggregate;

import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Step;
import io.auger.plan.node.AggregateNode;
import io.auger.sdk.column.Batch;
import org.jspecify.annotations.Nullable;

/**
 * Groups one thread's rows in a table of bounded size, and passes the states on whenever it fills. If grouping removes
 * too few rows to pay for itself, rows go through ungrouped for a while.
 */
public final class PartialAggregation implements Step {
    private static final int MAX_BATCHES_OF_GROUPS = 48;
    private static final int BATCHES_OF_GROUPS_IN_CACHE = 4;
    private static final double LEAST_USEFUL_HIT_RATE = 0.02;
    private static final double USEFUL_REDUCTION = 1.6;
    private static final int UNGROUPED_ROWS_PER_GROUPED = 16;

    private final Grouping grouping;
    private final MemoryAccount memory;
    private final int batchRows;
    private @Nullable Batch ungrouped;
    private int maxGroups;
    private long rowsGrouped;
    private long rowsToLetThrough;
    // The next group to emit, or -1 while the table is filling.
    private int emitted = -1;
    private boolean isFinished;

    public PartialAggregation(AggregateNode node, Kernels kernels, MemoryAccount memory, int batchRows) {
        this.grouping = new Grouping(node, kernels, memory);
        this.batchRows = batchRows;
        this.memory = memory;
        this.maxGroups = MAX_BATCHES_OF_GROUPS * batchRows;
    }

    @Override
    public void accept(Batch batch) {
        if (rowsToLetThrough > 0) {
            rowsToLetThrough -= batch.size();
            ungrouped = grouping.ungrouped(batch);
            return;
        }
        int earlierGroups = grouping.size();
        grouping.add(batch);
        // Keys that come in runs never return to older groups, and keeping those would only cost cache.
        boolean isStale = earlierGroups >= BATCHES_OF_GROUPS_IN_CACHE * batchRows
                && rowsGrouped >= earlierGroups * USEFUL_REDUCTION
                && grouping.rowsInFirst(earlierGroups, batch.size()) < batch.size() * LEAST_USEFUL_HIT_RATE;
        rowsGrouped += batch.size();
        boolean isOutOfRoom = grouping.bytesInUse() > memory.workingBytes();
        // A cleared table keeps its arrays, so from now on it is the number of groups that shows when they are full.
        maxGroups = isOutOfRoom ? Math.max(Math.min(maxGroups, grouping.size()), 2) : maxGroups;
        if (isStale || isOutOfRoom || grouping.size() >= maxGroups) {
            emitted = 0;
            rowsToLetThrough =
                    rowsGrouped < grouping.size() * USEFUL_REDUCTION ? rowsGrouped * UNGROUPED_ROWS_PER_GROUPED : 0;
        }
    }

    @Override
    public void finish() {
        isFinished = true;
        emitted = rowsGrouped > 0 ? 0 : -1;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = ungrouped;
        ungrouped = null;
        if (emitted >= 0 && emitted < grouping.size()) {
            batch = grouping.output(emitted, Math.min(batchRows, grouping.size() - emitted));
            emitted += batch.size();
        } else if (isFinished) {
            grouping.release();
        } else if (emitted >= 0) {
            grouping.clear();
            rowsGrouped = 0;
            emitted = -1;
        }
        return batch;
    }
}
