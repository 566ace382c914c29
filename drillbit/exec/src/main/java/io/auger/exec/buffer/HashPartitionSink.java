package io.auger.exec.buffer;

import io.auger.exec.hash.Hashing;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.Partitions;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps rows in parts by the hash of some keys, so that each part can be grouped on its own, within the cache. */
public final class HashPartitionSink implements Sink {
    private static final int PART_BITS = 7;
    // Up to here a thread keeps its rows together: dealing a few rows to many parts costs more than it saves.
    private static final int FEW_ROWS = 4 * Rows.MAX;

    private final List<Symbol> layout;
    private final int[] keys;
    private final MemoryAccount memory;
    private final Partitions partitions;
    private final List<Batch> undealt = new ArrayList<>();
    private boolean hasDealt;

    public HashPartitionSink(List<Symbol> layout, List<Symbol> keys, MemoryAccount memory) {
        this.layout = layout;
        this.keys = Rows.indexesOf(keys, layout);
        this.memory = memory;
        this.partitions = new Partitions(1 << PART_BITS, layout, memory);
    }

    @Override
    public Writer newWriter() {
        return new Writer() {
            private final Chunks few = new Chunks(layout, memory);
            private @Nullable HashDealer dealer;

            @Override
            public void add(Batch batch) {
                if (dealer != null) {
                    dealer.deal(batch);
                    return;
                }
                few.append(batch);
                if (keys.length > 0 && few.rowCount() > FEW_ROWS) {
                    dealer = new HashDealer();
                    dealer.dealAndRelease(few.finish());
                }
            }

            @Override
            public void finish() {
                if (dealer != null) {
                    dealer.finish();
                }
                synchronized (HashPartitionSink.this) {
                    hasDealt |= dealer != null;
                    undealt.addAll(dealer == null ? few.finish() : List.of());
                }
            }
        };
    }

    /** Ends the filling, and returns the number of parts: at least one. */
    public synchronized int seal() {
        if (!hasDealt) {
            partitions.add(0, undealt);
        } else if (!undealt.isEmpty()) {
            HashDealer dealer = new HashDealer();
            dealer.dealAndRelease(undealt);
            dealer.finish();
        }
        undealt.clear();
        return hasDealt ? partitions.count() : 1;
    }

    /** Hands over a part's batches, with their reservation. */
    public List<Batch> take(int part) {
        return partitions.take(part);
    }

    private final class HashDealer {
        private final Partitions.Dealer dealer = partitions.new Dealer();
        private final long[] hashes = new long[Rows.MAX];
        private final int[] parts = new int[Rows.MAX];

        void deal(Batch batch) {
            Hashing.rows(batch, keys, 0, batch.size(), hashes);
            for (int row = 0; row < batch.size(); row++) {
                // Hash tables use the low bits, which must stay varied within a part.
                parts[row] = (int) (hashes[row] >>> (64 - PART_BITS));
            }
            dealer.deal(batch, parts);
        }

        void dealAndRelease(List<Batch> batches) {
            batches.forEach(this::deal);
            Chunks.release(batches, memory);
            batches.clear();
        }

        void finish() {
            dealer.finish();
        }
    }
}
