package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.ByteCursor;
import io.auger.plugin.parquet.bytes.Damage;
import java.util.Arrays;

/** Reads the mix of repeated and bit-packed runs in which levels, dictionary ids and some booleans are stored. */
public final class RunDecoder {
    private final ByteCursor in = new ByteCursor();
    private int width;
    private int left;
    private boolean isPacked;
    private int repeated;
    private long bit;

    /** Takes the next so many bytes of a page. */
    public void reset(ByteCursor page, int length, int bitWidth) {
        if (bitWidth > 32) {
            throw new Damage("a page has numbers of " + bitWidth + " bits");
        }
        in.resetTo(page, length);
        width = bitWidth;
        left = 0;
    }

    /** Takes numbers that are packed with no run around them, lowest bit first. */
    void resetPacked(ByteCursor page, int length, int bitWidth) {
        reset(page, length, bitWidth);
        startPackedRun(Integer.MAX_VALUE);
    }

    /** Takes levels in the oldest encoding, which packs them with their highest bit first. */
    public void resetBigEndian(ByteCursor page, int count, int bitWidth) {
        int start = page.take(((long) count * bitWidth + 7) / 8);
        int length = page.position() - start;
        byte[] turned = new byte[length + Long.BYTES];
        for (long from = 0; from < (long) count * bitWidth; from++) {
            long to = from - from % bitWidth + (bitWidth - 1 - from % bitWidth);
            int value = (page.data()[start + (int) (from >>> 3)] >> (7 - (from & 7))) & 1;
            turned[(int) (to >>> 3)] |= (byte) (value << (to & 7));
        }
        ByteCursor cursor = new ByteCursor();
        cursor.reset(turned, 0, length);
        resetPacked(cursor, length, bitWidth);
    }

    /** The highest number that the width allows. */
    long maxValue() {
        return (1L << width) - 1;
    }

    /** Moves past the next numbers if one run says that they are all {@code value}. */
    public boolean skipIfAll(int value, int count) {
        if (left == 0) {
            nextRun();
        }
        if (isPacked || repeated != value || left < count) {
            return false;
        }
        left -= count;
        return true;
    }

    public void read(int[] out, int from, int count) {
        for (int at = from, end = from + count; at < end; ) {
            int taken = available(end - at);
            if (isPacked) {
                BitUnpacker.unpack(in.data(), bit, width, out, at, taken);
            } else {
                Arrays.fill(out, at, at + taken, repeated);
            }
            advance(taken);
            at += taken;
        }
    }

    /** Adds numbers of one bit to a presence, and returns how many are 1. */
    public int read(Presence out, int count) {
        int ones = 0;
        for (int wanted = count; wanted > 0; ) {
            int taken = available(wanted);
            ones += isPacked ? out.appendPacked(in.data(), bit, taken) : out.appendRun(repeated != 0, taken);
            advance(taken);
            wanted -= taken;
        }
        return ones;
    }

    /** Moves past {@code count} numbers, and stores those at the picked positions, which ascend, one after another. */
    void pick(int count, int[] picks, int pickCount, int[] out) {
        int next = 0;
        for (int at = 0; at < count; ) {
            int end = at + available(count - at);
            long firstBit = bit - (long) at * width;
            for (; next < pickCount && picks[next] < end; next++) {
                out[next] =
                        isPacked ? BitUnpacker.one(in.data(), firstBit + (long) picks[next] * width, width) : repeated;
            }
            advance(end - at);
            at = end;
        }
    }

    void skip(int count) {
        for (int wanted = count; wanted > 0; ) {
            int taken = available(wanted);
            advance(taken);
            wanted -= taken;
        }
    }

    private int available(int wanted) {
        if (left == 0) {
            nextRun();
        }
        return Math.min(left, wanted);
    }

    private void advance(int count) {
        left -= count;
        bit += (long) count * width;
    }

    private void nextRun() {
        while (left == 0) {
            long header = in.readVarint();
            long length = Math.min(header >>> 1, Integer.MAX_VALUE);
            if ((header & 1) != 0) {
                startPackedRun(length);
            } else {
                isPacked = false;
                left = (int) length;
                int bytes = (width + 7) >>> 3;
                repeated = BitUnpacker.one(in.data(), 8L * in.take(bytes), 8 * bytes);
                if (Integer.toUnsignedLong(repeated) > maxValue()) {
                    throw new Damage("a page repeats a number that is too large for it");
                }
            }
        }
    }

    /** Some writers leave off the padding of the last group. */
    private void startPackedRun(long groups) {
        long bytes = Math.min(groups * width, in.remaining());
        isPacked = true;
        bit = 8L * in.take(bytes);
        left = (int) Math.min(Integer.MAX_VALUE, width == 0 ? 8 * groups : 8 * bytes / width);
    }
}
