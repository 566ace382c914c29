package io.auger.functions.cast;

import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.functions.Quoted;
import io.auger.functions.time.Calendar;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;

/** Casts from text. */
public final class TextCasts {
    private TextCasts() {}

    @Scalar("$cast")
    public static long toBigint(Bytes text) {
        long value = NumberText.parseLong(text.array(), text.start(), text.end());
        return value != NumberText.INVALID ? value : unusualInteger(text, Type.BIGINT);
    }

    @Scalar("$cast")
    public static int toInt(Bytes text) {
        long value = NumberText.parseLong(text.array(), text.start(), text.end());
        return value == (int) value ? (int) value : (int) unusualInteger(text, Type.INT);
    }

    /** Takes 1.0 and 1e3. A fraction is refused, not rounded, since comparisons cast text without being asked to. */
    private static long unusualInteger(Bytes text, Type target) {
        BigDecimal number = NumberText.parseBigDecimal(text.array(), text.start(), text.end());
        if (number == null || number.stripTrailingZeros().scale() > 0) {
            throw invalid(text, target);
        }
        if (number.signum() != 0 && (long) number.precision() - number.scale() > Type.MAX_PRECISION) {
            throw Casts.outOfRange(Quoted.text(text), target);
        }
        return Casts.whole(number.stripTrailingZeros(), target);
    }

    @Scalar("$cast")
    public static double toDouble(Bytes text) {
        double value = NumberText.parseDouble(text.array(), text.start(), text.end());
        if (!Double.isFinite(value)) {
            checkSpecial(text, Type.DOUBLE);
        }
        return value;
    }

    @Scalar("$cast")
    public static float toFloat(Bytes text) {
        float value = NumberText.parseFloat(text.array(), text.start(), text.end());
        if (!Float.isFinite(value)) {
            checkSpecial(text, Type.FLOAT);
        }
        return value;
    }

    /** Only text that spells NaN or an infinity may give one. */
    private static void checkSpecial(Bytes text, Type target) {
        if (!NumberText.isDouble(text.array(), text.start(), text.end())) {
            throw invalid(text, target);
        }
        for (int at = text.start(); at < text.end(); at++) {
            if (Ascii.isDigit(text.array()[at])) {
                throw Casts.outOfRange(Quoted.text(text), target);
            }
        }
    }

    @Scalar("$cast")
    @Sql(DECIMAL)
    public static void toDecimal(@Prepared Call call, Bytes text, LongColumn out) {
        appendDecimal(text, call.resultType(), out);
    }

    static void appendDecimal(Bytes text, Type target, LongColumn out) {
        if (!NumberText.appendDecimal(text.array(), text.start(), text.end(), target, true, out)) {
            throw isNumeric(text) == 1 ? Casts.outOfRange(Quoted.text(text), target) : invalid(text, target);
        }
    }

    @Scalar("$cast")
    public static boolean toBoolean(Bytes text) {
        return valid(NumberText.parseBoolean(text.array(), text.start(), text.end()), text, Type.BOOLEAN) != 0;
    }

    @Scalar("$cast")
    public static @Sql(DATE) long toDate(Bytes text) {
        long date = TimeText.parseDate(text.array(), text.start(), text.end());
        return date != TimeText.INVALID ? date : Calendar.days(timestamp(text, Type.DATE));
    }

    @Scalar("$cast")
    public static @Sql(TIME) long toTime(Bytes text) {
        long time = TimeText.parseTime(text.array(), text.start(), text.end());
        return time != TimeText.INVALID ? time : Calendar.timeOfDay(timestamp(text, Type.TIME));
    }

    @Scalar("$cast")
    public static @Sql(TIMESTAMP) long toTimestamp(Bytes text) {
        return timestamp(text, Type.TIMESTAMP);
    }

    /** Reads an ISO-8601 period. */
    static long toInterval(Bytes text, Type target) {
        try {
            String period = text.toString().strip();
            if (target.is(INTERVAL_DAY)) {
                Duration duration = Duration.parse(period);
                return Calendar.micros(duration.toSeconds(), MICROS_PER_SECOND) + duration.toNanosPart() / 1000;
            }
            Period months = Period.parse(period);
            return valid(months.withDays(0).equals(months) ? months.toTotalMonths() : TimeText.INVALID, text, target);
        } catch (DateTimeException e) {
            throw invalid(text, target);
        }
    }

    @Scalar(value = "isnumeric", acceptsNulls = true, doc = "1 if the text is a number, and otherwise 0.")
    public static int isNumeric(Bytes text) {
        return !text.isNull() && Double.isFinite(NumberText.parseDouble(text.array(), text.start(), text.end()))
                ? 1
                : 0;
    }

    private static long timestamp(Bytes text, Type target) {
        return valid(TimeText.parseTimestamp(text.array(), text.start(), text.end()), text, target);
    }

    private static long valid(long parsed, Bytes text, Type target) {
        if (parsed == TimeText.INVALID) {
            throw invalid(text, target);
        }
        return parsed;
    }

    static AugerException invalid(Bytes text, Type target) {
        return new AugerException("Cannot cast " + Quoted.text(text) + " to " + target);
    }
}
