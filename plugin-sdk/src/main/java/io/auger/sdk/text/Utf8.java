package io.auger.sdk.text;

/** UTF-8 where it lies, for parsers that never make strings of it. */
public final class Utf8 {
    private Utf8() {}

    /** The bytes of the character that starts with a byte past ASCII, or 0 if they are not valid. */
    public static int sequenceLength(byte[] text, int at, int end) {
        int lead = text[at] & 0xFF;
        int length = Integer.numberOfLeadingZeros(~lead << 24);
        if (lead < 0xC2 || lead > 0xF4 || length > end - at) {
            return 0;
        }
        int codePoint = lead & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            if (!isContinuation(text[at + i])) {
                return 0;
            }
            codePoint = (codePoint << 6) | (text[at + i] & 0x3F);
        }
        boolean isCharacter = codePoint < Character.MIN_SURROGATE
                || (codePoint > Character.MAX_SURROGATE && codePoint <= Character.MAX_CODE_POINT);
        return isCharacter && length == encodedLength(codePoint) ? length : 0;
    }

    /** Where the first invalid character starts, or -1. */
    public static int firstInvalid(byte[] text, int start, int end) {
        int at = start;
        while (at < end) {
            if (at <= end - Long.BYTES && (Words.get(text, at) & Words.HIGH_BITS) == 0) {
                at += Long.BYTES;
                continue;
            }
            int length = text[at] >= 0 ? 1 : sequenceLength(text, at, end);
            if (length == 0) {
                return at;
            }
            at += length;
        }
        return -1;
    }

    public static boolean isContinuation(byte value) {
        return (value & 0xC0) == 0x80;
    }

    /** Returns where the character ends. */
    public static int encode(int codePoint, byte[] out, int at) {
        int length = encodedLength(codePoint);
        for (int i = length - 1; i > 0; i--) {
            out[at + i] = (byte) (0x80 | (codePoint & 0x3F));
            codePoint >>= 6;
        }
        out[at] = (byte) (length == 1 ? codePoint : (0xFF00 >> length) | codePoint);
        return at + length;
    }

    private static int encodedLength(int codePoint) {
        if (codePoint < 0x800) {
            return codePoint < 0x80 ? 1 : 2;
        }
        return codePoint < 0x10000 ? 3 : 4;
    }
}
