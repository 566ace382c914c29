package io.auger.plugin.text.spelling;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_HOUR;
import static io.auger.sdk.text.TimeText.INVALID;

import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.TimeText;
import java.util.Arrays;

/** Reads dates in three parts, and times of day. Cells come without blanks around them. */
final class LocalDates {
    private static final int ISO_DATE_LENGTH = 10;
    private static final int MICRO_DIGITS = 6;
    private static final String[] MONTHS =
            "january february march april may june july august september october november december".split(" ");
    private static final String[] SHORT_MONTHS =
            Arrays.stream(MONTHS).map(month -> month.substring(0, 3)).toArray(String[]::new);

    private final int[] starts = new int[3];
    private final int[] ends = new int[3];
    private boolean hasTime;

    /** Whether the last date that was read had a time of day. */
    boolean hasTime() {
        return hasTime;
    }

    /** The microseconds since 1970, or INVALID. Any date with a short year gives 0. */
    long parseDate(byte[] text, int start, int end, Spelling spelling) {
        hasTime = end - start > ISO_DATE_LENGTH;
        long iso = hasTime ? TimeText.parseTimestamp(text, start, end) : TimeText.parseDate(text, start, end);
        if (iso != INVALID) {
            return hasTime ? unlessRounded(iso, text, start, end) : iso * MICROS_PER_DAY;
        }
        if (!findParts(text, start, end)) {
            return INVALID;
        }
        long day = epochDay(text, spelling);
        int rest = ends[2] + (text[ends[2]] == ',' ? 1 : 0);
        hasTime = ends[2] < end;
        if (day == INVALID || (hasTime && (rest >= end || text[rest] != ' '))) {
            return INVALID;
        }
        long time = hasTime ? parseClock(text, rest + 1, end) : 0;
        return time == INVALID ? INVALID : day * MICROS_PER_DAY + time;
    }

    /** A time alone needs seconds, AM or PM, since {@code 2:10} may be a score or a duration. */
    static long parseTime(byte[] text, int start, int end) {
        int colon = Ascii.skipDigits(text, start, end);
        int minutesEnd = Ascii.skipDigits(text, colon + 1, end);
        return minutesEnd >= end || minutesEnd != colon + 3 ? INVALID : parseClock(text, start, end);
    }

    private static long parseClock(byte[] text, int start, int end) {
        boolean isAfternoon = end - start > 2 && Ascii.isWord(text, end - 2, end, "pm");
        if (!isAfternoon && !(end - start > 2 && Ascii.isWord(text, end - 2, end, "am"))) {
            return unlessRounded(TimeText.parseTime(text, start, end), text, start, end);
        }
        long time = unlessRounded(TimeText.parseTime(text, start, end - 2), text, start, end);
        if (time < MICROS_PER_HOUR || time >= 13 * MICROS_PER_HOUR) {
            return INVALID;
        }
        return time % (12 * MICROS_PER_HOUR) + (isAfternoon ? 12 * MICROS_PER_HOUR : 0);
    }

    /** A cell that is finer than microseconds stays text, which keeps its digits. */
    private static long unlessRounded(long micros, byte[] text, int start, int end) {
        int digits = 0;
        for (int at = start; at < end; at++) {
            digits = Ascii.isDigit(text[at]) ? digits + 1 : 0;
            if (digits > MICRO_DIGITS && text[at] != '0') {
                return INVALID;
            }
        }
        return micros;
    }

    private boolean findParts(byte[] text, int start, int end) {
        int at = start;
        for (int part = 0; part < 3; part++) {
            while (part > 0 && at < end && at < ends[part - 1] + 2 && "-/., ".indexOf(text[at]) >= 0) {
                at++;
            }
            starts[part] = at;
            at = Ascii.skipDigits(text, at, end);
            boolean isName = at == starts[part];
            while (isName && at < end && text[at] >= 'A') {
                at++;
            }
            ends[part] = at;
            if (at == starts[part]) {
                return false;
            }
        }
        return true;
    }

    private long epochDay(byte[] text, Spelling spelling) {
        int firstName = namedMonth(text, 0);
        int secondName = namedMonth(text, 1);
        int mark = text[ends[0]];
        boolean isEvenlyMarked = starts[1] == ends[0] + 1
                && starts[2] == ends[1] + 1
                && text[ends[1]] == mark
                && (mark == '/' || mark == '-' || mark == '.');
        if (firstName == 0 && secondName == 0 && !isEvenlyMarked) {
            return INVALID;
        }
        int first = number(text, 0, 1, 2);
        int second = secondName > 0 ? secondName : number(text, 1, 1, 2);
        int year = number(text, 2, 4, 4);
        if (number(text, 0, 4, 4) >= 0) {
            return epochDay(number(text, 0, 4, 4), second, number(text, 2, 1, 2));
        }
        if (spelling == Spelling.SHORT_YEAR && number(text, 2, 2, 2) >= 0) {
            boolean isVersion = mark == '.' && ends[2] - starts[0] < "31.12.24".length();
            return !isVersion && CivilDates.isValid(2000, Math.min(first, second), Math.max(first, second))
                    ? 0
                    : INVALID;
        }
        if (firstName > 0) {
            return epochDay(year, firstName, number(text, 1, 1, 2));
        }
        if (secondName > 0 || spelling == Spelling.DAY_FIRST) {
            return epochDay(year, second, first);
        }
        // Nobody who writes dates with points puts the month first.
        return spelling == Spelling.MONTH_FIRST && mark != '.' ? epochDay(year, first, second) : INVALID;
    }

    private static long epochDay(int year, int month, int day) {
        return year >= 1000 && CivilDates.isValid(year, month, day) ? CivilDates.epochDay(year, month, day) : INVALID;
    }

    /** A part's value if it has so many digits, or -1. */
    private int number(byte[] text, int part, int leastDigits, int mostDigits) {
        int length = ends[part] - starts[part];
        return Ascii.isDigit(text[starts[part]]) && length >= leastDigits && length <= mostDigits
                ? Ascii.digits(text, starts[part], ends[part])
                : -1;
    }

    /** The month that a part names in English, or 0. */
    private int namedMonth(byte[] text, int part) {
        if (Ascii.isDigit(text[starts[part]])) {
            return 0;
        }
        for (int month = 0; month < MONTHS.length; month++) {
            if (Ascii.isWord(text, starts[part], ends[part], SHORT_MONTHS[month])
                    || Ascii.isWord(text, starts[part], ends[part], MONTHS[month])) {
                return month + 1;
            }
        }
        return Ascii.isWord(text, starts[part], ends[part], "sept") ? 9 : 0;
    }
}
