package io.auger.sdk.discovery;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * Finds the type that holds some numbers written as text: BIGINT for integers, DOUBLE once there is a fraction, DECIMAL
 * where either would change an integer, and VARCHAR where 38 digits are too few as well.
 */
public final class Numerals implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int ALWAYS_EXACT_DIGITS = 15;
    private static final int MAX_DOUBLE_DIGITS = 309;
    private static final double FIRST_INEXACT = 0x1p53;

    private boolean hasValue;
    private boolean hasFraction;
    private boolean exceedsLong;
    private boolean exceedsDouble;
    private long wholeDigits;
    private long scale;

    /** Takes in a decimal numeral, NaN or an infinity. */
    public void see(byte[] text, int start, int end) {
        hasValue = true;
        int first = skipSign(text, start);
        int point = Ascii.skipDigits(text, first, end);
        long whole = (long) point - first;
        if (point == end) {
            if (whole > ALWAYS_EXACT_DIGITS) {
                exceedsLong |= !NumberText.isLong(text, start, end);
                exceedsDouble |= !isKeptByDouble(text, start, end);
            }
        } else {
            hasFraction = true;
            int letter = text[point] == '.' ? Ascii.skipDigits(text, point + 1, end) : point;
            long exponent = letter == end ? 0 : exponent(text, letter, end);
            scale = Math.max(scale, Math.max(letter - point - 1, 0) - exponent);
            whole += exponent;
            exceedsDouble |= whole >= MAX_DOUBLE_DIGITS && !isKeptByDouble(text, start, end);
        }
        wholeDigits = Math.max(wholeDigits, whole);
    }

    public void add(Numerals other) {
        hasValue |= other.hasValue;
        hasFraction |= other.hasFraction;
        exceedsLong |= other.exceedsLong;
        exceedsDouble |= other.exceedsDouble;
        wholeDigits = Math.max(wholeDigits, other.wholeDigits);
        scale = Math.max(scale, other.scale);
    }

    public Type type() {
        if (!hasFraction && !exceedsLong) {
            return hasValue ? Type.BIGINT : Type.NULL;
        }
        if ((exceedsDouble || !hasFraction) && wholeDigits + scale <= Type.MAX_PRECISION) {
            return Type.decimal(Type.MAX_PRECISION, (int) scale);
        }
        return exceedsDouble ? Type.VARCHAR : Type.DOUBLE;
    }

    /** Appends a number. Returns false, with nothing appended, if it is none or would have led to another type. */
    public static boolean append(Type type, byte[] text, int start, int end, FlatColumn out) {
        if (out instanceof DoubleColumn doubles) {
            double value = NumberText.parseDouble(text, start, end);
            if (!(Math.abs(value) < FIRST_INEXACT) && !isKeptByDouble(text, start, end)) {
                return false;
            }
            doubles.append(value);
            return true;
        }
        if (type.is(Kind.DECIMAL)) {
            if (!NumberText.isNumeral(text, start, end)) {
                return false;
            }
            Numerals alone = new Numerals();
            alone.see(text, start, end);
            return alone.scale <= type.scale()
                    && NumberText.appendDecimal(text, start, end, type, false, (LongColumn) out);
        }
        long value = NumberText.parseLong(text, start, end);
        if (value == NumberText.INVALID && !NumberText.isLong(text, start, end)) {
            return false;
        }
        ((LongColumn) out).append(value);
        return true;
    }

    /** False for an integer that a double rounds, for a number that it makes infinite, and for other text. */
    private static boolean isKeptByDouble(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (!NumberText.isNumeral(text, start, end)) {
            return NumberText.isDouble(text, start, end);
        }
        double value = NumberText.parseDouble(text, start, end);
        if (Double.isInfinite(value) || Ascii.skipDigits(text, skipSign(text, start), end) < end) {
            return Double.isFinite(value);
        }
        long integer = NumberText.parseLong(text, start, end);
        if (integer != NumberText.INVALID) {
            return (long) value == integer && integer != Long.MAX_VALUE;
        }
        return new BigDecimal(value).compareTo(requireNonNull(NumberText.parseBigDecimal(text, start, end))) == 0;
    }

    /** NaN and the infinities count as too large for any decimal. */
    private static long exponent(byte[] text, int letter, int end) {
        long exponent = NumberText.parseLong(text, letter + 1, end);
        return exponent < -Integer.MAX_VALUE ? Integer.MAX_VALUE : Math.min(exponent, Integer.MAX_VALUE);
    }

    private static int skipSign(byte[] text, int start) {
        return text[start] == '-' || text[start] == '+' ? start + 1 : start;
    }
}
