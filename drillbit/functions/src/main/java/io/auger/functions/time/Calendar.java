package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;

import io.auger.sdk.AugerException;
import io.auger.sdk.text.CivilDates;

/** Steps on the calendar that refuse to leave the range of a TIMESTAMP. */
public final class Calendar {
    private static final long MAX_DAYS = Long.MAX_VALUE / MICROS_PER_DAY - 1;
    private static final long MAX_MONTHS = MAX_DAYS / 15;

    private Calendar() {}

    public static long days(long timestamp) {
        return Math.floorDiv(timestamp, MICROS_PER_DAY);
    }

    public static long timeOfDay(long timestamp) {
        return Math.floorMod(timestamp, MICROS_PER_DAY);
    }

    public static long midnight(long days) {
        return checked(days) * MICROS_PER_DAY;
    }

    /** So many units, in microseconds. */
    public static long micros(long count, long unit) {
        long micros = count * unit;
        if (Math.multiplyHigh(count, unit) != micros >> 63) {
            throw outOfRange(count + " units of time");
        }
        return micros;
    }

    static long plusDays(long date, long days) {
        return checked(date + checked(days));
    }

    static long plusMonths(long timestamp, long months) {
        if (months > MAX_MONTHS || months < -MAX_MONTHS) {
            throw outOfRange(months + " months");
        }
        return midnight(CivilDates.plusMonths(days(timestamp), months)) + timeOfDay(timestamp);
    }

    /** A month is whole once the day of the month and the time come round again. */
    static long monthsBetween(long from, long to) {
        long months = monthNumber(days(to)) - monthNumber(days(from));
        long rest = (CivilDates.day(days(to)) - CivilDates.day(days(from))) * MICROS_PER_DAY
                + timeOfDay(to)
                - timeOfDay(from);
        return months > 0 && rest < 0 ? months - 1 : months < 0 && rest > 0 ? months + 1 : months;
    }

    private static long monthNumber(long days) {
        return CivilDates.year(days) * 12L + CivilDates.month(days);
    }

    private static long checked(long days) {
        if (days > MAX_DAYS || days < -MAX_DAYS) {
            throw outOfRange(days + " days");
        }
        return days;
    }

    private static AugerException outOfRange(String amount) {
        return new AugerException(
                "Overflow: " + amount + " is beyond the range of dates, about 292,000 years either side of 1970");
    }
}
