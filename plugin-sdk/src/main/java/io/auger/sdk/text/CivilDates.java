package io.auger.sdk.text;

/** The proleptic Gregorian calendar on plain numbers. */
public final class CivilDates {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
    public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
    public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

    // Years are counted from March here, which puts each leap day last.
    private static final int DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468;
    private static final int DAYS_PER_400_YEARS = 146_097;
    private static final int DAYS_PER_4_YEARS = 1461;
    // Two bits for each month of a common year.
    private static final int DAYS_PAST_28 = 0b11_10_11_10_11_11_10_11_10_11_00_11_00;

    private CivilDates() {}

    /** The days since 1970 of a valid date. */
    public static long epochDay(int year, int month, int day) {
        int isEarly = (month - 3) >>> 31;
        long marchYear = (long) year - isEarly;
        int marchMonth = month - 3 + 12 * isEarly;
        long century = Math.floorDiv(marchYear, 100);
        long leapDays = (marchYear >> 2) - century + (century >> 2);
        return marchYear * 365 + leapDays + daysBefore(marchMonth) + day - 1 - DAYS_FROM_MARCH_OF_YEAR_0_TO_1970;
    }

    public static int year(long epochDay) {
        return (int) (fields(epochDay) >> 9);
    }

    /** From 1 to 12. */
    public static int month(long epochDay) {
        return (int) (fields(epochDay) >> 5) & 15;
    }

    /** From 1 to 31. */
    public static int day(long epochDay) {
        return (int) fields(epochDay) & 31;
    }

    /** From 1 for Monday to 7 for Sunday. */
    public static int dayOfWeek(long epochDay) {
        return Math.floorMod(epochDay + 3, 7) + 1;
    }

    public static boolean isLeapYear(int year) {
        return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int lengthOfMonth(int year, int month) {
        int days = 28 + ((DAYS_PAST_28 >> (2 * month)) & 3);
        return isLeapYear(year) ? days + ((0b100 >> month) & 1) : days;
    }

    public static boolean isValid(int year, int month, int day) {
        return month >= 1 && month <= 12 && day >= 1 && day <= lengthOfMonth(year, month);
    }

    /** The same day of another month, or that month's last day if it is shorter. */
    public static long plusMonths(long epochDay, long months) {
        long total = Math.addExact(year(epochDay) * 12L + month(epochDay) - 1, months);
        int year = Math.toIntExact(Math.floorDiv(total, 12));
        int month = Math.floorMod(total, 12) + 1;
        return epochDay(year, month, Math.min(day(epochDay), lengthOfMonth(year, month)));
    }

    /** The year, then four bits of month and five of day. */
    private static long fields(long epochDay) {
        long quarterDays = 4 * (epochDay + DAYS_FROM_MARCH_OF_YEAR_0_TO_1970) + 3;
        long century = Math.floorDiv(quarterDays, DAYS_PER_400_YEARS);
        int inCentury = (int) (quarterDays - century * DAYS_PER_400_YEARS) | 3;
        int dayOfYear = inCentury % DAYS_PER_4_YEARS / 4;
        int marchMonth = (5 * dayOfYear + 2) / 153;
        long year = century * 100 + inCentury / DAYS_PER_4_YEARS + (marchMonth >= 10 ? 1 : 0);
        long month = marchMonth >= 10 ? marchMonth - 9 : marchMonth + 3;
        return (year << 9) | (month << 5) | (dayOfYear - daysBefore(marchMonth) + 1);
    }

    private static int daysBefore(int marchMonth) {
        return (153 * marchMonth + 2) / 5;
    }
}
