package io.auger.functions.text;

import io.auger.sdk.column.BytesColumn;
import io.auger.udf.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans UTF-8, eight bytes at a time where it can. Malformed bytes never take a scan outside its range. */
public final class Utf8 {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final long LOW_BITS = 0x0101010101010101L;

    private Utf8() {}

    public static boolean isAscii(Bytes text) {
        byte[] bytes = text.array();
        int end = text.end();
        int at = text.start();
        long seen = 0;
        for (; at <= end - Long.BYTES; at += Long.BYTES) {
            seen |= word(bytes, at);
        }
        for (; at < end; at++) {
            seen |= bytes[at];
        }
        return (seen & HIGH_BITS) == 0;
    }

    static int length(Bytes text) {
        return length(text.array(), text.start(), text.end());
    }

    static int length(byte[] bytes, int start, int end) {
        int continuations = 0;
        int at = start;
        for (; at <= end - Long.BYTES; at += Long.BYTES) {
            long word = word(bytes, at);
            continuations += Long.bitCount(word & ~(word << 1) & HIGH_BITS);
        }
        for (; at < end; at++) {
            continuations += isContinuation(bytes[at]) ? 1 : 0;
        }
        return end - start - continuations;
    }

    /** The position after so many characters, or the end if there are fewer. */
    public static int skip(byte[] bytes, int start, int end, long characters) {
        if (characters >= end - start) {
            return end;
        }
        int at = start;
        long left = characters;
        while (left >= Long.BYTES && at <= end - Long.BYTES && (word(bytes, at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
            left -= Long.BYTES;
        }
        for (; left > 0 && at < end; left--) {
            at = next(bytes, at, end);
        }
        return at;
    }

    static int next(byte[] bytes, int at, int end) {
        int next = at + 1;
        while (next < end && isContinuation(bytes[next])) {
            next++;
        }
        return next;
    }

    static int previous(byte[] bytes, int start, int at) {
        int previous = at - 1;
        while (previous > start && isContinuation(bytes[previous])) {
            previous--;
        }
        return previous;
    }

    static int indexOf(Bytes text, int from, Bytes part) {
        return indexOf(text.array(), from, text.end(), part.array(), part.start(), part.length());
    }

    /** Where a part first lies wholly inside a range, or -1. */
    static int indexOf(byte[] bytes, int from, int end, byte[] part, int partStart, int length) {
        int lastStart = end - length;
        if (length == 0) {
            return from <= end ? from : -1;
        }
        long first = (part[partStart] & 0xFFL) * LOW_BITS;
        long last = (part[partStart + length - 1] & 0xFFL) * LOW_BITS;
        int lastWord = Math.min(lastStart, bytes.length - length + 1 - Long.BYTES);
        int at = from;
        // Eight places are tried at once on the part's first and last bytes. The read may pass the range, but not the
        // array.
        for (; at <= lastWord; at += Long.BYTES) {
            long differences = (word(bytes, at) ^ first) | (word(bytes, at + length - 1) ^ last);
            for (long hits = (differences - LOW_BITS) & ~differences & HIGH_BITS; hits != 0; hits &= hits - 1) {
                int candidate = at + (Long.numberOfTrailingZeros(hits) >> 3);
                if (candidate <= lastStart && matches(bytes, candidate, part, partStart, length)) {
                    return candidate;
                }
            }
        }
        for (; at <= lastStart; at++) {
            if (matches(bytes, at, part, partStart, length)) {
                return at;
            }
        }
        return -1;
    }

    static boolean matches(byte[] bytes, int at, byte[] part, int partStart, int length) {
        for (int i = 0; i < length; i++) {
            if (bytes[at + i] != part[partStart + i]) {
                return false;
            }
        }
        return true;
    }

    static void write(Bytes text, BytesColumn out) {
        out.write(text.array(), text.start(), text.length());
    }

    static void append(Bytes text, int from, int to, BytesColumn out) {
        out.append(text.array(), from, to - from);
    }

    private static boolean isContinuation(byte value) {
        return value < (byte) 0xC0;
    }

    private static long word(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }
}
