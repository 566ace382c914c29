package io.auger.exec.memory;

import io.auger.exec.rows.RowsByPart;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows kept in separate parts, each of which is later processed on its own. Any thread may add to it. */
public final class Partitions {
    // More would cut a thread's working memory into chunks too small to write.
    private static final int MAX_PARTS = 512;
    private static final int BATCHES_BETWEEN_CHECKS = 4;

    private final List<Symbol> layout;
    private final MemoryAccount memory;
    private final List<List<Chunk>> parts = new ArrayList<>();

    public Partitions(int count, List<Symbol> layout, MemoryAccount memory) {
        this.layout = layout;
        this.memory = memory;
        for (int i = 0; i < count; i++) {
            parts.add(new ArrayList<>());
        }
    }

    /** Into how many parts to cut work that needs so much memory, so that each is likely to fit a thread's share. */
    public static int countFor(long neededBytes, MemoryAccount memory) {
        long working = memory.workingBytes();
        return neededBytes <= working
                ? 1
                : (int) Math.min(Math.min(MAX_PARTS, working >> 8), neededBytes * 3 / 2 / working + 1);
    }

    public int count() {
        return parts.size();
    }

    public synchronized void add(int part, List<Chunk> chunks) {
        parts.get(part).addAll(chunks);
    }

    public synchronized List<Chunk> take(int part) {
        return parts.set(part, new ArrayList<>());
    }

    /** One thread's way of dealing rows to the parts. */
    public final class Dealer {
        private final Chunks[] chunks = new Chunks[count()];
        private final RowsByPart byPart = new RowsByPart(count());
        private int batches;
        private long reserved;

        public Dealer() {
            Arrays.setAll(chunks, part -> new Chunks(layout, memory));
        }

        public void deal(Batch batch, int[] partOfRow) {
            byPart.sort(partOfRow, batch.size());
            for (int part = 0; part < chunks.length; part++) {
                chunks[part].append(batch, byPart.rows(), byPart.start(part), byPart.count(part));
            }
            if (batches++ % BATCHES_BETWEEN_CHECKS == 0) {
                stayWithinShare();
            }
        }

        private void stayWithinShare() {
            long open = Arrays.stream(chunks).mapToLong(Chunks::openBytes).sum();
            if (open > memory.workingBytes()) {
                Arrays.stream(chunks).forEach(Chunks::flush);
                open = 0;
            }
            reserved = memory.resize(reserved, open);
        }

        public void finish() {
            reserved = memory.resize(reserved, 0);
            for (int part = 0; part < chunks.length; part++) {
                add(part, chunks[part].finish());
            }
        }
    }
}
