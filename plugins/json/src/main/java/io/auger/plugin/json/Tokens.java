package io.auger.plugin.json;

import static io.auger.sdk.text.Words.HIGH_BITS;
import static io.auger.sdk.text.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.JsonStrings;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.text.Words;
import java.util.HexFormat;

/** Finds where JSON's tokens end, and checks them. No loop tests for the window's end: its zeros end every token. */
final class Tokens {
    private Tokens() {}

    /** The first byte from here that is a quote, a backslash, a control character or past ASCII. */
    static int skipPlainText(byte[] json, int at) {
        while (true) {
            long word = Words.get(json, at);
            long quotes = (word ^ ('"' * ONES)) - ONES;
            long backslashes = (word ^ ('\\' * ONES)) - ONES;
            long flags = (quotes | backslashes | (word - ' ' * ONES) | word) & HIGH_BITS;
            if (flags != 0) {
                return at + Words.firstByte(flags);
            }
            at += Long.BYTES;
        }
    }

    /** The closing quote of the string that this position is in; its complement if there is an escape on the way. */
    static int closingQuote(byte[] json, int at, boolean allowsAnyEscape) {
        boolean isEscaped = false;
        while (true) {
            int next = json[at];
            if (next == '"') {
                return isEscaped ? ~at : at;
            } else if (next < 0) {
                at = skipCharacter(json, at);
            } else if (next == '\\') {
                isEscaped = true;
                at = skipEscape(json, at, allowsAnyEscape);
            } else if (next < ' ') {
                throw next == '\n' || next == '\r'
                        ? new Malformed(at, "the line ends inside a string")
                        : Malformed.expected("text or a closing quote", json, at);
            } else {
                at = skipPlainText(json, at);
            }
        }
    }

    static int skipDigits(byte[] json, int at) {
        while (true) {
            long flags = Words.nonDigits(Words.get(json, at));
            if (flags != 0) {
                return at + Words.firstByte(flags);
            }
            at += Long.BYTES;
        }
    }

    /** Skips one digit or more. */
    static int requireDigits(byte[] json, int at) {
        int end = skipDigits(json, at);
        if (end == at) {
            throw Malformed.expected("a digit", json, at);
        }
        return end;
    }

    /** Skips white space and comments. */
    static int skipBlanks(byte[] json, int at, int limit) {
        while (true) {
            int next = json[at];
            if (next > '/') {
                return at;
            } else if (Ascii.isBlank(next)) {
                at++;
            } else if (next == '/') {
                at = skipComment(json, at, limit);
            } else {
                return at;
            }
        }
    }

    static boolean startsWith(byte[] json, int at, String word) {
        for (int i = 0; i < word.length(); i++) {
            if (json[at + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Copies a well-formed value without its blanks and comments. Returns where the copy ends. */
    static int compact(byte[] json, int start, int end, int to) {
        int at = start;
        while (at < end) {
            int next = json[at] == '"' ? skipString(json, at) : at + 1;
            while (at < next) {
                json[to++] = json[at++];
            }
            at = at < end ? skipBlanks(json, at, end) : at;
        }
        return to;
    }

    /** The end of a string that is known to be well-formed. */
    static int skipString(byte[] json, int quote) {
        int at = quote + 1;
        while (json[at] != '"') {
            at += json[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    /** The text between a string's quotes. */
    static String decode(byte[] json, int start, int end) {
        byte[] text = new byte[end - start];
        return new String(text, 0, JsonStrings.unescape(json, start, end, text, 0), UTF_8);
    }

    private static int skipCharacter(byte[] json, int at) {
        int length = Utf8.sequenceLength(json, at, json.length);
        if (length == 0) {
            throw Malformed.notUtf8(at);
        }
        return at + length;
    }

    private static int skipEscape(byte[] json, int at, boolean allowsAny) {
        int letter = json[at + 1];
        switch (letter) {
            case '"', '\\', '/', 'b', 'f', 'n', 'r', 't' -> {
                return at + 2;
            }
            case 'u' -> {
                for (int digit = at + 2; digit < at + 6; digit++) {
                    if (!HexFormat.isHexDigit(json[digit] & 0xFF)) {
                        throw Malformed.expected("a hexadecimal digit", json, digit);
                    }
                }
                return at + 6;
            }
            default -> {
                if (!allowsAny || letter == 0) {
                    throw Malformed.expected("one of JSON's escapes (escapeAnyChar allows any)", json, at + 1);
                }
                return letter < 0 ? at + 1 : at + 2;
            }
        }
    }

    private static int skipComment(byte[] json, int slash, int limit) {
        int at = slash + 2;
        if (json[slash + 1] == '/') {
            while (at < limit && json[at] != '\n' && json[at] != '\r') {
                at++;
            }
            return at;
        }
        if (json[slash + 1] != '*') {
            throw new Malformed(slash, "a comment starts with // or /*");
        }
        for (; at < limit; at++) {
            if (json[at] == '*' && json[at + 1] == '/') {
                return at + 2;
            }
        }
        throw new Malformed(limit, "a comment is not closed");
    }
}
