package io.auger.sdk.text;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_HOUR;
import static io.auger.sdk.text.CivilDates.MICROS_PER_MINUTE;
import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;

/**
 * Parses ISO dates and times from the bytes {@code start} to {@code end - 1}, ignoring blanks around them. Nothing is
 * thrown or allocated: text that is not such a value gives {@link #INVALID}.
 */
public final class TimeText {
    public static final long INVALID = NumberText.INVALID;

    private static final int MICRO_DIGITS = 6;
    private static final int FULL_DATE_LENGTH = 10;

    private TimeText() {}

    /** The epoch day of {@code 2024-01-31}. Month and day may have one digit. */
    public static long parseDate(byte[] text, int start, int end) {
        if (end - start == FULL_DATE_LENGTH && text[start + 4] == '-' && text[start + 7] == '-') {
            long first = Words.get(text, start);
            long last = Words.get(text, start + 2);
            long digits = (first & 0xFFFFFFFFL) | ((first >>> 8) & (0xFFFFL << 32)) | (last & (0xFFFFL << 48));
            int packed = (int) Words.parseDigits(digits, Long.BYTES);
            int year = packed / 10_000;
            int month = packed / 100 % 100;
            int day = packed % 100;
            if (CivilDates.isValid(year, month, day)) {
                return CivilDates.epochDay(year, month, day);
            }
        }
        return parseLooseDate(text, start, end);
    }

    private static long parseLooseDate(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (end - start < 8 || text[start + 4] != '-') {
            return INVALID;
        }
        int monthEnd = text[start + 6] == '-' ? start + 6 : start + 7;
        int century = smallNumber(text, start, start + 2);
        int yearOfCentury = smallNumber(text, start + 2, start + 4);
        int year = century * 100 + yearOfCentury;
        int month = smallNumber(text, start + 5, monthEnd);
        int day = smallNumber(text, monthEnd + 1, end);
        if ((century | yearOfCentury) < 0 || text[monthEnd] != '-' || !CivilDates.isValid(year, month, day)) {
            return INVALID;
        }
        return CivilDates.epochDay(year, month, day);
    }

    /** The microseconds of {@code 07:05}, {@code 7:05:41} or {@code 07:05:41.125}. Finer digits are dropped. */
    public static long parseTime(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        int hourEnd = Ascii.skipDigits(text, start, end);
        if (hourEnd == end || text[hourEnd] != ':') {
            return INVALID;
        }
        int at = Ascii.skipDigits(text, hourEnd + 1, end);
        int hour = smallNumber(text, start, hourEnd);
        int minute = smallNumber(text, hourEnd + 1, at);
        int second = 0;
        long micros = 0;
        if (at < end && text[at] == ':') {
            int first = at + 1;
            at = Ascii.skipDigits(text, first, end);
            second = smallNumber(text, first, at);
            if (at + 1 < end && text[at] == '.') {
                first = at + 1;
                at = Ascii.skipDigits(text, first, end);
                int kept = Math.min(at - first, MICRO_DIGITS);
                micros = Ascii.digits(text, first, first + kept) * NumberText.powerOfTen(MICRO_DIGITS - kept);
            }
        }
        if (at != end || (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59) {
            return INVALID;
        }
        return hour * MICROS_PER_HOUR + minute * MICROS_PER_MINUTE + second * MICROS_PER_SECOND + micros;
    }

    /**
     * The microseconds since 1970 of a date, which a space or {@code T} and a time may follow. A time that ends in
     * {@code Z}, {@code UTC} or an offset is given in UTC.
     */
    public static long parseTimestamp(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        int dateEnd = Math.min(start + 8, end);
        while (dateEnd < end && text[dateEnd] != ' ' && text[dateEnd] != 'T') {
            dateEnd++;
        }
        long day = parseDate(text, start, dateEnd);
        if (day == INVALID || dateEnd == end) {
            return day == INVALID ? INVALID : day * MICROS_PER_DAY;
        }
        int timeEnd = dateEnd + 1;
        while (timeEnd < end && text[timeEnd] <= ':' && text[timeEnd] != '+' && text[timeEnd] != '-') {
            timeEnd++;
        }
        long time = parseTime(text, dateEnd + 1, timeEnd);
        long offset = timeEnd == end ? 0 : parseOffset(text, timeEnd, end);
        return time == INVALID || offset == INVALID ? INVALID : day * MICROS_PER_DAY + time - offset;
    }

    private static long parseOffset(byte[] text, int start, int end) {
        if (Ascii.isWord(text, start, end, "z") || Ascii.isWord(text, start, end, "utc")) {
            return 0;
        }
        int length = end - start;
        if ((text[start] != '+' && text[start] != '-')
                || !(length == 3 || length == 5 || (length == 6 && text[start + 3] == ':'))) {
            return INVALID;
        }
        int hours = smallNumber(text, start + 1, start + 3);
        int minutes = length == 3 ? 0 : smallNumber(text, end - 2, end);
        if ((hours | minutes) < 0 || hours > 18 || minutes > 59) {
            return INVALID;
        }
        long offset = hours * MICROS_PER_HOUR + minutes * MICROS_PER_MINUTE;
        return text[start] == '-' ? -offset : offset;
    }

    /** The value of one or two digits, or -1. */
    private static int smallNumber(byte[] text, int start, int end) {
        if (end - start == 2) {
            return Ascii.isDigit(text[start]) && Ascii.isDigit(text[start + 1])
                    ? (text[start] - '0') * 10 + text[start + 1] - '0'
                    : -1;
        }
        return end - start == 1 && Ascii.isDigit(text[start]) ? text[start] - '0' : -1;
    }
}
