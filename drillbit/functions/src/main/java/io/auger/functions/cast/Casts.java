package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.functions.math.Decimals;
import io.auger.functions.math.Rounding;
import io.auger.functions.time.Calendar;
import io.auger.sdk.AugerException;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** The casts between numbers and between times that are common enough to need loops of their own. */
public final class Casts {
    private Casts() {}

    /** How to get from the argument's scale to the result's. */
    public static final class Rescale {
        final int from;
        final int to;
        final long up;
        final long down;
        final long limit;

        public Rescale(Call call) {
            from = call.argumentType(0).scale();
            to = call.resultType().scale();
            up = Decimals.factor(Math.max(0, to - from));
            down = Decimals.factor(Math.max(0, from - to));
            long bound = Decimals.factor(call.resultType().precision());
            limit = call.resultType().is(DECIMAL) && bound != 0 ? bound - 1 : Long.MAX_VALUE;
        }

        long apply(long unscaled) {
            return checked(
                    down == 1
                            ? Decimals.scaleUp(unscaled, up)
                            : Decimals.divideRounding(unscaled, Decimals.usable(down)));
        }

        long checked(long result) {
            if (result > limit || result < -limit) {
                throw new ArithmeticException();
            }
            return result;
        }
    }

    @Scalar("$cast")
    public static int bigintToInt(long value) {
        if (value != (int) value) {
            throw outOfRange(value, Type.INT);
        }
        return (int) value;
    }

    @Scalar("$cast")
    public static double integerToDouble(@Sql({BIGINT, INT}) long value) {
        return (double) value;
    }

    @Scalar("$cast")
    public static float doubleToFloat(double value) {
        if (Float.isInfinite((float) value) && Double.isFinite(value)) {
            throw outOfRange(value, Type.FLOAT);
        }
        return (float) value;
    }

    @Scalar("$cast")
    public static long doubleToBigint(double value) {
        if (!(value >= -0x1p63 && value < 0x1p63)) {
            throw outOfRange(value, Type.BIGINT);
        }
        return (long) Rounding.round(value);
    }

    @Scalar("$cast")
    public static int doubleToInt(double value) {
        double rounded = Rounding.round(value);
        if (rounded != (int) rounded) {
            throw outOfRange(value, Type.INT);
        }
        return (int) rounded;
    }

    @Scalar("$cast")
    public static BigDecimal integerToDecimal(@Prepared Call call, @Sql({BIGINT, INT}) long value) {
        return fit(BigDecimal.valueOf(value), call.resultType());
    }

    @Scalar("$cast")
    public static @Sql(DECIMAL) long integerToDecimal(@Prepared Rescale rescale, @Sql({BIGINT, INT}) long value) {
        return rescale.apply(value);
    }

    @Scalar("$cast")
    public static BigDecimal decimalToDecimal(@Prepared Call call, BigDecimal value) {
        return fit(value, call.resultType());
    }

    @Scalar("$cast")
    public static @Sql(DECIMAL) long decimalToDecimal(@Prepared Rescale rescale, @Sql(DECIMAL) long value) {
        return rescale.apply(value);
    }

    @Scalar("$cast")
    public static BigDecimal doubleToDecimal(@Prepared Call call, double value) {
        return fit(exact(value, call.resultType()), call.resultType());
    }

    @Scalar("$cast")
    public static @Sql(DECIMAL) long doubleToDecimal(@Prepared Rescale rescale, double value) {
        long unscaled = Decimals.fromDouble(value, rescale.to);
        if (unscaled == NumberText.INVALID && Double.isFinite(value)) {
            unscaled = BigDecimal.valueOf(value)
                    .setScale(rescale.to, RoundingMode.HALF_UP)
                    .unscaledValue()
                    .longValueExact();
        }
        return rescale.checked(unscaled);
    }

    @Scalar("$cast")
    public static double decimalToDouble(BigDecimal value) {
        return value.doubleValue();
    }

    @Scalar("$cast")
    public static double decimalToDouble(@Prepared Rescale rescale, @Sql(DECIMAL) long value) {
        return Decimals.toDouble(value, rescale.from);
    }

    @Scalar("$cast")
    public static long decimalToBigint(BigDecimal value) {
        return whole(value, Type.BIGINT);
    }

    @Scalar("$cast")
    public static long decimalToBigint(@Prepared Rescale rescale, @Sql(DECIMAL) long value) {
        return rescale.apply(value);
    }

    @Scalar("$cast")
    public static @Sql(TIMESTAMP) long dateToTimestamp(@Sql(DATE) long date) {
        return Calendar.midnight(date);
    }

    @Scalar("$cast")
    public static @Sql(DATE) long timestampToDate(@Sql(TIMESTAMP) long timestamp) {
        return Calendar.days(timestamp);
    }

    @Scalar("$cast")
    public static @Sql(TIME) long timestampToTime(@Sql(TIMESTAMP) long timestamp) {
        return Calendar.timeOfDay(timestamp);
    }

    static BigDecimal exact(double value, Type target) {
        if (!Double.isFinite(value)) {
            throw outOfRange(value, target);
        }
        return BigDecimal.valueOf(value);
    }

    static BigDecimal fit(BigDecimal value, Type target) {
        if (!Decimals.fits(value, target)) {
            throw outOfRange(value.toPlainString(), target);
        }
        return value.setScale(target.scale(), RoundingMode.HALF_UP);
    }

    static long whole(BigDecimal value, Type target) {
        BigInteger rounded = value.setScale(0, RoundingMode.HALF_UP).toBigInteger();
        if (rounded.bitLength() >= (target.is(INT) ? Integer.SIZE : Long.SIZE)) {
            throw outOfRange(value.toPlainString(), target);
        }
        return rounded.longValue();
    }

    static AugerException outOfRange(Object value, Type target) {
        return new AugerException("Cannot cast " + value + " to " + target + ": it is out of range");
    }
}
