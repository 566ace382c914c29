package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_HOUR;
import static io.auger.sdk.text.CivilDates.MICROS_PER_MINUTE;
import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.sdk.AugerException;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.type.Kind;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** DATE_PART and EXTRACT. */
public final class TimeParts {
    private TimeParts() {}

    private enum Field {
        MILLENNIUM,
        CENTURY,
        DECADE,
        YEAR,
        QUARTER,
        MONTH,
        ISOYEAR,
        WEEK,
        DOW,
        DAYOFWEEK,
        ISODOW,
        DOY,
        DAYOFYEAR,
        DAY,
        HOUR,
        MINUTE,
        MILLISECOND,
        MICROSECOND,
        SECOND,
        EPOCH
    }

    /** Which part is wanted, and of what. */
    public static final class Part {
        private final Field field;
        private final Kind kind;

        public Part(Call call) {
            field = Field.valueOf(Unit.variant(call));
            kind = call.argumentType(0).kind();
            boolean isCalendarOnly = field.compareTo(Field.MONTH) > 0 && field.compareTo(Field.DAY) < 0;
            if ((kind == TIME && field.compareTo(Field.HOUR) < 0) || (isInterval() && isCalendarOnly)) {
                throw new AugerException("A value of type " + call.argumentType(0) + " has no " + field);
            }
        }

        private boolean isInterval() {
            return kind == INTERVAL_DAY || kind == INTERVAL_YEAR;
        }

        private long days(long value) {
            return kind == DATE ? value : Calendar.days(value);
        }

        private long timeOfDay(long value) {
            return kind == TIMESTAMP
                    ? Calendar.timeOfDay(value)
                    : kind == DATE || kind == INTERVAL_YEAR ? 0 : value % MICROS_PER_DAY;
        }

        private long months(long interval) {
            return kind == INTERVAL_YEAR ? interval : 0;
        }
    }

    @Scalar(
            value = "date_part$year",
            doc = "A part of a date, time or interval, as EXTRACT gives it: millennium, century, decade, year, isoyear,"
                    + " quarter, month, week (ISO), day, dow (Monday is 1 and Sunday 7), doy, hour, minute, second,"
                    + " millisecond, microsecond or epoch.")
    public static long year(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        return part.isInterval() ? part.months(value) / 12 : CivilDates.year(part.days(value));
    }

    @Scalar("date_part$month")
    public static long month(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        return part.isInterval() ? part.months(value) % 12 : CivilDates.month(part.days(value));
    }

    @Scalar("date_part$day")
    public static long day(@Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        if (part.isInterval()) {
            return part.kind == INTERVAL_DAY ? value / MICROS_PER_DAY : 0;
        }
        return CivilDates.day(part.days(value));
    }

    @Scalar("date_part$hour")
    public static long hour(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        return part.timeOfDay(value) / MICROS_PER_HOUR;
    }

    @Scalar("date_part$minute")
    public static long minute(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        return part.timeOfDay(value) / MICROS_PER_MINUTE % 60;
    }

    @Scalar("date_part$second")
    public static double second(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        return part.timeOfDay(value) % MICROS_PER_MINUTE / (double) MICROS_PER_SECOND;
    }

    @Scalar("date_part$epoch")
    public static double epoch(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        double secondsPerDay = 86_400;
        return switch (part.kind) {
            case DATE -> value * secondsPerDay;
            case INTERVAL_YEAR -> (year(part, value) * 365.25 + month(part, value) * 30.0) * secondsPerDay;
            default -> value / (double) MICROS_PER_SECOND;
        };
    }

    @Scalar({
        "date_part$millennium",
        "date_part$century",
        "date_part$decade",
        "date_part$isoyear",
        "date_part$quarter",
        "date_part$week",
        "date_part$dow",
        "date_part$dayofweek",
        "date_part$isodow",
        "date_part$doy",
        "date_part$dayofyear",
        "date_part$millisecond",
        "date_part$microsecond"
    })
    public static long other(
            @Prepared Part part, @Sql({TIMESTAMP, DATE, TIME, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
        long days = part.days(value);
        return switch (part.field) {
            case MILLENNIUM -> ordinal(part, value, 1000);
            case CENTURY -> ordinal(part, value, 100);
            case DECADE -> year(part, value) / 10;
            case QUARTER -> part.isInterval() ? month(part, value) / 3 + 1 : (month(part, value) + 2) / 3;
            case ISOYEAR -> LocalDate.ofEpochDay(days).get(IsoFields.WEEK_BASED_YEAR);
            case WEEK -> LocalDate.ofEpochDay(days).get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            case DOW, DAYOFWEEK, ISODOW -> CivilDates.dayOfWeek(days);
            case DOY, DAYOFYEAR -> days - CivilDates.epochDay(CivilDates.year(days), 1, 1) + 1;
            case MILLISECOND -> part.timeOfDay(value) % MICROS_PER_MINUTE / 1000;
            default -> part.timeOfDay(value) % MICROS_PER_MINUTE;
        };
    }

    /** Centuries and millennia of the calendar count from 1, and start in a year that ends in 1. */
    private static long ordinal(Part part, long value, int years) {
        return part.isInterval() ? year(part, value) / years : Math.floorDiv(year(part, value) - 1, years) + 1;
    }
}
