package io.auger.sdk.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Text eight bytes at a time. A word's first byte is its lowest, and a byte is flagged by its high bit. */
public final class Words {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long get(byte[] text, int at) {
        return (long) LONGS.get(text, at);
    }

    /** The position of the first flagged byte, or 8. */
    public static int firstByte(long flags) {
        return Long.numberOfTrailingZeros(flags) >>> 3;
    }

    /** Flags the first byte that is no digit. Later flags mean nothing. */
    public static long nonDigits(long word) {
        long values = word ^ ('0' * ONES);
        return ((values + (0x80 - 10) * ONES) | values) & HIGH_BITS;
    }

    /** The value of a word's first bytes, from one to eight of them, or -1 unless all are digits. */
    public static long parseDigits(long word, int count) {
        int unused = Long.SIZE - count * Byte.SIZE;
        if (nonDigits(word) << unused != 0) {
            return -1;
        }
        long digits = (word & (0x0F * ONES)) << unused;
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }
}
