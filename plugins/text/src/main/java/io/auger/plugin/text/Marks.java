package io.auger.plugin.text;

import static io.auger.sdk.text.Words.HIGH_BITS;
import static io.auger.sdk.text.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.text.Utf8;
import io.auger.sdk.text.Words;
import java.util.Arrays;

/**
 * The positions of a window's bytes that may end or quote a cell, found 64 bytes at a time with no branch on the data.
 * The zeros after the window are among them, so the list never runs out.
 */
final class Marks {
    private static final int BLOCK = Long.SIZE;
    // Multiplying by this moves the flags of a word's eight bytes into its top byte.
    private static final long GATHER = 0x0002040810204081L;

    private final byte separator;
    private final byte lineEnd;
    private final byte quote;
    private int[] positions = {};
    private int count;
    // The starts of the blocks that have bytes past ASCII.
    private int[] otherBlocks = {};
    private int otherBlockCount;
    private long blockBytes;

    Marks(Dialect dialect) {
        separator = dialect.separator().getBytes(UTF_8)[0];
        lineEnd = dialect.lineEnd().getBytes(UTF_8)[0];
        quote = (byte) dialect.quote();
    }

    int[] positions() {
        return positions;
    }

    /** The index of the first mark at or after a position. */
    int indexAt(int position) {
        int index = Arrays.binarySearch(positions, 0, count, position);
        return index < 0 ? ~index : index;
    }

    /** Where the first character between two rows' starts is that is not UTF-8, or -1. */
    int firstInvalid(byte[] text, int start, int end) {
        int index = Arrays.binarySearch(otherBlocks, 0, otherBlockCount, start & -BLOCK);
        int at = start;
        for (index = Math.max(index, ~index); index < otherBlockCount && otherBlocks[index] < end; index++) {
            int base = otherBlocks[index];
            for (long rest = pastAscii(text, base); rest != 0; rest &= rest - 1) {
                int position = base + Long.numberOfTrailingZeros(rest);
                if (position >= at && position < end) {
                    at = position + Utf8.sequenceLength(text, position, end);
                    if (at == position) {
                        return position;
                    }
                }
            }
        }
        return -1;
    }

    void find(byte[] text, int limit) {
        count = 0;
        otherBlockCount = 0;
        if (otherBlocks.length <= limit / BLOCK) {
            otherBlocks = new int[limit / BLOCK + 1];
        }
        boolean isUsual = separator >= 0 && lineEnd >= 0 && lineEnd <= '\r';
        for (int base = 0; base <= limit; base += BLOCK) {
            if (count + 2 * BLOCK > positions.length) {
                positions = Arrays.copyOf(positions, Math.max(count + count / 2, limit / 6) + 2 * BLOCK);
            }
            add(base, isUsual ? flags(text, base) : flagsOneByOne(text, base));
            otherBlocks[otherBlockCount] = base;
            otherBlockCount += Long.signum((blockBytes & HIGH_BITS) >>> 1);
        }
    }

    private long flags(byte[] text, int base) {
        long separators = separator * ONES;
        long quotes = quote * ONES;
        long flags = 0;
        long all = 0;
        for (int i = 0; i < BLOCK; i += Long.BYTES) {
            long word = Words.get(text, base + i);
            long low = word & ~HIGH_BITS;
            long plain =
                    ((low ^ separators) + ~HIGH_BITS) & ((low ^ quotes) + ~HIGH_BITS) & (low + (0x7F - '\r') * ONES);
            flags |= gather(~(plain | word)) << i;
            all |= word;
        }
        blockBytes = all;
        return flags;
    }

    private static long pastAscii(byte[] text, int base) {
        long flags = 0;
        for (int i = 0; i < BLOCK; i += Long.BYTES) {
            flags |= gather(Words.get(text, base + i)) << i;
        }
        return flags;
    }

    /** The high bits of a word's bytes, side by side. */
    private static long gather(long word) {
        return ((word & HIGH_BITS) * GATHER) >>> 56;
    }

    private long flagsOneByOne(byte[] text, int base) {
        long flags = 0;
        for (int i = 0; i < BLOCK; i++) {
            byte next = text[base + i];
            if (next == separator || next == lineEnd || next == quote || (next >= 0 && next <= '\r')) {
                flags |= 1L << i;
            }
        }
        blockBytes = HIGH_BITS;
        return flags;
    }

    /** Writes a fixed number at a time, some of them idle, since a loop of varying length would be mispredicted. */
    private void add(int base, long flags) {
        int[] out = positions;
        int at = count;
        count = at + Long.bitCount(flags);
        do {
            for (int i = 0; i < 12; i++) {
                out[at + i] = base + Long.numberOfTrailingZeros(flags);
                flags &= flags - 1;
            }
            at += 12;
        } while (flags != 0);
    }
}
