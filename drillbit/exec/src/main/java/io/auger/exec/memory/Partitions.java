package io.auger.exec.memory;

import io.auger.exec.rows.RowsByPart;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows kept in separate parts, each of which is later processed on its own. Any thread may add to it. */
public final class Partitions {
    private final List<Symbol> layout;
    private final MemoryAccount memory;
    private final List<List<Batch>> parts = new ArrayList<>();

    public Partitions(int count, List<Symbol> layout, MemoryAccount memory) {
        this.layout = layout;
        this.memory = memory;
        for (int i = 0; i < count; i++) {
            parts.add(new ArrayList<>());
        }
    }

    public int count() {
        return parts.size();
    }

    public synchronized void add(int part, List<Batch> batches) {
        parts.get(part).addAll(batches);
    }

    /** Hands over a part's batches, with their reservation. */
    public synchronized List<Batch> take(int part) {
        return parts.set(part, new ArrayList<>());
    }

    /** One thread's way of dealing rows to the parts. */
    public final class Dealer {
        private final Chunks[] chunks = new Chunks[count()];
        private final RowsByPart byPart = new RowsByPart(count());

        public Dealer() {
            Arrays.setAll(chunks, part -> new Chunks(layout, memory));
        }

        public void deal(Batch batch, int[] partOfRow) {
            byPart.sort(partOfRow, batch.size());
            for (int part = 0; part < chunks.length; part++) {
                chunks[part].append(batch, byPart.rows(), byPart.start(part), byPart.start(part) + byPart.count(part));
            }
        }

        public void finish() {
            for (int part = 0; part < chunks.length; part++) {
                add(part, chunks[part].finish());
            }
        }
    }
}
