package io.auger.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A LIKE pattern, as the segments between its percent signs. Matching never goes back to an earlier segment. */
final class LikePattern {
    static final int NO_ESCAPE = -1;

    /** Stands for an underscore. UTF-8 never has this byte. */
    private static final byte ANY_CHARACTER = (byte) 0xFF;

    private final byte[][] segments;
    private final boolean hasWildCharacters;

    LikePattern(String pattern, int escape, IntUnaryOperator fold) {
        List<byte[]> parts = new ArrayList<>();
        ByteArrayOutputStream segment = new ByteArrayOutputStream();
        boolean wild = false;
        boolean escaped = false;
        for (int character : pattern.codePoints().toArray()) {
            if (!escaped && character == escape) {
                escaped = true;
                continue;
            }
            if (!escaped && character == '%') {
                parts.add(segment.toByteArray());
                segment.reset();
            } else if (!escaped && character == '_') {
                segment.write(ANY_CHARACTER);
                wild = true;
            } else {
                segment.writeBytes(
                        Character.toString(fold.applyAsInt(character)).getBytes(UTF_8));
            }
            escaped = false;
        }
        if (escaped) {
            throw endsInEscape(pattern);
        }
        parts.add(segment.toByteArray());
        segments = parts.toArray(new byte[0][]);
        hasWildCharacters = wild;
    }

    static AugerException endsInEscape(String pattern) {
        return new AugerException("The pattern '" + pattern + "' ends with its escape character");
    }

    boolean matches(byte[] text, int start, int end) {
        int at = matchForwards(segments[0], text, start, end);
        int last = segments.length - 1;
        if (at < 0 || last == 0) {
            return at == end;
        }
        int limit = matchBackwards(segments[last], text, at, end);
        for (int i = 1; i < last && at >= 0 && limit >= 0; i++) {
            at = find(segments[i], text, at, limit);
        }
        return at >= 0 && limit >= 0;
    }

    /** The end of the segment's first occurrence, or -1. */
    private int find(byte[] segment, byte[] text, int from, int end) {
        if (!hasWildCharacters) {
            int at = Utf8.indexOf(text, from, end, segment, 0, segment.length);
            return at < 0 ? at : at + segment.length;
        }
        for (int at = from; at <= end - segment.length; at = Utf8.next(text, at, end)) {
            int matched = matchForwards(segment, text, at, end);
            if (matched >= 0) {
                return matched;
            }
        }
        return -1;
    }

    private static int matchForwards(byte[] segment, byte[] text, int start, int end) {
        int at = start;
        for (byte wanted : segment) {
            if (at == end || (wanted != text[at] && wanted != ANY_CHARACTER)) {
                return -1;
            }
            at = wanted == ANY_CHARACTER ? Utf8.next(text, at, end) : at + 1;
        }
        return at;
    }

    private static int matchBackwards(byte[] segment, byte[] text, int start, int end) {
        int at = end;
        for (int i = segment.length - 1; i >= 0; i--) {
            if (at == start || (segment[i] != text[at - 1] && segment[i] != ANY_CHARACTER)) {
                return -1;
            }
            at = segment[i] == ANY_CHARACTER ? Utf8.previous(text, start, at) : at - 1;
        }
        return at;
    }
}
