package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.functions.cast.Casts;
import io.auger.functions.math.Arithmetic;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;

/** The operators on dates, times and intervals. A date with an interval is taken as its midnight. */
public final class TimeArithmetic {
    private TimeArithmetic() {}

    public static Type firstType(Call call) {
        return call.argumentType(0);
    }

    public static Type secondType(Call call) {
        return call.argumentType(1);
    }

    @Scalar(
            value = {"$add", "date_add"},
            doc = "Adds days to a date, or an interval to a date, a time or a timestamp.")
    public static @Sql(DATE) long plusDays(@Sql(DATE) long date, long days) {
        return Calendar.plusDays(date, days);
    }

    @Scalar("$add")
    public static @Sql(DATE) long daysPlus(long days, @Sql(DATE) long date) {
        return plusDays(date, days);
    }

    @Scalar(
            value = {"$subtract", "date_sub"},
            doc = "Takes days from a date, or an interval from a date, a time or a timestamp.")
    public static @Sql(DATE) long minusDays(@Sql(DATE) long date, long days) {
        return Calendar.plusDays(date, Arithmetic.negate(days));
    }

    @Scalar({"$add", "date_add"})
    public static @Sql(TIMESTAMP) long plusSpan(@Sql(TIMESTAMP) long timestamp, @Sql(INTERVAL_DAY) long interval) {
        return Arithmetic.add(timestamp, interval);
    }

    @Scalar("$add")
    public static @Sql(TIMESTAMP) long spanPlus(@Sql(INTERVAL_DAY) long interval, @Sql(TIMESTAMP) long timestamp) {
        return plusSpan(timestamp, interval);
    }

    @Scalar({"$subtract", "date_sub"})
    public static @Sql(TIMESTAMP) long minusSpan(@Sql(TIMESTAMP) long timestamp, @Sql(INTERVAL_DAY) long interval) {
        return Arithmetic.subtract(timestamp, interval);
    }

    @Scalar({"$add", "date_add"})
    public static @Sql(TIMESTAMP) long plusMonths(@Sql(TIMESTAMP) long timestamp, @Sql(INTERVAL_YEAR) long interval) {
        return Calendar.plusMonths(timestamp, interval);
    }

    @Scalar("$add")
    public static @Sql(TIMESTAMP) long monthsPlus(@Sql(INTERVAL_YEAR) long interval, @Sql(TIMESTAMP) long timestamp) {
        return plusMonths(timestamp, interval);
    }

    @Scalar({"$subtract", "date_sub"})
    public static @Sql(TIMESTAMP) long minusMonths(@Sql(TIMESTAMP) long timestamp, @Sql(INTERVAL_YEAR) long interval) {
        return plusMonths(timestamp, Arithmetic.negate(interval));
    }

    @Scalar({"$add", "date_add"})
    public static @Sql(TIME) long timePlus(@Sql(TIME) long time, @Sql(INTERVAL_DAY) long interval) {
        return Calendar.timeOfDay(time + interval % MICROS_PER_DAY);
    }

    @Scalar("$add")
    public static @Sql(TIME) long plusTime(@Sql(INTERVAL_DAY) long interval, @Sql(TIME) long time) {
        return timePlus(time, interval);
    }

    @Scalar({"$subtract", "date_sub"})
    public static @Sql(TIME) long timeMinus(@Sql(TIME) long time, @Sql(INTERVAL_DAY) long interval) {
        return Calendar.timeOfDay(time - interval % MICROS_PER_DAY);
    }

    @Scalar({"$add", "date_add"})
    public static @Sql(TIMESTAMP) long at(@Sql(DATE) long date, @Sql(TIME) long time) {
        return Calendar.midnight(date) + time;
    }

    @Scalar(
            value = {"$subtract", "date_diff", "age"},
            doc = "The time from the second argument to the first, as an interval of days.")
    public static @Sql(INTERVAL_DAY) long between(@Sql(TIMESTAMP) long later, @Sql(TIMESTAMP) long earlier) {
        return Arithmetic.subtract(later, earlier);
    }

    @Scalar({"$subtract", "date_diff"})
    public static @Sql(INTERVAL_DAY) long betweenTimes(@Sql(TIME) long later, @Sql(TIME) long earlier) {
        return later - earlier;
    }

    @Scalar("$add")
    public static @Sql(INTERVAL_DAY) long addSpans(@Sql(INTERVAL_DAY) long a, @Sql(INTERVAL_DAY) long b) {
        return Arithmetic.add(a, b);
    }

    @Scalar("$add")
    public static @Sql(INTERVAL_YEAR) long addMonths(@Sql(INTERVAL_YEAR) long a, @Sql(INTERVAL_YEAR) long b) {
        return Arithmetic.add(a, b);
    }

    @Scalar("$subtract")
    public static @Sql(INTERVAL_DAY) long subtractSpans(@Sql(INTERVAL_DAY) long a, @Sql(INTERVAL_DAY) long b) {
        return Arithmetic.subtract(a, b);
    }

    @Scalar("$subtract")
    public static @Sql(INTERVAL_YEAR) long subtractMonths(@Sql(INTERVAL_YEAR) long a, @Sql(INTERVAL_YEAR) long b) {
        return Arithmetic.subtract(a, b);
    }

    @Scalar(
            value = {"$negate", "negative"},
            typeRule = "firstType")
    public static long negate(@Sql({INTERVAL_DAY, INTERVAL_YEAR}) long interval) {
        return Arithmetic.negate(interval);
    }

    @Scalar(value = "$multiply", typeRule = "firstType")
    public static long times(@Sql({INTERVAL_DAY, INTERVAL_YEAR}) long interval, double factor) {
        return factor == (long) factor
                ? Arithmetic.multiply(interval, (long) factor)
                : Casts.doubleToBigint(interval * factor);
    }

    @Scalar(value = "$multiply", typeRule = "secondType")
    public static long timesInterval(double factor, @Sql({INTERVAL_DAY, INTERVAL_YEAR}) long interval) {
        return times(interval, factor);
    }

    @Scalar(value = "$divide", typeRule = "firstType")
    public static long divide(@Sql({INTERVAL_DAY, INTERVAL_YEAR}) long interval, double divisor) {
        return Casts.doubleToBigint(Arithmetic.divide((double) interval, divisor));
    }
}
