package io.auger.plugin.parquet.decode;

import static io.auger.plugin.parquet.bytes.LittleEndian.longAt;

/** Reads numbers that are packed with their lowest bit first. It loads whole words, so the array must be padded. */
final class BitUnpacker {
    private BitUnpacker() {}

    /** One number of up to 32 bits. */
    static int one(byte[] data, long bit, int width) {
        return (int) ((longAt(data, (int) (bit >>> 3)) >>> (bit & 7)) & ((1L << width) - 1));
    }

    /** One number of up to 64 bits. */
    static long oneLong(byte[] data, long bit, int width) {
        int position = (int) (bit >>> 3);
        int shift = (int) (bit & 7);
        long value = longAt(data, position) >>> shift;
        if (shift + width > 64) {
            value |= (long) data[position + 8] << (64 - shift);
        }
        return width == 64 ? value : value & ((1L << width) - 1);
    }

    /** Numbers of up to 32 bits. */
    static void unpack(byte[] data, long firstBit, int width, int[] out, int from, int count) {
        long bit = firstBit;
        int at = from;
        int end = from + count;
        for (; at < end && (bit & 7) != 0; at++, bit += width) {
            out[at] = one(data, bit, width);
        }
        int groups = (end - at) >>> 3;
        if (width <= 8) {
            unpackNarrow(data, (int) (bit >>> 3), width, out, at, groups);
        } else if (width <= 16) {
            unpackMedium(data, (int) (bit >>> 3), width, out, at, groups);
        } else {
            groups = 0;
        }
        bit += 8L * groups * width;
        for (at += 8 * groups; at < end; at++, bit += width) {
            out[at] = one(data, bit, width);
        }
    }

    /** Eight numbers take {@code width} bytes, which one word holds. */
    private static void unpackNarrow(byte[] data, int start, int width, int[] out, int from, int groups) {
        int mask = (1 << width) - 1;
        int position = start;
        for (int at = from, end = from + 8 * groups; at < end; at += 8, position += width) {
            long word = longAt(data, position);
            for (int i = 0; i < 8; i++, word >>>= width) {
                out[at + i] = (int) word & mask;
            }
        }
    }

    /** Each word holds four numbers. The second four start on a byte, or half-way through one. */
    private static void unpackMedium(byte[] data, int start, int width, int[] out, int from, int groups) {
        int mask = (1 << width) - 1;
        int half = width >>> 1;
        int shift = (width & 1) << 2;
        int position = start;
        for (int at = from, end = from + 8 * groups; at < end; at += 8, position += width) {
            long first = longAt(data, position);
            long second = longAt(data, position + half) >>> shift;
            for (int i = 0; i < 4; i++, first >>>= width, second >>>= width) {
                out[at + i] = (int) first & mask;
                out[at + 4 + i] = (int) second & mask;
            }
        }
    }
}
