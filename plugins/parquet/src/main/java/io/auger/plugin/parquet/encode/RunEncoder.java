package io.auger.plugin.parquet.encode;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.LittleEndian;

/** Writes the mix of repeated and bit-packed runs in which levels and dictionary ids are stored. */
public final class RunEncoder {
    /** A shorter repeat saves few bytes, and makes reading slower than packing it would. */
    private static final int LEAST_REPEAT = 32;

    private static final int MOST_PACKED = 4096;

    private RunEncoder() {}

    public static int bitsFor(int highest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highest);
    }

    public static void write(int[] values, int from, int to, int width, ByteSink out) {
        int packedFrom = from;
        for (int at = from; at < to; ) {
            int end = at + 1;
            // The last value of a repeat is looked at first, since it rules most of them out.
            if (to - at >= LEAST_REPEAT && values[at + LEAST_REPEAT - 1] == values[at]) {
                while (end < to && values[end] == values[at]) {
                    end++;
                }
            }
            if (end - at >= LEAST_REPEAT) {
                writePacked(values, packedFrom, at, width, out);
                writeRepeat(values[at], end - at, width, out);
                at = end;
                packedFrom = end;
            } else {
                at += 8;
            }
        }
        writePacked(values, packedFrom, to, width, out);
    }

    public static void writeRepeat(int value, int count, int width, ByteSink out) {
        out.writeVarint(count << 1);
        for (int shift = 0; shift < width; shift += 8) {
            out.write(value >>> shift);
        }
    }

    /** Packs values, lowest bit first, and pads them to a multiple of eight. */
    static void pack(int[] values, int from, int to, int width, ByteSink out) {
        int position = out.claim((to - from + 7L) / 8 * width);
        byte[] data = out.data();
        long word = 0;
        int bits = 0;
        for (int i = from; i < to; i++) {
            word |= (long) values[i] << bits;
            bits += width;
            if (bits >= 32) {
                LittleEndian.putInt(data, position, (int) word);
                position += 4;
                word >>>= 32;
                bits -= 32;
            }
        }
        for (; position < out.size(); word >>>= 8) {
            data[position++] = (byte) word;
        }
    }

    private static void writePacked(int[] values, int from, int to, int width, ByteSink out) {
        for (int start = from; start < to; start += MOST_PACKED) {
            int end = Math.min(to, start + MOST_PACKED);
            out.writeVarint((end - start + 7) / 8 * 2 + 1);
            pack(values, start, end, width, out);
        }
    }
}
