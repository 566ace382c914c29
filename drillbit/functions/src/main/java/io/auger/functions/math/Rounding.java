package io.auger.functions.math;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.INT;

import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** CEIL, FLOOR, ROUND and TRUNC, which differ only in their direction. */
public final class Rounding {
    /** Beyond this many places, no double changes or survives. */
    private static final int MAX_PLACES = 400;

    private Rounding() {}

    /** The direction, and the scales of a decimal argument and result. */
    public static final class Mode {
        final RoundingMode mode;
        final int from;
        final int to;
        final boolean isInt;

        public Mode(Call call) {
            mode = switch (call.name()) {
                case "round" -> RoundingMode.HALF_UP;
                case "floor" -> RoundingMode.FLOOR;
                case "ceil", "ceiling" -> RoundingMode.CEILING;
                default -> RoundingMode.DOWN;
            };
            from = call.argumentType(0).scale();
            to = call.resultType().scale();
            isInt = call.resultType().is(INT);
        }

        long divide(long value, long unit) {
            return switch (mode) {
                case HALF_UP -> Decimals.divideRounding(value, unit);
                case FLOOR -> Math.floorDiv(value, unit);
                case CEILING -> Math.floorDiv(value, unit) + (value % unit == 0 ? 0 : 1);
                default -> value / unit;
            };
        }

        BigDecimal apply(BigDecimal value, long places) {
            return places >= value.scale() ? value : value.setScale((int) Math.max(places, -MAX_PLACES), mode);
        }
    }

    public static Type roundedType(Call call) {
        Type type = call.argumentType(0);
        if (!type.is(DECIMAL)) {
            return type;
        }
        int scale = call.argumentCount() == 1
                ? 0
                : call.constant(1) instanceof Long places
                        ? (int) Math.max(0, Math.min(places, type.scale()))
                        : type.scale();
        return Decimals.type(Decimals.wholeDigits(type) + 1, scale);
    }

    @Scalar(
            value = {"ceil", "ceiling"},
            doc = "The least whole number that is not below x.")
    public static double ceil(double x) {
        return Math.ceil(x) + 0.0;
    }

    @Scalar(value = "floor", doc = "The greatest whole number that is not above x.")
    public static double floor(double x) {
        return Math.floor(x);
    }

    @Scalar(value = "round", doc = "Rounds to a whole number or to so many places, taking halves away from zero.")
    public static double round(double x) {
        double whole = truncate(x);
        return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
    }

    @Scalar(
            value = {"trunc", "truncate"},
            doc = "Drops the fraction, or the digits after so many places.")
    public static double truncate(double x) {
        return x < 0 ? ceil(x) : Math.floor(x);
    }

    @Scalar({"round", "trunc", "truncate"})
    public static double toPlaces(@Prepared Mode mode, double x, @Sql({BIGINT, INT}) long places) {
        long unscaled = mode.mode == RoundingMode.HALF_UP ? Decimals.fromDouble(x, places) : NumberText.INVALID;
        if (unscaled != NumberText.INVALID) {
            return Decimals.toDouble(unscaled, (int) places);
        }
        return Double.isFinite(x) ? mode.apply(BigDecimal.valueOf(x), places).doubleValue() : x;
    }

    @Scalar(
            value = {"ceil", "ceiling", "floor", "round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static long integer(@Sql({BIGINT, INT}) long x) {
        return x;
    }

    @Scalar(
            value = {"round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static long integerToPlaces(
            @Prepared Mode mode, @Sql({BIGINT, INT}) long x, @Sql({BIGINT, INT}) long places) {
        if (places >= 0) {
            return x;
        }
        BigInteger rounded = mode.apply(BigDecimal.valueOf(x), places).toBigInteger();
        if (rounded.bitLength() >= (mode.isInt ? Integer.SIZE : Long.SIZE)) {
            throw Arithmetic.overflow(x, "rounded to", rounded, mode.isInt ? "INT" : "BIGINT");
        }
        return rounded.longValue();
    }

    @Scalar(
            value = {"ceil", "ceiling", "floor", "round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static BigDecimal decimal(@Prepared Mode mode, BigDecimal x) {
        return mode.apply(x, 0);
    }

    @Scalar(
            value = {"ceil", "ceiling", "floor", "round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static @Sql(DECIMAL) long decimal(@Prepared Mode mode, @Sql(DECIMAL) long x) {
        return decimalToPlaces(mode, x, 0);
    }

    @Scalar(
            value = {"round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static BigDecimal decimalToPlaces(@Prepared Mode mode, BigDecimal x, @Sql({BIGINT, INT}) long places) {
        return mode.apply(x, places);
    }

    @Scalar(
            value = {"round", "trunc", "truncate"},
            typeRule = "roundedType")
    public static @Sql(DECIMAL) long decimalToPlaces(
            @Prepared Mode mode, @Sql(DECIMAL) long x, @Sql({BIGINT, INT}) long places) {
        long kept = Math.min(places, mode.from);
        long rounded = mode.divide(x, Decimals.usable(Decimals.factor(mode.from - kept)));
        return Decimals.scaleUp(rounded, Decimals.factor(mode.to - kept));
    }
}
