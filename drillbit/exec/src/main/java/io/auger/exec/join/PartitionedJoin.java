package io.auger.exec.join;

import io.auger.exec.buffer.HashDealer;
import io.auger.exec.buffer.Redealing;
import io.auger.exec.hash.HashSpread;
import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.Partitions;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.pipeline.Step;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A join whose sides are dealt into partitions by their keys. A right partition that is still too large, as with one very
 * common key or no key at all, is taken in slabs, and the left partition passes by each.
 */
final class PartitionedJoin implements Source {
    private final Join join;
    private final JoinNode node;
    private final MemoryAccount memory;
    private final Partitions leftParts;
    private final Partitions rightParts;
    private volatile boolean hasRightRows;
    private volatile boolean hasNullRightKey;

    PartitionedJoin(Join join, long tableCost) {
        this.join = join;
        this.node = join.node;
        this.memory = join.statistics.memory();
        int count = node.keys().isEmpty() ? 1 : Partitions.countFor(tableCost, memory);
        this.leftParts = new Partitions(count, node.left().outputs(), memory);
        this.rightParts = new Partitions(count, node.right().outputs(), memory);
    }

    Redealing.Mover newRightMover() {
        List<Symbol> keys = Lists.map(node.keys(), JoinNode.Key::right);
        HashDealer dealer = new HashDealer(rightParts, keys, node.right().outputs(), HashSpread.Use.PARTITION);
        int nullAwareKey =
                node.kind() == JoinKind.NULL_AWARE_MARK ? node.right().outputs().indexOf(keys.get(0)) : -1;
        return new Redealing.Mover() {
            @Override
            public void deal(Batch batch) {
                hasRightRows = true;
                if (nullAwareKey >= 0
                        && IntStream.range(0, batch.size()).anyMatch(batch.column(nullAwareKey)::isNull)) {
                    hasNullRightKey = true;
                }
                dealer.deal(batch);
            }

            @Override
            public void finish() {
                dealer.finish();
            }
        };
    }

    Step newLeftStep() {
        HashDealer dealer = new HashDealer(
                leftParts,
                Lists.map(node.keys(), JoinNode.Key::left),
                node.left().outputs(),
                HashSpread.Use.PARTITION);
        return new Step() {
            @Override
            public void accept(Batch batch) {
                dealer.deal(batch);
            }

            @Override
            public @Nullable Batch next() {
                return null;
            }

            @Override
            public void finish() {
                dealer.finish();
            }
        };
    }

    @Override
    public int morselCount() {
        return rightParts.count();
    }

    @Override
    public Reader newReader() {
        return new PairReader();
    }

    private final class PairReader implements Reader, Probe.EarlierPasses {
        private final Slicer slicer = new Slicer(join.batchRows);
        private final List<BitSet> matchedEarlier = new ArrayList<>();
        private List<Chunk> left = List.of();
        private Deque<List<Chunk>> slabs = new ArrayDeque<>();
        private @Nullable JoinTable table;
        private @Nullable Probe probe;
        private @Nullable Reader rightRows;
        private int rightMorsels;
        private int nextRightMorsel;
        private int nextChunk;
        private int nextSlice;

        @Override
        public void open(int part) {
            left = leftParts.take(part);
            slabs = Chunks.inGroups(rightParts.take(part), JoinTable::costOf, 2 * memory.workingBytes());
            matchedEarlier.clear();
        }

        @Override
        public @Nullable Batch next() {
            Batch batch = probe != null ? nextOfProbe(probe) : rightRows != null ? nextRightRows(rightRows) : null;
            if (batch != null) {
                return batch;
            }
            close();
            if (slabs.isEmpty()) {
                return null;
            }
            startPass(slabs.remove());
            return Rows.NONE;
        }

        private void startPass(List<Chunk> slab) {
            JoinTable built = new JoinTable(node, null, join.statistics);
            table = built;
            built.load(slab, memory.resize(0, JoinTable.costOf(slab)));
            built.buildStages().forEach(Stage::runHere);
            probe = new Probe(join, built, new NullAwareness(hasRightRows, hasNullRightKey), this);
            RightRows unmatched = new RightRows(node, built, join.kernels, join.batchRows);
            rightMorsels = unmatched.morselCount();
            rightRows = unmatched.newReader();
            nextRightMorsel = 0;
            nextChunk = 0;
            nextSlice = 0;
        }

        private Batch nextOfProbe(Probe open) {
            Batch batch = open.next();
            if (batch != null) {
                return batch;
            }
            Batch slice = slicer.next();
            if (slice != null) {
                open.accept(slice);
            } else if (nextChunk < left.size()) {
                Chunk chunk = left.get(nextChunk++);
                slicer.start(slabs.isEmpty() ? chunk.take() : chunk.read());
            } else {
                probe = null;
            }
            return Rows.NONE;
        }

        private @Nullable Batch nextRightRows(Reader open) {
            Batch batch = open.next();
            if (batch != null || nextRightMorsel == rightMorsels) {
                return batch;
            }
            open.open(nextRightMorsel++);
            return Rows.NONE;
        }

        @Override
        public boolean combine(boolean[] matched, int size) {
            if (slabs.isEmpty() && matchedEarlier.isEmpty()) {
                return true;
            }
            if (nextSlice == matchedEarlier.size()) {
                matchedEarlier.add(new BitSet(size));
            }
            BitSet known = matchedEarlier.get(nextSlice++);
            for (int row = 0; row < size; row++) {
                matched[row] |= known.get(row);
                known.set(row, matched[row]);
            }
            return slabs.isEmpty();
        }

        @Override
        public void close() {
            if (table != null) {
                table.release();
            }
            table = null;
            rightRows = null;
        }
    }
}
