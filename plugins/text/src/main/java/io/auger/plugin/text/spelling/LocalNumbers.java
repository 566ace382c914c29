package io.auger.plugin.text.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.Words;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Rewrites numbers with grouped digits or a decimal comma as plain numerals. Cells come without blanks around them. */
final class LocalNumbers {
    /** Longer cells are text. */
    static final int MAX_LENGTH = 400;

    // With more digits, a plus sign starts a telephone number.
    private static final int MAX_SIGNED_DIGITS = 7;
    private static final int GROUP = 3;
    private static final byte FULL_WIDTH_LEAD = (byte) 0xEF;
    private static final int MINUS_SIGN = 0x9288E2;
    private static final List<byte[]> NEUTRAL_SEPARATORS = Stream.of(" ", "'", "\u00A0", "\u202F", "\u2009", "\u2019")
            .map(separator -> separator.getBytes(UTF_8))
            .toList();

    private LocalNumbers() {}

    /** Whether the cell starts as a number does: with a digit, perhaps after a minus, and with no leading zero. */
    static boolean startsPlainly(byte[] text, int start, int end) {
        int first = text[start] == '-' ? start + 1 : start;
        long word = Words.get(text, first);
        int digits = Math.min(Words.firstByte(Words.nonDigits(word)), end - first);
        // Negative for a zero that more digits follow. A lone zero is common, and a branch on it would be mispredicted.
        int leadingZero = (((int) word & 0x0F) - 1) & (1 - digits);
        return digits > 0 && leadingZero >= 0;
    }

    /** Returns the length of what was written to {@code out}, or -1 if the cell is no number in this spelling. */
    static int rewrite(byte[] text, int start, int end, Spelling spelling, byte[] out) {
        if (end - start > MAX_LENGTH) {
            return -1;
        }
        if (text[start] == FULL_WIDTH_LEAD) {
            String narrow = Normalizer.normalize(new String(text, start, end - start, UTF_8), Normalizer.Form.NFKC);
            byte[] bytes = (narrow + "\0".repeat(Long.BYTES)).getBytes(UTF_8);
            return bytes[0] < 0 ? -1 : rewrite(bytes, 0, bytes.length - Long.BYTES, spelling, out);
        }
        int at = start;
        int length = 0;
        if (hasBookkeepersSign(text, start, end)) {
            out[length++] = '-';
            at += text[start] == '(' ? 1 : 0;
            end--;
        } else if (text[at] == '-' || text[at] == '+' || (Words.get(text, at) & 0xFFFFFF) == MINUS_SIGN) {
            out[length++] = text[at] == '+' ? (byte) '+' : (byte) '-';
            at += text[at] < 0 ? 3 : 1;
        }
        int first = at;
        at = Ascii.skipDigits(text, first, end);
        if (at - first > 1 && text[first] == '0') {
            return -1;
        }
        if (at > first && at - first <= GROUP && text[first] != '0' && spelling != Spelling.PLAIN) {
            at = skipGroups(text, at, end, spelling);
        }
        if (at == end && ((text[start] == '+' && end - first > MAX_SIGNED_DIGITS) || isAddress(text, start, end))) {
            return -1;
        }
        for (int i = first; i < at; i++) {
            if (Ascii.isDigit(text[i])) {
                out[length++] = text[i];
            }
        }
        if (at < end && (text[at] == groupMark(spelling) || (spelling == Spelling.UNMARKED && text[at] == '.'))) {
            return -1;
        }
        System.arraycopy(text, at, out, length, end - at);
        if (at < end && text[at] == ',') {
            out[length] = '.';
        }
        length += end - at;
        boolean isNonFinite = out[length - 1] > '9' && NumberText.isDouble(out, 0, length);
        return isNonFinite || NumberText.isNumeral(out, 0, length) ? length : -1;
    }

    /** Whether a cell has the form of {@code (3.5)} or {@code 3.5-}. */
    static boolean hasBookkeepersSign(byte[] text, int start, int end) {
        return end - start > 1
                && Ascii.isDigit(text[end - 2])
                && (text[start] == '(' ? text[end - 1] == ')' : (text[end - 1] == '-' && Ascii.isDigit(text[start])));
    }

    private static int groupMark(Spelling spelling) {
        return spelling == Spelling.DECIMAL_COMMA ? '.' : ',';
    }

    /** Skips groups of three digits that one separator sets apart. India's have two, but for the last. */
    private static int skipGroups(byte[] text, int start, int end, Spelling spelling) {
        int width = separatorLength(text, start, end, spelling);
        int accepted = start;
        int at = start;
        while (width > 0 && at + width < end && Arrays.equals(text, at, at + width, text, start, start + width)) {
            int digits = Ascii.skipDigits(text, at + width, end) - at - width;
            at += width + digits;
            if (digits == GROUP) {
                accepted = at;
            } else if (digits != 2 || accepted > start || text[start] != ',') {
                break;
            }
        }
        return accepted;
    }

    private static int separatorLength(byte[] text, int at, int end, Spelling spelling) {
        if (at == end || text[at] == '.' || text[at] == ',') {
            return at < end && spelling != Spelling.UNMARKED && text[at] == groupMark(spelling) ? 1 : 0;
        }
        for (byte[] separator : NEUTRAL_SEPARATORS) {
            if (Arrays.equals(text, at, Math.min(at + separator.length, end), separator, 0, separator.length)) {
                return separator.length;
            }
        }
        return 0;
    }

    /** Whether grouped digits could as well be an IP address. */
    private static boolean isAddress(byte[] text, int start, int end) {
        int parts = 0;
        for (int at = start; at < end; parts++) {
            int next = Ascii.skipDigits(text, at, end);
            if (next - at > GROUP || Ascii.digits(text, at, next) > 255 || (next < end && text[next] != '.')) {
                return false;
            }
            at = next + 1;
        }
        return parts == 4;
    }
}
