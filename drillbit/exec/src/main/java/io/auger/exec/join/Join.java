package io.auger.exec.join;

import io.auger.exec.buffer.CollectingSink;
import io.auger.exec.buffer.Redealing;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.pipeline.Step;
import io.auger.exec.pipeline.Task;
import io.auger.exec.scan.RuntimeFilter;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One join's parts in a run. If the right side does not fit in memory, both sides are dealt into partitions, which may
 * spill, and are joined pair by pair once the left side has ended.
 */
public final class Join {
    final JoinNode node;
    final Kernels kernels;
    final OperatorStatistics statistics;
    final int batchRows;
    private final CollectingSink sink;
    private final JoinTable table;
    private @Nullable PartitionedJoin partitioned;

    public Join(
            JoinNode node,
            Map<Integer, RuntimeFilter> runtimeFilters,
            Kernels kernels,
            OperatorStatistics statistics,
            int batchRows) {
        this.node = node;
        this.kernels = kernels;
        this.statistics = statistics;
        this.batchRows = batchRows;
        this.sink = new CollectingSink(node.right().outputs(), statistics.memory());
        this.table = new JoinTable(node, runtimeFilters, statistics);
    }

    /** Where the right side goes. */
    public Sink sink() {
        return sink;
    }

    /** What has to run between the last row of the right side and the first of the left. */
    public List<Stage> buildStages() {
        return Lists.concat(List.<Stage>of(this::place), table.buildStages());
    }

    private List<Task> place(int threads) {
        List<Chunk> chunks = sink.take();
        long cost = JoinTable.costOf(chunks);
        if (Chunks.fitOneBatch(chunks) && statistics.memory().tryReserve(cost)) {
            table.load(chunks, cost);
            return List.of();
        }
        partitioned = new PartitionedJoin(this, cost);
        return Redealing.tasks(chunks, threads, statistics, partitioned::newRightMover);
    }

    /** One thread's step for the left side. */
    public Step newStep() {
        return partitioned != null
                ? partitioned.newLeftStep()
                : new Probe(this, table, table.nullAwareness(), Probe.ONLY_PASS);
    }

    /** The rows that come after the left side has ended. */
    public Source remainder() {
        return new Source() {
            private Source chosen = Source.EMPTY;

            @Override
            public int morselCount() {
                chosen = partitioned != null ? partitioned : new RightRows(node, table, kernels, batchRows);
                return chosen.morselCount();
            }

            @Override
            public Reader newReader() {
                return chosen.newReader();
            }
        };
    }

    /** After the remainder. */
    public void release() {
        table.release();
    }
}
