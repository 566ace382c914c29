package io.auger.functions.text;

import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.functions.Quoted;
import io.auger.functions.cast.Encodings;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.udf.Bytes;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.nio.charset.Charset;
import java.util.Locale;

/** Functions that build new text. */
public final class Rewrites {
    private static final Bytes SPACE = Bytes.of(" ");
    private static final int MAX_GENERATED_BYTES = 64 << 20;

    private Rewrites() {}

    @Scalar("$concat")
    @Sql(VARCHAR)
    public static void join(Bytes[] parts, BytesColumn out) {
        for (Bytes part : parts) {
            Utf8.write(part, out);
        }
        out.endValue();
    }

    @Scalar(value = "concat", acceptsNulls = true, doc = "Joins its arguments, leaving out NULLs.")
    @Sql(VARCHAR)
    public static void concat(Bytes[] parts, BytesColumn out) {
        for (Bytes part : parts) {
            if (!part.isNull()) {
                Utf8.write(part, out);
            }
        }
        out.endValue();
    }

    @Scalar(
            value = {"concat_ws", "concat_delim"},
            acceptsNulls = true,
            doc = "Joins its arguments with a separator, leaving out NULLs.")
    @Sql(VARCHAR)
    public static void concatWith(Bytes separator, Bytes[] parts, BytesColumn out) {
        if (separator.isNull()) {
            out.appendNull();
            return;
        }
        boolean isFirst = true;
        for (Bytes part : parts) {
            if (!part.isNull()) {
                out.write(separator.array(), separator.start(), isFirst ? 0 : separator.length());
                Utf8.write(part, out);
                isFirst = false;
            }
        }
        out.endValue();
    }

    @Scalar(
            value = {"upper", "ucase"},
            doc = "The text in upper case.")
    @Sql(VARCHAR)
    public static void upper(Bytes text, BytesColumn out) {
        if (!appendAsciiFlipping('a', text, out)) {
            out.append(text.toString().toUpperCase(Locale.ROOT));
        }
    }

    @Scalar(
            value = {"lower", "lcase"},
            doc = "The text in lower case.")
    @Sql(VARCHAR)
    public static void lower(Bytes text, BytesColumn out) {
        if (!appendAsciiFlipping('A', text, out)) {
            out.append(text.toString().toLowerCase(Locale.ROOT));
        }
    }

    /** Changes the case of the 26 letters from one on. It appends nothing, and returns false, unless all is ASCII. */
    static boolean appendAsciiFlipping(char firstLetter, Bytes text, BytesColumn out) {
        if (!Utf8.isAscii(text)) {
            return false;
        }
        int at = out.claim(text.length());
        byte[] source = text.array();
        byte[] target = out.data();
        for (int i = 0, start = text.start(), length = text.length(); i < length; i++) {
            int letter = source[start + i] - firstLetter;
            target[at + i] = (byte) (source[start + i] ^ (((~letter & (letter - 26)) >> 31) & 0x20));
        }
        out.endValue();
        return true;
    }

    @Scalar(value = "initcap", doc = "Each word with its first letter in upper case and the rest in lower.")
    public static String initcap(String text) {
        StringBuilder result = new StringBuilder(text.length());
        boolean inWord = false;
        for (int character : text.codePoints().toArray()) {
            result.appendCodePoint(inWord ? Character.toLowerCase(character) : Character.toTitleCase(character));
            inWord = Character.isLetterOrDigit(character) || Character.getType(character) == Character.NON_SPACING_MARK;
        }
        return result.toString();
    }

    @Scalar(value = "replace", doc = "Replaces every occurrence of a part.")
    @Sql(VARCHAR)
    public static void replace(Bytes text, Bytes part, Bytes replacement, BytesColumn out) {
        int from = text.start();
        int at = part.length() == 0 ? -1 : Utf8.indexOf(text, from, part);
        for (; at >= 0; at = Utf8.indexOf(text, from, part)) {
            out.write(text.array(), from, at - from);
            Utf8.write(replacement, out);
            from = at + part.length();
        }
        Utf8.append(text, from, text.end(), out);
    }

    @Scalar(
            value = "translate",
            doc = "Replaces each character of one list by that at the same place in another, or by nothing.")
    @Sql(VARCHAR)
    public static void translate(Bytes text, Bytes from, Bytes to, BytesColumn out) {
        int at = text.start();
        while (at < text.end()) {
            int next = Utf8.next(text.array(), at, text.end());
            int found = Substrings.find(from, text, at, next);
            if (found < 0) {
                out.write(text.array(), at, next - at);
            } else {
                int start = Substrings.skip(to, to.start(), Utf8.length(from.array(), from.start(), found));
                out.write(to.array(), start, Substrings.skip(to, start, 1) - start);
            }
            at = next;
        }
        out.endValue();
    }

    @Scalar(
            value = "overlay",
            doc = "Puts a replacement in place of as many characters, or of so many, from a position on.")
    @Sql(VARCHAR)
    public static void overlay(Bytes text, Bytes replacement, long position, long count, BytesColumn out) {
        if (position < 1) {
            throw new AugerException("OVERLAY counts positions from 1, and was given " + position);
        }
        int from = Substrings.skip(text, text.start(), position - 1);
        out.write(text.array(), text.start(), from - text.start());
        Utf8.write(replacement, out);
        Utf8.append(text, Substrings.skip(text, from, count), text.end(), out);
    }

    @Scalar("overlay")
    @Sql(VARCHAR)
    public static void overlay(Bytes text, Bytes replacement, long position, BytesColumn out) {
        overlay(text, replacement, position, Utf8.length(replacement), out);
    }

    @Scalar(
            value = "lpad",
            doc = "Fills text on the left to a length, with spaces or the characters given. Longer text is cut.")
    @Sql(VARCHAR)
    public static void padLeft(Bytes text, long length, Bytes filler, BytesColumn out) {
        fill(Math.max(length, 0) - Utf8.length(text), filler, out);
        Utf8.append(text, text.start(), Substrings.skip(text, text.start(), length), out);
    }

    @Scalar(
            value = "rpad",
            doc = "Fills text on the right to a length, with spaces or the characters given. Longer text is cut.")
    @Sql(VARCHAR)
    public static void padRight(Bytes text, long length, Bytes filler, BytesColumn out) {
        out.write(text.array(), text.start(), Substrings.skip(text, text.start(), length) - text.start());
        fill(Math.max(length, 0) - Utf8.length(text), filler, out);
        out.endValue();
    }

    @Scalar("lpad")
    @Sql(VARCHAR)
    public static void padLeft(Bytes text, long length, BytesColumn out) {
        padLeft(text, length, SPACE, out);
    }

    @Scalar("rpad")
    @Sql(VARCHAR)
    public static void padRight(Bytes text, long length, BytesColumn out) {
        padRight(text, length, SPACE, out);
    }

    private static void fill(long characters, Bytes filler, BytesColumn out) {
        int each = Utf8.length(filler);
        if (characters > 0 && each > 0) {
            writeRepeatedly(filler, characters / each, out);
            out.write(
                    filler.array(),
                    filler.start(),
                    Substrings.skip(filler, filler.start(), characters % each) - filler.start());
        }
    }

    @Scalar(
            value = {"repeat", "repeatstr"},
            doc = "The text so many times over, up to 64 MiB.")
    @Sql(VARCHAR)
    public static void repeat(Bytes text, long times, BytesColumn out) {
        writeRepeatedly(text, text.length() == 0 ? 0 : times, out);
        out.endValue();
    }

    private static void writeRepeatedly(Bytes text, long times, BytesColumn out) {
        if ((double) times * text.length() > MAX_GENERATED_BYTES) {
            throw new AugerException("Repeating " + Quoted.text(text) + " " + times
                    + " times would pass the limit of 64 MiB for one value");
        }
        for (long i = 0; i < times; i++) {
            Utf8.write(text, out);
        }
    }

    @Scalar(value = "reverse", doc = "The characters in reverse order.")
    @Sql(VARCHAR)
    public static void reverse(Bytes text, BytesColumn out) {
        int end = text.end();
        while (end > text.start()) {
            int start = Utf8.previous(text.array(), text.start(), end);
            out.write(text.array(), start, end - start);
            end = start;
        }
        out.endValue();
    }

    @Scalar(value = "ascii", doc = "The code point of the first character, or 0 for empty text.")
    public static int ascii(Bytes text) {
        if (text.length() == 0) {
            return 0;
        }
        byte first = text.array()[text.start()];
        return first >= 0
                ? first
                : new String(text.array(), text.start(), Math.min(4, text.length()), UTF_8).codePointAt(0);
    }

    @Scalar(value = "chr", doc = "The character of a code point.")
    public static String chr(long code) {
        if (code < 0 || code > Character.MAX_CODE_POINT || Character.getType((int) code) == Character.SURROGATE) {
            throw new AugerException("No character has the code " + code);
        }
        return Character.toString((int) code);
    }

    @Scalar(value = "toascii", doc = "Decodes bytes of a character set, such as 'ISO-8859-1', as text.")
    public static String decode(@Sql({VARBINARY, VARCHAR}) Bytes bytes, String charset) {
        try {
            return Encodings.decode(bytes, Charset.forName(charset));
        } catch (IllegalArgumentException e) {
            throw new AugerException("'" + charset + "' is not a known character set");
        }
    }
}
