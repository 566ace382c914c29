package io.auger.functions.time;

import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;

import io.auger.functions.Quoted;
import io.auger.functions.math.Decimals;
import io.auger.sdk.AugerException;
import io.auger.sdk.text.Ascii;
import io.auger.udf.Bytes;
import java.util.Locale;
import java.util.regex.Pattern;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.DateTimeFormatterBuilder;
import org.joda.time.format.DateTimeParser;
import org.joda.time.format.DateTimeParserBucket;
import org.jspecify.annotations.Nullable;

/** A Joda pattern. Joda stops at milliseconds, so a fraction of four or more digits is handled here. */
final class TimePattern {
    private static final Pattern QUOTED_OR_FINE = Pattern.compile("'[^']*'|S{4,}");
    private static final int MICRO_DIGITS = 6;

    private final String shown;
    private final @Nullable DateTimeFormatter head;
    private final @Nullable DateTimeFormatter tail;
    private final int fineDigits;
    private final DateTimeFormatter parser;
    private long parsedMicros;

    /** @param shown the pattern as the user wrote it */
    TimePattern(String pattern, String shown) {
        this.shown = shown;
        var fine = QUOTED_OR_FINE
                .matcher(pattern)
                .results()
                .filter(match -> match.group().startsWith("S"))
                .findFirst();
        fineDigits = fine.map(match -> match.end() - match.start()).orElse(0);
        int cut = fine.map(match -> match.start()).orElse(pattern.length());
        head = compile(pattern.substring(0, cut));
        tail = compile(pattern.substring(cut + fineDigits));
        DateTimeFormatterBuilder whole = new DateTimeFormatterBuilder();
        if (head != null) {
            whole.append(head.getParser());
        }
        whole.append(new FractionParser());
        if (tail != null) {
            whole.append(tail.getParser());
        }
        parser = whole.toFormatter().withLocale(Locale.US).withZoneUTC();
    }

    private @Nullable DateTimeFormatter compile(String part) {
        try {
            return part.isEmpty()
                    ? null
                    : DateTimeFormat.forPattern(part).withLocale(Locale.US).withZoneUTC();
        } catch (IllegalArgumentException e) {
            throw new AugerException(
                    "'" + shown + "' is not a date pattern such as 'yyyy-MM-dd HH:mm:ss'. " + e.getMessage());
        }
    }

    String format(long timestamp) {
        long millis = Math.floorDiv(timestamp, 1000);
        String fraction = "";
        if (fineDigits > 0) {
            String digits = Long.toString(MICROS_PER_SECOND + Math.floorMod(timestamp, MICROS_PER_SECOND));
            fraction = (digits + "0".repeat(fineDigits)).substring(1, 1 + fineDigits);
        }
        return (head == null ? "" : head.print(millis)) + fraction + (tail == null ? "" : tail.print(millis));
    }

    /** The microseconds since 1970. Text that names no zone or offset is taken to be in the one given. */
    long parse(Bytes text, DateTimeZone zone) {
        parsedMicros = 0;
        try {
            return Calendar.micros(parser.withZone(zone).parseMillis(text.toString()), 1000) + parsedMicros;
        } catch (IllegalArgumentException e) {
            throw new AugerException(Quoted.text(text) + " is not a date or time of the pattern '" + shown + "'");
        }
    }

    private final class FractionParser implements DateTimeParser {
        @Override
        public int estimateParsedLength() {
            return fineDigits;
        }

        @Override
        public int parseInto(DateTimeParserBucket bucket, String text, int start) {
            int end = start;
            for (; end < Math.min(text.length(), start + fineDigits) && Ascii.isDigit(text.charAt(end)); end++) {
                parsedMicros += (text.charAt(end) - '0') * Decimals.factor(MICRO_DIGITS - 1 - (end - start));
            }
            return end == start && fineDigits > 0 ? ~start : end;
        }
    }
}
