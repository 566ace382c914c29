package io.auger.server.statement;

import static java.util.Objects.requireNonNull;

import io.auger.plan.node.FilterNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.TopNode;
import io.auger.plan.node.WriteNode;
import io.auger.planner.QueryPlanner;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.TableWrite;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.system.RowsTable;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a query into a table. The foreman may plan more than once, and each plan gets a write of its own. */
final class Writing implements Closeable {
    /** Starts the write that takes a plan's columns. */
    interface Start {
        TableWrite forColumns(List<Field> columns) throws IOException;
    }

    private final Foreman foreman;
    private final String plugin;
    private @Nullable TableWrite write;

    Writing(Foreman foreman, String plugin) {
        this.foreman = foreman;
        this.plugin = plugin;
    }

    /** Writes and commits, and gives Drill's reply. */
    Result run(QueryPlanner planner, Start start) throws IOException, InterruptedException {
        return run(planner, start, (plan, columns) -> plan);
    }

    /** @param arrange makes a plan's outputs the write's columns */
    Result run(
            QueryPlanner planner, Start start, java.util.function.BiFunction<PlanNode, List<Field>, PlanNode> arrange)
            throws IOException, InterruptedException {
        Result count = foreman.execute(planner, plan -> {
            close();
            TableWrite started = start.forColumns(plan.columns());
            write = started;
            return new WriteNode(
                    arrange.apply(plan.root(), started.columns()), plugin, started.ticket(), isSorted(plan.root()));
        });
        long rows = 0;
        for (Batch batch = count.next(); batch != null; batch = count.next()) {
            for (int row = 0; row < batch.size(); row++) {
                rows += ((LongColumn) batch.column(0).flat()).get(row);
            }
        }
        foreman.release();
        if (foreman.isCancelled()) {
            throw Foreman.cancelled();
        }
        requireNonNull(write).commit();
        return Result.of(RowsTable.fields("Fragment, Number of records written:BIGINT"), List.of(List.of("0_0", rows)));
    }

    private static boolean isSorted(PlanNode node) {
        boolean keepsOrder = node instanceof ProjectNode || node instanceof LimitNode || node instanceof FilterNode;
        return node instanceof SortNode
                || node instanceof TopNode
                || (keepsOrder && isSorted(node.inputs().get(0)));
    }

    /** Stops the writers, and discards what was not committed. */
    @Override
    public void close() throws IOException {
        foreman.release();
        TableWrite ending = write;
        write = null;
        // A cancel interrupts this thread, which must not keep it from tidying up.
        boolean wasInterrupted = Thread.interrupted();
        try {
            if (ending != null) {
                ending.close();
            }
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
