package io.auger.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.udf.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A Java regular expression that runs on ASCII bytes in place, and gives up on runaway backtracking. */
public final class Regex {
    private static final long BASE_STEPS = 100_000_000;
    private static final long STEPS_PER_BYTE = 1000;

    private final String shown;
    private final Subject subject = new Subject();
    private final Matcher matcher;

    /** @param shown the pattern as the user wrote it */
    public Regex(String pattern, String shown) {
        this.shown = shown;
        try {
            matcher = Pattern.compile(pattern).matcher("");
        } catch (PatternSyntaxException e) {
            throw new AugerException("The pattern '" + shown + "' is not valid: " + e.getDescription());
        }
    }

    /** Starts on a text. */
    public Regex on(Bytes text) {
        subject.bytes = text.array();
        subject.start = text.start();
        subject.length = text.length();
        subject.stepsLeft = BASE_STEPS + STEPS_PER_BYTE * text.length();
        subject.decoded = Utf8.isAscii(text) ? null : text.toString();
        matcher.reset(subject);
        return this;
    }

    public boolean find() {
        try {
            return matcher.find();
        } catch (StackOverflowError e) {
            throw tooHard();
        }
    }

    boolean matches() {
        try {
            return matcher.matches();
        } catch (StackOverflowError e) {
            throw tooHard();
        }
    }

    Matcher match() {
        return matcher;
    }

    int length() {
        return subject.length();
    }

    /** Writes the text between two of the matcher's positions. A group that took no part has -1 for both. */
    void write(int from, int to, BytesColumn out) {
        if (from >= to) {
            return;
        }
        String decoded = subject.decoded;
        if (decoded == null) {
            out.write(subject.bytes, subject.start + from, to - from);
        } else {
            byte[] encoded = decoded.substring(from, to).getBytes(UTF_8);
            out.write(encoded, 0, encoded.length);
        }
    }

    /** Whether a position lies between the two halves of one character, where only an empty match can be. */
    boolean splitsCharacter(int at) {
        return subject.decoded != null && at < length() && Character.isLowSurrogate(subject.charAt(at));
    }

    void writeGroup(long group, BytesColumn out) {
        if (group < 0 || group > matcher.groupCount()) {
            throw new AugerException("The pattern '" + shown + "' has no group " + group);
        }
        write(matcher.start((int) group), matcher.end((int) group), out);
    }

    private AugerException tooHard() {
        return new AugerException("The pattern '" + shown + "' backtracks too much on a value of " + subject.length
                + " bytes. Simplify its repetitions, or make them possessive (*+, ++)");
    }

    private final class Subject implements CharSequence {
        byte[] bytes = {};
        int start;
        int length;
        long stepsLeft;

        @Nullable
        String decoded;

        @Override
        public int length() {
            return decoded == null ? length : decoded.length();
        }

        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                throw tooHard();
            }
            return decoded == null ? (char) (bytes[start + index] & 0x7F) : decoded.charAt(index);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return toString().substring(from, to);
        }

        @Override
        public String toString() {
            return decoded == null ? new String(bytes, start, length, UTF_8) : decoded;
        }
    }
}
