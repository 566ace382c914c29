package io.auger.sdk.text;

import io.auger.sdk.column.BytesColumn;
import java.util.HexFormat;

/** JSON's quoting of text. Each method adds to a column's open value, which the caller then ends. */
public final class JsonStrings {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPE_LETTERS = "\"\\bfnrt";
    private static final int UNICODE_ESCAPE_LENGTH = 6;
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private JsonStrings() {}

    /** Writes UTF-8 as a JSON string, with its quotes. */
    public static void quote(byte[] text, int start, int end, BytesColumn out) {
        out.write('"');
        int plain = start;
        for (int at = start; at < end; at++) {
            int character = text[at] & 0xFF;
            if (character < ' ' || character == '"' || character == '\\') {
                out.write(text, plain, at - plain);
                writeEscape(character, out);
                plain = at + 1;
            }
        }
        out.write(text, plain, end - plain);
        out.write('"');
    }

    /** Writes the text that the well-formed bytes between a JSON string's quotes stand for. */
    public static void unescape(byte[] json, int start, int end, BytesColumn out) {
        int first = out.claim(end - start);
        out.unclaim(first + end - start - unescape(json, start, end, out.data(), first));
    }

    /** The same into an array, which needs no more room than the JSON takes. Returns where the text ends. */
    public static int unescape(byte[] json, int start, int end, byte[] out, int to) {
        int at = start;
        while (at < end) {
            byte next = json[at];
            if (next != '\\') {
                out[to++] = next;
                at++;
            } else if (json[at + 1] != 'u') {
                int known = ESCAPE_LETTERS.indexOf(json[at + 1]);
                out[to++] = known < 0 ? json[at + 1] : (byte) ESCAPED.charAt(known);
                at += 2;
            } else {
                int codePoint = codePoint(json, at, end);
                to = Utf8.encode(codePoint, out, to);
                at += Character.charCount(codePoint) * UNICODE_ESCAPE_LENGTH;
            }
        }
        return to;
    }

    private static void writeEscape(int character, BytesColumn out) {
        out.write('\\');
        int known = ESCAPED.indexOf(character);
        if (known >= 0) {
            out.write(ESCAPE_LETTERS.charAt(known));
        } else {
            ScalarText.writeAscii("u00", out);
            out.write(Character.forDigit(character >> 4, 16));
            out.write(Character.forDigit(character & 15, 16));
        }
    }

    private static int codePoint(byte[] json, int escape, int end) {
        char unit = unit(json, escape);
        int next = escape + UNICODE_ESCAPE_LENGTH;
        if (Character.isHighSurrogate(unit)
                && next < end
                && json[next] == '\\'
                && json[next + 1] == 'u'
                && Character.isLowSurrogate(unit(json, next))) {
            return Character.toCodePoint(unit, unit(json, next));
        }
        // UTF-8 has no form for half a pair.
        return Character.isSurrogate(unit) ? REPLACEMENT_CHARACTER : unit;
    }

    private static char unit(byte[] json, int escape) {
        int unit = 0;
        for (int at = escape + 2; at < escape + UNICODE_ESCAPE_LENGTH; at++) {
            unit = unit * 16 + HexFormat.fromHexDigit(json[at]);
        }
        return (char) unit;
    }
}
