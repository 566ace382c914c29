package io.auger.sdk.text;

import static java.nio.charset.StandardCharsets.UTF_8;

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
        int plain = start;
        int at = start;
        while (at < end) {
            if (json[at] == '\\') {
                out.write(json, plain, at - plain);
                at = unescapeOne(json, at, end, out);
                plain = at;
            } else {
                at++;
            }
        }
        out.write(json, plain, end - plain);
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

    private static int unescapeOne(byte[] json, int at, int end, BytesColumn out) {
        int letter = json[at + 1];
        if (letter != 'u') {
            int known = ESCAPE_LETTERS.indexOf(letter);
            out.write(known < 0 ? letter : ESCAPED.charAt(known));
            return at + 2;
        }
        char unit = unit(json, at);
        int next = at + UNICODE_ESCAPE_LENGTH;
        if (Character.isHighSurrogate(unit)
                && next < end
                && json[next] == '\\'
                && json[next + 1] == 'u'
                && Character.isLowSurrogate(unit(json, next))) {
            writeUtf8(Character.toCodePoint(unit, unit(json, next)), out);
            return next + UNICODE_ESCAPE_LENGTH;
        }
        // UTF-8 has no form for half a pair.
        writeUtf8(Character.isSurrogate(unit) ? REPLACEMENT_CHARACTER : unit, out);
        return next;
    }

    private static char unit(byte[] json, int escape) {
        int unit = 0;
        for (int at = escape + 2; at < escape + UNICODE_ESCAPE_LENGTH; at++) {
            unit = unit * 16 + HexFormat.fromHexDigit(json[at]);
        }
        return (char) unit;
    }

    private static void writeUtf8(int codePoint, BytesColumn out) {
        byte[] bytes = Character.toString(codePoint).getBytes(UTF_8);
        out.write(bytes, 0, bytes.length);
    }
}
