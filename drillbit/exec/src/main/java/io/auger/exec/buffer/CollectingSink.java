package io.auger.exec.buffer;

import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Sink;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.ArrayList;
import java.util.List;

/** Keeps all rows, in no particular order. */
public final class CollectingSink implements Sink {
    private final List<Symbol> layout;
    private final MemoryAccount memory;
    private List<Chunk> batches = new ArrayList<>();

    public CollectingSink(List<Symbol> layout, MemoryAccount memory) {
        this.layout = layout;
        this.memory = memory;
    }

    @Override
    public Writer newWriter() {
        Chunks chunks = new Chunks(layout, memory);
        return new Writer() {
            @Override
            public void add(Batch batch) {
                chunks.append(batch);
            }

            @Override
            public void finish() {
                keep(chunks.finish());
            }
        };
    }

    private synchronized void keep(List<Chunk> more) {
        batches.addAll(more);
    }

    public synchronized List<Chunk> take() {
        List<Chunk> taken = batches;
        batches = new ArrayList<>();
        return taken;
    }
}
