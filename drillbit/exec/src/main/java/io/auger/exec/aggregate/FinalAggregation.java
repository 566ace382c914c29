package io.auger.exec.aggregate;

import io.auger.exec.buffer.HashPartitionSink;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.plan.node.AggregateNode;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Groups each hash partition of rows or states, and emits its results. */
public record FinalAggregation(
        AggregateNode node, HashPartitionSink input, Kernels kernels, MemoryAccount memory, int batchRows)
        implements Source {
    @Override
    public int morselCount() {
        return input.seal();
    }

    @Override
    public Reader newReader() {
        Grouping grouping = new Grouping(node, kernels, memory);
        return new Reader() {
            private Deque<Batch> unread = new ArrayDeque<>();
            private int emitted;

            @Override
            public void open(int part) {
                grouping.clear();
                unread = new ArrayDeque<>(input.take(part));
                emitted = 0;
            }

            @Override
            public @Nullable Batch next() {
                Batch batch = unread.poll();
                if (batch != null) {
                    grouping.add(batch);
                    memory.change(-batch.retainedBytes());
                    return Rows.NONE;
                }
                int count = Math.min(batchRows, grouping.size() - emitted);
                emitted += count;
                return count == 0 ? null : grouping.output(emitted - count, count);
            }

            @Override
            public void close() {
                grouping.release();
            }
        };
    }
}
