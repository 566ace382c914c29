package io.auger.exec.buffer;

import io.auger.exec.hash.HashSpread;
import io.auger.exec.memory.Chunk;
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
    private static final int PARTS = 128;
    // Up to here a thread keeps its rows together: dealing a few rows to many parts costs more than it saves.
    private static final int FEW_ROWS = 4 * Rows.MAX;

    private final List<Symbol> layout;
    private final List<Symbol> keys;
    private final MemoryAccount memory;
    private final Partitions partitions;
    private final List<Chunk> undealt = new ArrayList<>();
    private boolean hasDealt;

    public HashPartitionSink(List<Symbol> layout, List<Symbol> keys, MemoryAccount memory) {
        this.layout = layout;
        this.keys = keys;
        this.memory = memory;
        this.partitions = new Partitions(PARTS, layout, memory);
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
                if (!keys.isEmpty() && few.rowCount() > FEW_ROWS) {
                    dealer = startDealing(few.finish());
                }
            }

            @Override
            public void finish() {
                if (dealer != null) {
                    dealer.finish();
                }
                List<Chunk> rest = dealer == null ? few.finish() : List.of();
                synchronized (HashPartitionSink.this) {
                    hasDealt |= dealer != null;
                    undealt.addAll(rest);
                }
            }
        };
    }

    private HashDealer startDealing(List<Chunk> first) {
        HashDealer dealer = new HashDealer(partitions, keys, layout, HashSpread.Use.PARTITION);
        first.forEach(chunk -> dealer.deal(chunk.take()));
        return dealer;
    }

    /** Ends the filling, and returns the number of parts: at least one. */
    public synchronized int seal() {
        if (!hasDealt) {
            partitions.add(0, undealt);
        } else if (!undealt.isEmpty()) {
            startDealing(undealt).finish();
        }
        undealt.clear();
        return hasDealt ? partitions.count() : 1;
    }

    public List<Chunk> take(int part) {
        return partitions.take(part);
    }
}
