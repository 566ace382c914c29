package io.auger.plugin.parquet.bytes;

import static io.auger.plugin.parquet.bytes.LittleEndian.intAt;
import static io.auger.plugin.parquet.bytes.LittleEndian.longAt;
import static io.auger.plugin.parquet.bytes.LittleEndian.putLong;

/**
 * Decompresses Snappy, on which scans spend most of their time. A page of numbers is a few literal bytes and then a
 * short copy for each value; one load fetches both, which takes a little over half the time that the libraries do.
 * Both arrays must be padded, since whole words are read and written.
 */
final class SnappyDecoder {
    private static final int LITERAL = 0;
    private static final int NEAR_COPY = 1;
    private static final int FAR_COPY = 3;
    private static final int LONGEST_PLAIN_LITERAL = 60;

    /** The hot loop returns this often, so that it is compiled as a method rather than only where it stands. */
    private static final int STRETCH_BYTES = 2048;

    private final byte[] in;
    private final byte[] out;
    private int inAt;
    private int outAt;

    private SnappyDecoder(byte[] in, int inAt, byte[] out, int outAt) {
        this.in = in;
        this.out = out;
        this.inAt = inAt;
        this.outAt = outAt;
    }

    /** Returns the bytes produced, or -1 if the data is damaged or would not give {@code size} of them. */
    static int decompress(byte[] in, int start, int length, byte[] out, int at, int size) {
        ByteCursor header = new ByteCursor();
        header.reset(in, start, length);
        if (header.readVarint() != size) {
            return -1;
        }
        SnappyDecoder decoder = new SnappyDecoder(in, header.position(), out, at);
        int end = start + length;
        try {
            while (decoder.inAt < end) {
                if (!decoder.usualElements(Math.min(end, decoder.inAt + STRETCH_BYTES)) && !decoder.rareElement()) {
                    return -1;
                }
            }
        } catch (IndexOutOfBoundsException e) {
            return -1;
        }
        return decoder.inAt == end ? decoder.outAt - at : -1;
    }

    /** Returns false if it stopped at an element that it cannot do. */
    private boolean usualElements(int end) {
        byte[] source = in;
        byte[] target = out;
        int from = inAt;
        int to = outAt;
        while (from < end) {
            long word = longAt(source, from);
            int element = (int) word;
            if ((element & 3) == LITERAL) {
                int length = ((element & 0xFF) >>> 2) + 1;
                if (length <= 4) {
                    putLong(target, to, word >>> 8);
                    element = (int) (word >>> (((element & 0xFC) << 1) + 16));
                } else if (length <= LONGEST_PLAIN_LITERAL) {
                    for (int i = 0; i < length; i += 8) {
                        putLong(target, to + i, longAt(source, from + 1 + i));
                    }
                    element = intAt(source, from + 1 + length);
                } else {
                    break;
                }
                from += length + 1;
                to += length;
                if (from >= end || (element & 3) == LITERAL) {
                    continue;
                }
            }
            // The two common kinds of copy come in no order that could be predicted, so masks tell them apart.
            int kind = element & 3;
            int ifNear = -(kind & NEAR_COPY);
            int length = ((element >>> 2) & (63 ^ (56 & ifNear))) + 1 + (3 & ifNear);
            int distance = ((element >>> 8) & (0xFFFF ^ (0xFF00 & ifNear))) | ((element << 3) & 0x700 & ifNear);
            if (kind == FAR_COPY || (distance < 8 && distance < length)) {
                break;
            }
            int match = to - distance;
            putLong(target, to, longAt(target, match));
            if (length > 8) {
                // Copying too much costs less than a loop whose end cannot be predicted.
                putLong(target, to + 8, longAt(target, match + 8));
                if (length > 16) {
                    copyTwoWords(target, match + 16, to + 16);
                    if (length > 32) {
                        copyTwoWords(target, match + 32, to + 32);
                        copyTwoWords(target, match + 48, to + 48);
                    }
                }
            }
            from += kind + 1;
            to += length;
        }
        inAt = from;
        outAt = to;
        return from >= end;
    }

    private static void copyTwoWords(byte[] bytes, int from, int to) {
        putLong(bytes, to, longAt(bytes, from));
        putLong(bytes, to + 8, longAt(bytes, from + 8));
    }

    /** A long literal, a copy from far back, or one that repeats a short pattern. Returns false if it is damaged. */
    private boolean rareElement() {
        int tag = in[inAt++] & 0xFF;
        int kind = tag & 3;
        int length = (tag >>> 2) + 1;
        if (kind == LITERAL) {
            length = readNumber(length - LONGEST_PLAIN_LITERAL) + 1;
            System.arraycopy(in, inAt, out, outAt, length);
            inAt += length;
        } else {
            int distance = readNumber(kind == FAR_COPY ? 4 : kind);
            if (kind == NEAR_COPY) {
                length = ((tag >>> 2) & 7) + 4;
                distance |= (tag >>> 5) << 8;
            }
            if (distance <= 0) {
                return false;
            }
            // Once the pattern has been repeated to fill a word, whole words can be copied.
            int stride = distance * (1 + 7 / distance);
            for (int i = 0; i < Math.min(length, stride); i++) {
                out[outAt + i] = out[outAt + i - distance];
            }
            for (int i = stride; i < length; i += 8) {
                putLong(out, outAt + i, longAt(out, outAt + i - stride));
            }
        }
        outAt += length;
        return true;
    }

    private int readNumber(int bytes) {
        int number = (int) (longAt(in, inAt) & ((1L << (8 * bytes)) - 1));
        inAt += bytes;
        return number;
    }
}
