package io.auger.plugin.text;

import static io.auger.sdk.text.Words.HIGH_BITS;
import static io.auger.sdk.text.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * The positions of a window's bytes that may end or quote a cell, found with no branch on the data. The zeros after the
 * window are among them, so the list never runs out.
 *
 * <p>The text is copied to an array of longs a piece at a time, since the JIT turns loops over those into vector code.
 */
final class Marks {
    private static final int BLOCK = Long.SIZE;
    private static final int PIECE = 4096;
    private static final int WRITTEN_AT_ONCE = 12;
    // Multiplying by this moves the high bits of a word's eight bytes into its top byte.
    private static final long GATHER = 0x0002040810204081L;

    private final byte separator;
    private final byte lineEnd;
    private final byte quote;
    private final long[] words = new long[PIECE / Long.BYTES];
    private final long[] flags = new long[words.length];
    private int[] positions = {};
    private int count;
    // For each block, a bit for each of its bytes that is past ASCII.
    private long[] pastAscii = {};

    Marks(Dialect dialect) {
        separator = dialect.separator().getBytes(UTF_8)[0];
        lineEnd = dialect.lineEnd().getBytes(UTF_8)[0];
        quote = (byte) dialect.quote();
    }

    int[] positions() {
        return positions;
    }

    int count() {
        return count;
    }

    /** Where the first character between two rows' starts is that is not UTF-8, or -1. */
    int firstInvalid(byte[] text, int start, int end) {
        int at = start;
        for (int base = start & -BLOCK; base < end; base += BLOCK) {
            for (long rest = pastAscii[base / BLOCK]; rest != 0; rest &= rest - 1) {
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
        int end = ((limit + 1) & -BLOCK) + BLOCK;
        if (pastAscii.length < end / BLOCK) {
            pastAscii = new long[end / BLOCK];
        }
        count = 0;
        LongBuffer source = ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        for (int base = 0; base < end; base += PIECE) {
            int length = Math.min(PIECE, end - base);
            if (count + length + BLOCK > positions.length) {
                positions = Arrays.copyOf(positions, Math.max(count + count / 2, limit / 6) + length + BLOCK);
            }
            source.get(words, 0, length / Long.BYTES);
            findPastAscii(base, length);
            if (separator >= 0 && lineEnd >= 0 && lineEnd <= '\r') {
                flagMarks(words, flags, length / Long.BYTES, separator * ONES, quote * ONES);
                addPositions(base, length);
            } else {
                addPositionsOneByOne(text, base, length);
            }
        }
    }

    private void findPastAscii(int base, int length) {
        flagPastAscii(words, flags, length / Long.BYTES);
        for (int block = 0; block < length / BLOCK; block++) {
            pastAscii[base / BLOCK + block] = join(flags, block);
        }
    }

    private static void flagPastAscii(long[] words, long[] flags, int count) {
        for (int i = 0; i < count; i++) {
            flags[i] = ((words[i] & HIGH_BITS) * GATHER) >>> 56;
        }
    }

    private static void flagMarks(long[] words, long[] flags, int count, long separators, long quotes) {
        for (int i = 0; i < count; i++) {
            long low = words[i] & ~HIGH_BITS;
            long plain =
                    ((low ^ separators) + ~HIGH_BITS) & ((low ^ quotes) + ~HIGH_BITS) & (low + (0x7F - '\r') * ONES);
            flags[i] = ((~(plain | words[i]) & HIGH_BITS) * GATHER) >>> 56;
        }
    }

    /** The flags of a block's eight words, side by side. */
    private static long join(long[] flags, int block) {
        int at = block * Long.BYTES;
        return (flags[at] | flags[at + 1] << 8 | flags[at + 2] << 16 | flags[at + 3] << 24)
                | (flags[at + 4] << 32 | flags[at + 5] << 40 | flags[at + 6] << 48 | flags[at + 7] << 56);
    }

    /** Writes a fixed number at a time, some of them idle, since a loop of varying length would be mispredicted. */
    private void addPositions(int start, int length) {
        int[] out = positions;
        int total = count;
        for (int block = 0; block < length / BLOCK; block++) {
            int base = start + block * BLOCK;
            long bits = join(flags, block);
            int at = total;
            total += Long.bitCount(bits);
            do {
                for (int i = 0; i < WRITTEN_AT_ONCE; i++) {
                    out[at + i] = base + Long.numberOfTrailingZeros(bits);
                    bits &= bits - 1;
                }
                at += WRITTEN_AT_ONCE;
            } while (bits != 0);
        }
        count = total;
    }

    private void addPositionsOneByOne(byte[] text, int start, int length) {
        for (int at = start; at < start + length; at++) {
            byte next = text[at];
            if (next == separator || next == lineEnd || next == quote || (next >= 0 && next <= '\r')) {
                positions[count++] = at;
            }
        }
    }
}
