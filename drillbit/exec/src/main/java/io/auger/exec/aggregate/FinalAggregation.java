package io.auger.exec.aggregate;

import io.auger.exec.buffer.HashDealer;
import io.auger.exec.buffer.HashPartitionSink;
import io.auger.exec.hash.HashSpread;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.Partitions;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups each hash partition of rows or states, and emits its results. One that is too large is partitioned again. */
public record FinalAggregation(
        AggregateNode node, HashPartitionSink input, Kernels kernels, MemoryAccount memory, int batchRows)
        implements Source {
    // If every row is a group of its own, the table takes about so many times the room of the rows.
    private static final int TABLE_BYTES_PER_BYTE = 3;

    @Override
    public int morselCount() {
        return input.seal();
    }

    @Override
    public Reader newReader() {
        return new PartReader();
    }

    private final class PartReader implements Reader {
        private final Grouping grouping = new Grouping(node, kernels, memory);
        private Deque<Chunk> unread = new ArrayDeque<>();
        private Partitions subparts = new Partitions(0, List.of(), memory);
        private @Nullable HashDealer dealer;
        private int nextSubpart;
        private int emitted;

        @Override
        public void open(int part) {
            begin(input.take(part));
            List<Symbol> layout = node.input().outputs();
            int count = node.keys().isEmpty()
                    ? 1
                    : Partitions.countFor(TABLE_BYTES_PER_BYTE * Chunk.bytesOf(unread), memory);
            subparts = new Partitions(count > 1 ? count : 0, layout, memory);
            dealer = count > 1 ? new HashDealer(subparts, node.keys(), layout, HashSpread.Use.SUBPARTITION) : null;
            nextSubpart = 0;
        }

        private void begin(List<Chunk> chunks) {
            grouping.clear();
            unread = new ArrayDeque<>(chunks);
            emitted = 0;
        }

        @Override
        public @Nullable Batch next() {
            Chunk chunk = unread.poll();
            if (chunk != null && dealer != null) {
                dealer.deal(chunk.take());
            } else if (chunk != null) {
                grouping.add(chunk.take());
            } else if (dealer != null) {
                dealer.finish();
                dealer = null;
            } else if (emitted < grouping.size()) {
                int count = Math.min(batchRows, grouping.size() - emitted);
                emitted += count;
                return grouping.output(emitted - count, count);
            } else if (nextSubpart < subparts.count()) {
                begin(subparts.take(nextSubpart++));
            } else {
                return null;
            }
            return Rows.NONE;
        }

        @Override
        public void close() {
            grouping.release();
        }
    }
}
