package io.auger.sdk.text;

/** Small questions about bytes of text. Ranges run from {@code start} up to, and not including, {@code end}. */
public final class Ascii {
    private Ascii() {}

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    public static boolean isBlank(int character) {
        return character == ' ' || character == '\t' || character == '\r' || character == '\n';
    }

    /** The start of a range without its leading blanks. */
    public static int trimStart(byte[] text, int start, int end) {
        while (start < end && isBlank(text[start])) {
            start++;
        }
        return start;
    }

    /** The end of a range without its trailing blanks. */
    public static int trimEnd(byte[] text, int start, int end) {
        while (end > start && isBlank(text[end - 1])) {
            end--;
        }
        return end;
    }

    /** Where the digits that begin at {@code start} end. */
    public static int skipDigits(byte[] text, int start, int end) {
        if (start < end && start <= text.length - Long.BYTES) {
            int digits = Words.firstByte(Words.nonDigits(Words.get(text, start)));
            if (digits < Long.BYTES) {
                return Math.min(start + digits, end);
            }
        }
        while (start < end && isDigit(text[start])) {
            start++;
        }
        return start;
    }

    /** The value of at most nine digits. */
    public static int digits(byte[] text, int start, int end) {
        int value = 0;
        for (int at = start; at < end; at++) {
            value = value * 10 + text[at] - '0';
        }
        return value;
    }

    /** Whether the range spells a lower-case word, in any letter case. */
    public static boolean isWord(byte[] text, int start, int end, String word) {
        if (end - start != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            int character = text[start + i];
            if ((character >= 'A' && character <= 'Z' ? character + 32 : character) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
