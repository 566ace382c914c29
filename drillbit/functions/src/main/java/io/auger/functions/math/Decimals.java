package io.auger.functions.math;

import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Arithmetic on unscaled decimals. An ArithmeticException means that 64 bits are too few. */
public final class Decimals {
    public static final int MAX_LONG_DIGITS = 18;

    private static final double EXACT_DOUBLES = 0x1p53;

    private Decimals() {}

    /** Ten to a power, or 0 if no long holds that. */
    public static long factor(long exponent) {
        return exponent >= 0 && exponent <= MAX_LONG_DIGITS ? NumberText.powerOfTen((int) exponent) : 0;
    }

    /** Multiplies by a {@link #factor}. */
    public static long scaleUp(long unscaled, long factor) {
        return Math.multiplyExact(unscaled, usable(factor));
    }

    public static long usable(long factor) {
        if (factor == 0) {
            throw new ArithmeticException();
        }
        return factor;
    }

    /** The quotient, with halves rounded away from zero. */
    public static long divideRounding(long dividend, long divisor) {
        if (divisor == -1 || divisor == Long.MIN_VALUE) {
            return Math.negateExact(divideRounding(dividend, Math.negateExact(divisor)));
        }
        long quotient = dividend / divisor;
        long remainder = Math.abs(dividend - quotient * divisor);
        return remainder >= Math.abs(divisor) - remainder ? quotient + ((dividend ^ divisor) < 0 ? -1 : 1) : quotient;
    }

    /** The nearest double. */
    public static double toDouble(long unscaled, int scale) {
        if (scale <= MAX_LONG_DIGITS && Math.abs((double) unscaled) < EXACT_DOUBLES) {
            return unscaled / (double) NumberText.powerOfTen(scale);
        }
        return BigDecimal.valueOf(unscaled, scale).doubleValue();
    }

    /**
     * The digits of a double, as it is printed, rounded half up to a scale; or {@link NumberText#INVALID} if only a
     * BigDecimal can tell, because the number is large or close to a half.
     */
    public static long fromDouble(double value, long scale) {
        double scaled = value * factor(scale);
        double nearest = Math.rint(scaled);
        boolean isClear = factor(scale) != 0 && Math.abs(scaled) < 1e12 && Math.abs(scaled - nearest) < 0.499;
        return isClear ? (long) nearest : NumberText.INVALID;
    }

    /** Whether a number has few enough digits for a type, once it is rounded to that type's scale. */
    public static boolean fits(BigDecimal value, Type type) {
        return value.setScale(type.scale(), RoundingMode.HALF_UP).precision() <= type.precision();
    }

    static Type type(int wholeDigits, int scale) {
        return Type.decimal(Math.max(1, Math.min(Type.MAX_PRECISION, wholeDigits + scale)), scale);
    }

    static int wholeDigits(Type type) {
        return type.precision() - type.scale();
    }
}
