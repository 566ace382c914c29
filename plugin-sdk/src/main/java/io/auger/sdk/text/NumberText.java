package io.auger.sdk.text;

import ch.randelshofer.fastdoubleparser.JavaBigDecimalParser;
import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Parses numbers and booleans from the bytes {@code start} to {@code end - 1}, ignoring blanks around them. Nothing is
 * thrown, and nothing is allocated for common spellings.
 */
public final class NumberText {
    /** What the methods that return a long give for text that they cannot read. */
    public static final long INVALID = Long.MIN_VALUE;

    private static final int MAX_LONG_DIGITS = 18;
    private static final long MAX_EXACT_DOUBLE = 1L << 53;
    private static final long[] POWERS_OF_TEN = new long[MAX_LONG_DIGITS + 1];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = POWERS_OF_TEN[i - 1] * 10;
        }
    }

    private NumberText() {}

    /** Ten to a power from 0 to 18. */
    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** A signed integer, or {@link #INVALID}. That is also the least long: {@link #isLong} tells the two apart. */
    public static long parseLong(byte[] text, int start, int end) {
        if (fitsWord(text, start, end)) {
            long value = Words.parseDigits(Words.get(text, start), end - start);
            if (value >= 0) {
                return value;
            }
        }
        return parseLong(text, start, end, INVALID);
    }

    public static boolean isLong(byte[] text, int start, int end) {
        return parseLong(text, start, end, INVALID) != INVALID || parseLong(text, start, end, 0) != 0;
    }

    private static long parseLong(byte[] text, int start, int end, long otherwise) {
        int at = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, at, end);
        boolean negative = at < end && text[at] == '-';
        at = skipSign(text, at, end);
        if (at == end) {
            return otherwise;
        }
        // Summed below zero, where there is room for one more value.
        long sum = 0;
        for (; at < end; at++) {
            int digit = text[at] - '0';
            if (digit < 0 || digit > 9 || sum < Long.MIN_VALUE / 10 || sum * 10 < Long.MIN_VALUE + digit) {
                return otherwise;
            }
            sum = sum * 10 - digit;
        }
        if (negative) {
            return sum;
        }
        return sum == Long.MIN_VALUE ? otherwise : -sum;
    }

    /** The nearest double, or NaN. {@link #isDouble} tells bad text from {@code NaN} itself. */
    public static double parseDouble(byte[] text, int start, int end) {
        int sign = start < end && text[start] == '-' ? 1 : 0;
        int length = end - start - sign;
        if (fitsWord(text, start + sign, end)) {
            long word = Words.get(text, start + sign);
            int point = Math.min(Words.firstByte(Words.nonDigits(word)), length);
            int fraction = Math.max(length - point - 1, 0);
            if (point > 0 && (point == length || text[start + sign + point] == '.')) {
                long whole = -1L >>> (Long.SIZE - point * Byte.SIZE);
                long digits = Words.parseDigits((word & whole) | ((word >>> Byte.SIZE) & ~whole), point + fraction);
                if (digits >= 0) {
                    return digits / (double) POWERS_OF_TEN[fraction] * (1 - 2 * sign);
                }
            }
        }
        return parseLongerDouble(text, start, end);
    }

    private static boolean fitsWord(byte[] text, int start, int end) {
        return end > start && end - start <= Long.BYTES && start <= text.length - Long.BYTES;
    }

    private static double parseLongerDouble(byte[] text, int start, int end) {
        boolean negative = start < end && text[start] == '-';
        int first = negative ? start + 1 : start;
        if (end - first > MAX_LONG_DIGITS) {
            return parseAnyDouble(text, start, end);
        }
        long digits = 0;
        int point = -1;
        for (int at = first; at < end; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (text[at] == '.' && point < 0) {
                point = at;
            } else {
                return parseAnyDouble(text, start, end);
            }
        }
        if (digits > MAX_EXACT_DOUBLE || end - first <= (point < 0 ? 0 : 1)) {
            return parseAnyDouble(text, start, end);
        }
        // Both numbers are exact, so the quotient is rounded once.
        double value = point < 0 ? (double) digits : digits / (double) POWERS_OF_TEN[end - point - 1];
        return negative ? -value : value;
    }

    private static double parseAnyDouble(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (isNumeral(text, start, end)) {
            return JavaDoubleParser.parseDouble(text, start, end - start);
        }
        int word = skipSign(text, start, end);
        if (Ascii.isWord(text, word, end, "infinity") || Ascii.isWord(text, word, end, "inf")) {
            return text[start] == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return Double.NaN;
    }

    /** Like {@link #parseDouble}, but rounded once, to a float. */
    public static float parseFloat(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        return isNumeral(text, start, end)
                ? JavaFloatParser.parseFloat(text, start, end - start)
                : (float) parseAnyDouble(text, start, end);
    }

    public static boolean isDouble(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        return Ascii.isWord(text, start, end, "nan") || !Double.isNaN(parseDouble(text, start, end));
    }

    /**
     * The unscaled value of a plain decimal that needs at most 18 digits and no rounding at this scale; otherwise
     * {@link #INVALID}, and {@link #parseBigDecimal} has the last word.
     */
    public static long parseDecimal(byte[] text, int start, int end, int scale) {
        boolean negative = start < end && text[start] == '-';
        int first = negative ? start + 1 : start;
        long digits = 0;
        int point = -1;
        for (int at = first; at < end; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (text[at] == '.' && point < 0) {
                point = at;
            } else {
                return INVALID;
            }
        }
        int whole = (point < 0 ? end : point) - first;
        int fraction = point < 0 ? 0 : end - point - 1;
        if (whole + fraction == 0 || fraction > scale || whole + scale > MAX_LONG_DIGITS) {
            return INVALID;
        }
        return (negative ? -digits : digits) * POWERS_OF_TEN[scale - fraction];
    }

    /** A number with an optional fraction and exponent, or null. */
    public static @Nullable BigDecimal parseBigDecimal(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        try {
            return isNumeral(text, start, end) ? JavaBigDecimalParser.parseBigDecimal(text, start, end - start) : null;
        } catch (NumberFormatException exponentTooLarge) {
            return null;
        }
    }

    /**
     * Appends a number as a decimal of this type.
     *
     * @param rounds whether to round extra digits half up, rather than refuse them
     * @return false, with nothing appended, if the text is no number or does not fit
     */
    public static boolean appendDecimal(byte[] text, int start, int end, Type type, boolean rounds, LongColumn out) {
        long small = parseDecimal(text, start, end, type.scale());
        if (small != INVALID) {
            boolean fits = type.precision() >= MAX_LONG_DIGITS || Math.abs(small) < POWERS_OF_TEN[type.precision()];
            if (fits) {
                out.append(small);
            }
            return fits;
        }
        BigDecimal value = parseBigDecimal(text, start, end);
        if (value == null) {
            return false;
        }
        // A huge exponent must be settled before scaling, which would spell it out.
        long wholeDigits = value.signum() == 0 ? Integer.MIN_VALUE : (long) value.precision() - value.scale();
        if (wholeDigits > type.precision() - type.scale()) {
            return false;
        }
        BigDecimal scaled =
                wholeDigits < -type.scale() ? BigDecimal.ZERO : value.setScale(type.scale(), RoundingMode.HALF_UP);
        if (scaled.precision() > type.precision() || (!rounds && scaled.compareTo(value) != 0)) {
            return false;
        }
        out.append(scaled.unscaledValue());
        return true;
    }

    /** 1 for true, t, yes, y, on or 1; 0 for false, f, no, n, off or 0, in any case; otherwise {@link #INVALID}. */
    public static long parseBoolean(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (end - start == 1) {
            return switch (text[start]) {
                case 't', 'T', 'y', 'Y', '1' -> 1;
                case 'f', 'F', 'n', 'N', '0' -> 0;
                default -> INVALID;
            };
        }
        if (isEither(text, start, end, "true", "yes", "on")) {
            return 1;
        }
        return isEither(text, start, end, "false", "no", "off") ? 0 : INVALID;
    }

    private static boolean isEither(byte[] text, int start, int end, String first, String second, String third) {
        return Ascii.isWord(text, start, end, first)
                || Ascii.isWord(text, start, end, second)
                || Ascii.isWord(text, start, end, third);
    }

    /** Whether this is a decimal numeral with no blanks. The library would also take Java's forms, such as {@code 1d}. */
    public static boolean isNumeral(byte[] text, int start, int end) {
        int first = skipSign(text, start, end);
        int at = Ascii.skipDigits(text, first, end);
        boolean hasDigits = at > first;
        if (at < end && text[at] == '.') {
            int fraction = at + 1;
            at = Ascii.skipDigits(text, fraction, end);
            hasDigits |= at > fraction;
        }
        if (hasDigits && at < end && (text[at] | 32) == 'e') {
            int exponent = skipSign(text, at + 1, end);
            return exponent < end && Ascii.skipDigits(text, exponent, end) == end;
        }
        return hasDigits && at == end;
    }

    private static int skipSign(byte[] text, int at, int end) {
        return at < end && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }
}
