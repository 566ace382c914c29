package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.ByteCursor;
import io.auger.plugin.parquet.bytes.Damage;

/** Reads DELTA_BINARY_PACKED integers. Those of 32 bits are right in their low half only. */
final class DeltaDecoder {
    private final ByteCursor in = new ByteCursor();
    private int miniblocks;
    private int miniblockSize;
    private long left;
    private long last;
    private boolean isFirst;

    private long minDelta;
    private int widthsStart;
    private int miniblock;
    private int leftInMiniblock;
    private int width;
    private long bit;

    /** Takes the integers that start at a page's position, and moves the page past them. */
    void reset(ByteCursor page) {
        start(page);
        for (left = Math.max(0, left - 1); left > 0; left -= leftInMiniblock) {
            nextMiniblock();
        }
        int length = in.position() - page.position();
        start(page);
        page.take(length);
    }

    void read(long[] out, int from, int count) {
        if (count > left) {
            throw new Damage("a page has fewer values than its header says");
        }
        int at = from;
        int end = from + count;
        if (isFirst && count > 0) {
            isFirst = false;
            out[at++] = last;
            left--;
        }
        while (at < end) {
            if (leftInMiniblock == 0) {
                nextMiniblock();
            }
            int taken = Math.min(leftInMiniblock, end - at);
            byte[] data = in.data();
            long value = last;
            for (int i = 0; i < taken; i++) {
                value += minDelta + BitUnpacker.oneLong(data, bit + (long) i * width, width);
                out[at + i] = value;
            }
            last = value;
            bit += (long) taken * width;
            leftInMiniblock -= taken;
            left -= taken;
            at += taken;
        }
    }

    private void start(ByteCursor page) {
        in.reset(page.data(), page.position(), page.remaining());
        leftInMiniblock = 0;
        left = 0;
        // A page of nothing but NULLs may have no header.
        if (in.remaining() == 0) {
            return;
        }
        long blockSize = in.readVarint();
        long count = in.readVarint();
        left = in.readVarint();
        if (count <= 0
                || blockSize < count
                || blockSize > Integer.MAX_VALUE
                || left < 0
                || blockSize % (8 * count) != 0) {
            throw new Damage("a page's delta header is damaged");
        }
        miniblocks = (int) count;
        miniblockSize = (int) (blockSize / count);
        miniblock = miniblocks;
        last = in.readZigZag();
        isFirst = true;
    }

    private void nextMiniblock() {
        if (miniblock == miniblocks) {
            minDelta = in.readZigZag();
            widthsStart = in.take(miniblocks);
            miniblock = 0;
        }
        width = in.data()[widthsStart + miniblock++] & 0xFF;
        if (width > 64) {
            throw new Damage("a page has numbers of " + width + " bits");
        }
        leftInMiniblock = (int) Math.min(miniblockSize, left);
        // The last miniblock may lack its padding.
        long needed = ((long) leftInMiniblock * width + 7) / 8;
        bit = 8L * in.take(Math.max(needed, Math.min((long) miniblockSize * width / 8, in.remaining())));
    }
}
