package io.auger.plugin.json;

import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What came after a place in an object last time: the bytes up to the next value, such as {@code ,"kind":}, and whose
 * value that was. Most records repeat the one before, and then two comparisons replace the parsing of a key.
 */
class Prediction {
    private static final int INLINE_BYTES = 2 * Long.BYTES;
    private static final int MAX_BYTES = TextWindow.PADDING - Long.BYTES;
    private static final byte[] NO_BYTES = {};

    /** The slot of the next value, or null if the bytes close the object. */
    @Nullable
    Slot next;

    int length;

    // A bit outside the mask, so that nothing matches at first.
    private long firstWord = 1;
    private long firstMask;
    private long secondWord;
    private long secondMask;
    private byte[] rest = NO_BYTES;

    final boolean matches(byte[] json, int at) {
        long difference = ((Words.get(json, at) & firstMask) ^ firstWord)
                | ((Words.get(json, at + Long.BYTES) & secondMask) ^ secondWord);
        return difference == 0 && (length <= INLINE_BYTES || restMatches(json, at + INLINE_BYTES));
    }

    final void learn(byte[] json, int start, int end, @Nullable Slot slot) {
        if (end - start > MAX_BYTES) {
            return;
        }
        next = slot;
        length = end - start;
        firstMask = mask(length);
        firstWord = Words.get(json, start) & firstMask;
        secondMask = mask(length - Long.BYTES);
        secondWord = Words.get(json, start + Long.BYTES) & secondMask;
        if (length > INLINE_BYTES) {
            if (rest.length == 0) {
                rest = new byte[MAX_BYTES];
            }
            System.arraycopy(json, start + INLINE_BYTES, rest, 0, length - INLINE_BYTES);
        }
    }

    private boolean restMatches(byte[] json, int at) {
        int count = length - INLINE_BYTES;
        long difference = 0;
        for (int i = 0; i < count; i += Long.BYTES) {
            difference |= (Words.get(json, at + i) ^ Words.get(rest, i)) & mask(count - i);
        }
        return difference == 0;
    }

    private static long mask(int bytes) {
        return bytes >= Long.BYTES ? -1 : (1L << (Math.max(bytes, 0) * Byte.SIZE)) - 1;
    }
}
