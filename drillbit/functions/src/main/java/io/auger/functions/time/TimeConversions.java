package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.functions.Compiled;
import io.auger.functions.cast.Casts;
import io.auger.functions.cast.TextCasts;
import io.auger.sdk.text.TimeText;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.joda.time.DateTimeZone;

/** Dates and times to and from patterned text and counts of seconds. */
public final class TimeConversions {
    private TimeConversions() {}

    /** The pattern in the second argument. */
    public static final class Format extends Compiled<TimePattern> {
        private final boolean isSqlStyle;

        public Format(Call call) {
            super(call, 1);
            isSqlStyle = call.name().startsWith("sql_");
        }

        @Override
        protected TimePattern compile(String pattern) {
            return new TimePattern(isSqlStyle ? SqlPatterns.toJoda(pattern) : pattern, pattern);
        }
    }

    @Scalar(
            value = {"to_timestamp", "sql_to_timestamp"},
            doc = "Reads a timestamp by a Joda pattern, or with SQL_ by a SQL one; a stated offset"
                    + " gives UTC. A number is seconds since 1970, and gives the server's local time.")
    public static @Sql(TIMESTAMP) long toTimestamp(@Prepared Format format, Bytes text, Bytes pattern) {
        return format.of(pattern).parse(text, DateTimeZone.UTC);
    }

    @Scalar(
            value = {"to_date", "sql_to_date"},
            doc = "Reads a date by a Joda pattern, or with SQL_ by a SQL one. A number is milliseconds since 1970.")
    public static @Sql(DATE) long toDate(@Prepared Format format, Bytes text, Bytes pattern) {
        return Calendar.days(toTimestamp(format, text, pattern));
    }

    @Scalar(
            value = {"to_time", "sql_to_time"},
            doc = "Reads a time by a Joda pattern, or with SQL_ by a SQL one. A number is milliseconds since midnight.")
    public static @Sql(TIME) long toTime(@Prepared Format format, Bytes text, Bytes pattern) {
        return Calendar.timeOfDay(toTimestamp(format, text, pattern));
    }

    @Scalar(
            value = "to_char",
            doc = "Writes a date or time by a Joda pattern, or a number by a Java DecimalFormat pattern.")
    public static String toChar(@Prepared Format format, @Sql({TIMESTAMP, TIME}) long value, Bytes pattern) {
        return format.of(pattern).format(value);
    }

    @Scalar("to_timestamp")
    public static @Sql(TIMESTAMP) long fromSeconds(double seconds) {
        long whole = Casts.doubleToBigint(Math.floor(seconds));
        long micros = Calendar.micros(whole, MICROS_PER_SECOND) + Math.round((seconds - whole) * MICROS_PER_SECOND);
        return micros
                + ZoneId.systemDefault()
                                .getRules()
                                .getOffset(Instant.ofEpochSecond(whole))
                                .getTotalSeconds()
                        * MICROS_PER_SECOND;
    }

    @Scalar("to_date")
    public static @Sql(DATE) long dateFromMillis(long millis) {
        return Calendar.days(Calendar.micros(millis, 1000));
    }

    @Scalar("to_date")
    public static @Sql(DATE) long dateOf(@Sql(TIMESTAMP) long timestamp) {
        return Calendar.days(timestamp);
    }

    @Scalar("to_date")
    public static @Sql(DATE) long dateOf(Bytes text) {
        return TextCasts.toDate(text);
    }

    @Scalar("to_date")
    public static @Sql(DATE) long dateFromFractionalMillis(double millis) {
        return dateFromMillis(Casts.doubleToBigint(Math.floor(millis)));
    }

    @Scalar("to_timestamp")
    public static @Sql(TIMESTAMP) long timestampOf(Bytes text) {
        return TextCasts.isNumeric(text) == 1 ? fromSeconds(TextCasts.toDouble(text)) : TextCasts.toTimestamp(text);
    }

    @Scalar("to_time")
    public static @Sql(TIME) long timeFromMillis(long millis) {
        return Calendar.timeOfDay(Calendar.micros(millis, 1000));
    }

    @Scalar(value = "unix_timestamp", doc = "The seconds since 1970 of a time in the server's zone, or of now.")
    public static long unixTimestamp(@Sql(TIMESTAMP) long timestamp) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(timestamp, MICROS_PER_SECOND), 0, ZoneOffset.UTC)
                .atZone(ZoneId.systemDefault())
                .toEpochSecond();
    }

    @Scalar("unix_timestamp")
    public static long unixTimestamp(@Prepared Format format, Bytes text, Bytes pattern) {
        return Math.floorDiv(format.of(pattern).parse(text, DateTimeZone.getDefault()), MICROS_PER_SECOND);
    }

    @Scalar(value = "isdate", acceptsNulls = true, doc = "Whether the text can be cast to a date.")
    public static boolean isDate(Bytes text) {
        return !text.isNull() && TimeText.parseTimestamp(text.array(), text.start(), text.end()) != TimeText.INVALID;
    }
}
