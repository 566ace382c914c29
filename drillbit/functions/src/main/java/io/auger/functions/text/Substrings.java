package io.auger.functions.text;

import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.cast.Casts;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;

/** Functions that measure text, or find or cut out a part of it. Positions count from 1. */
public final class Substrings {
    private static final Bytes SPACE = Bytes.of(" ");

    private Substrings() {}

    @Scalar(
            value = {"length", "char_length", "character_length"},
            doc = "The number of characters, or the bytes of a binary value.")
    public static long length(Bytes text) {
        return Utf8.length(text);
    }

    @Scalar("length")
    public static long binaryLength(@Sql(VARBINARY) Bytes bytes) {
        return bytes.length();
    }

    @Scalar(value = "octet_length", doc = "The number of bytes.")
    public static long octetLength(@Sql({VARCHAR, VARBINARY}) Bytes text) {
        return text.length();
    }

    @Scalar(value = "bit_length", doc = "The number of bits.")
    public static long bitLength(@Sql({VARCHAR, VARBINARY}) Bytes text) {
        return 8L * text.length();
    }

    @Scalar(
            value = {"substr", "substring"},
            doc = "The characters from a position on, or so many of them; empty if either number is below 1."
                    + " With a regular expression instead, its first match.")
    @Sql(VARCHAR)
    public static void substring(Bytes text, long position, long count, BytesColumn out) {
        int from = position < 1 ? text.end() : skip(text, text.start(), position - 1);
        Utf8.append(text, from, skip(text, from, count), out);
    }

    @Scalar({"substr", "substring"})
    @Sql(VARCHAR)
    public static void substring(Bytes text, long position, BytesColumn out) {
        substring(text, position, Long.MAX_VALUE, out);
    }

    /** Without this, a fractional position would be taken as text, and so as a regular expression. */
    @Scalar({"substr", "substring"})
    @Sql(VARCHAR)
    public static void substring(Bytes text, double position, BytesColumn out) {
        substring(text, Casts.doubleToBigint(position), out);
    }

    @Scalar(
            value = {"byte_substr", "bytesubstring"},
            doc = "So many bytes from a position, which counts from the end if it is negative.")
    @Sql(VARBINARY)
    public static void byteSubstring(
            @Sql({VARBINARY, VARCHAR}) Bytes bytes, long position, long count, BytesColumn out) {
        long offset = position < 0 ? bytes.length() + position : position - 1;
        int from = offset < 0 || offset > bytes.length() ? bytes.end() : bytes.start() + (int) offset;
        out.append(bytes.array(), from, (int) Math.max(0, Math.min(count, bytes.end() - from)));
    }

    @Scalar(value = "left", doc = "The first characters; with a negative count, all but the last.")
    @Sql(VARCHAR)
    public static void left(Bytes text, long count, BytesColumn out) {
        Utf8.append(text, text.start(), skip(text, text.start(), count < 0 ? Utf8.length(text) + count : count), out);
    }

    @Scalar(value = "right", doc = "The last characters; with a negative count, all but the first.")
    @Sql(VARCHAR)
    public static void right(Bytes text, long count, BytesColumn out) {
        long dropped = count < 0 ? -Math.max(count, -Long.MAX_VALUE) : Utf8.length(text) - count;
        Utf8.append(text, skip(text, text.start(), dropped), text.end(), out);
    }

    @Scalar(value = "position", doc = "Where a part first occurs in the text, or 0.")
    public static long position(Bytes part, Bytes text) {
        return position(part, text, 1);
    }

    @Scalar("position")
    public static long position(Bytes part, Bytes text, long from) {
        int at = Utf8.indexOf(text, skip(text, text.start(), Math.max(from, 1) - 1), part);
        return at < 0 ? 0 : Utf8.length(text.array(), text.start(), at) + 1L;
    }

    @Scalar(
            value = {"strpos", "instr"},
            doc = "As POSITION, with the text first.")
    public static long strpos(Bytes text, Bytes part) {
        return position(part, text, 1);
    }

    @Scalar(value = "starts_with", doc = "Whether the text begins with a prefix.")
    public static boolean startsWith(Bytes text, Bytes prefix) {
        return text.length() >= prefix.length()
                && Utf8.matches(text.array(), text.start(), prefix.array(), prefix.start(), prefix.length());
    }

    @Scalar(value = "ends_with", doc = "Whether the text ends with a suffix.")
    public static boolean endsWith(Bytes text, Bytes suffix) {
        return text.length() >= suffix.length()
                && Utf8.matches(
                        text.array(), text.end() - suffix.length(), suffix.array(), suffix.start(), suffix.length());
    }

    @Scalar(value = "ltrim", doc = "Removes leading spaces, or any of the characters given.")
    @Sql(VARCHAR)
    public static void trimLeft(Bytes text, Bytes characters, BytesColumn out) {
        Utf8.append(text, trimmedStart(text, characters), text.end(), out);
    }

    @Scalar(value = "rtrim", doc = "Removes trailing spaces, or any of the characters given.")
    @Sql(VARCHAR)
    public static void trimRight(Bytes text, Bytes characters, BytesColumn out) {
        Utf8.append(text, text.start(), trimmedEnd(text, text.start(), characters), out);
    }

    @Scalar(
            value = {"btrim", "trim"},
            doc = "Removes spaces, or any of the characters given, from both ends.")
    @Sql(VARCHAR)
    public static void trim(Bytes text, Bytes characters, BytesColumn out) {
        int start = trimmedStart(text, characters);
        Utf8.append(text, start, trimmedEnd(text, start, characters), out);
    }

    @Scalar("ltrim")
    @Sql(VARCHAR)
    public static void trimLeft(Bytes text, BytesColumn out) {
        trimLeft(text, SPACE, out);
    }

    @Scalar("rtrim")
    @Sql(VARCHAR)
    public static void trimRight(Bytes text, BytesColumn out) {
        trimRight(text, SPACE, out);
    }

    @Scalar({"btrim", "trim"})
    @Sql(VARCHAR)
    public static void trim(Bytes text, BytesColumn out) {
        trim(text, SPACE, out);
    }

    public static Type textList(Call call) {
        return Type.list(Type.VARCHAR);
    }

    @Scalar(
            value = "split",
            typeRule = "textList",
            acceptsNulls = true,
            doc = "The pieces between delimiters, as an array. NULL has none.")
    public static void split(Bytes text, Bytes delimiter, ListColumn out) {
        if (delimiter.isNull()) {
            out.appendNull();
            return;
        }
        for (int from = text.start(); !text.isNull() && from <= text.end(); ) {
            int to = pieceEnd(text, from, delimiter);
            Utf8.append(text, from, to, (BytesColumn) out.elements());
            from = to + delimiter.length();
        }
        out.endValue();
    }

    @Scalar(
            value = "split_part",
            doc =
                    "One piece between delimiters, or the pieces from one through another. Negative numbers count from the end.")
    @Sql(VARCHAR)
    public static void splitPart(Bytes text, Bytes delimiter, long piece, BytesColumn out) {
        splitPart(text, delimiter, piece, piece, out);
    }

    @Scalar("split_part")
    @Sql(VARCHAR)
    public static void splitPart(Bytes text, Bytes delimiter, long first, long last, BytesColumn out) {
        if (first == 0 || last == 0) {
            throw new AugerException("SPLIT_PART counts pieces from 1, or from -1 at the end; there is no piece 0");
        }
        long pieces = 0;
        for (int at = text.start(); (first < 0 || last < 0) && at <= text.end(); pieces++) {
            at = pieceEnd(text, at, delimiter) + delimiter.length();
        }
        long firstPiece = first < 0 ? pieces + first + 1 : first;
        long lastPiece = last < 0 ? pieces + last + 1 : last;
        int from = -1;
        int to = text.start();
        for (int at = text.start(), piece = 1; at <= text.end() && piece <= lastPiece; piece++) {
            from = from < 0 && piece >= firstPiece ? at : from;
            to = pieceEnd(text, at, delimiter);
            at = to + delimiter.length();
        }
        Utf8.append(text, from < 0 ? to : from, to, out);
    }

    private static int pieceEnd(Bytes text, int from, Bytes delimiter) {
        if (delimiter.length() == 0) {
            throw new AugerException("Text cannot be split on an empty delimiter");
        }
        int at = Utf8.indexOf(text, from, delimiter);
        return at < 0 ? text.end() : at;
    }

    static int skip(Bytes text, int from, long characters) {
        return Utf8.skip(text.array(), from, text.end(), characters);
    }

    private static int trimmedStart(Bytes text, Bytes characters) {
        int at = text.start();
        while (at < text.end()) {
            int next = Utf8.next(text.array(), at, text.end());
            if (find(characters, text, at, next) < 0) {
                break;
            }
            at = next;
        }
        return at;
    }

    private static int trimmedEnd(Bytes text, int start, Bytes characters) {
        int at = text.end();
        while (at > start) {
            int previous = Utf8.previous(text.array(), start, at);
            if (find(characters, text, previous, at) < 0) {
                break;
            }
            at = previous;
        }
        return at;
    }

    /** Where a range of the text occurs among some characters, or -1. */
    static int find(Bytes characters, Bytes text, int partStart, int partEnd) {
        return Utf8.indexOf(
                characters.array(), characters.start(), characters.end(), text.array(), partStart, partEnd - partStart);
    }
}
