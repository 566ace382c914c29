package io.auger.plugin.file.store;

import io.auger.sdk.file.ByteRange;
import java.io.Serializable;
import java.util.List;

/** Where the pieces of a file lie. Only planning needs that, so a split that is sent elsewhere leaves it behind. */
public final class Blocks implements Serializable {
    public static final Blocks UNKNOWN = new Blocks(List.of());

    private static final long serialVersionUID = 1;

    public record Replica(String host, String rack) {}

    public record Block(long start, long end, List<Replica> replicas) {
        public long overlap(ByteRange range) {
            return Math.min(end, range.end()) - Math.max(start, range.start());
        }
    }

    private final transient List<Block> blocks;

    /** @param blocks in order, with no gap */
    public Blocks(List<Block> blocks) {
        this.blocks = blocks;
    }

    public List<Block> all() {
        return blocks;
    }

    public List<Block> overlapping(ByteRange range) {
        return blocks.subList(
                firstEndingAfter(range.start()), Math.min(blocks.size(), firstEndingAfter(range.end() - 1) + 1));
    }

    private int firstEndingAfter(long position) {
        int low = 0;
        for (int high = blocks.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (blocks.get(middle).end > position) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private Object readResolve() {
        return UNKNOWN;
    }
}
