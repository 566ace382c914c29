package io.auger.plugin.file.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads text as the type that was declared for it. Text that is no such value, or would be rounded, is an error. */
final class TextConverter implements ColumnConverter {
    private final Type type;
    private final boolean isRequired;
    private final byte @Nullable [] fallback;
    private final byte @Nullable [] blankAs;
    private final @Nullable DateTimeFormatter format;
    private final FlatColumn out;

    TextConverter(DeclaredColumn column) {
        type = column.type();
        isRequired = column.isRequired();
        fallback = bytes(column.properties().get(DeclaredColumn.DEFAULT));
        String blank = column.properties().get(DeclaredColumn.BLANK_AS);
        blankAs = "null".equalsIgnoreCase(blank) || "skip".equalsIgnoreCase(blank) ? new byte[0] : bytes(blank);
        String pattern = column.properties().get(DeclaredColumn.FORMAT);
        boolean isTemporal = type.is(Kind.DATE) || type.is(Kind.TIME) || type.is(Kind.TIMESTAMP);
        format = pattern != null && isTemporal ? formatter(pattern) : null;
        out = FlatColumn.of(type);
    }

    @Override
    public Column convert(Column source) {
        BytesColumn in = (BytesColumn) source.flat();
        boolean keepsBlanks = out instanceof BytesColumn && blankAs == null;
        out.clear();
        for (int row = 0; row < in.size(); row++) {
            int start = in.starts()[row];
            int end = start + in.lengths()[row];
            if (in.isNull(row)) {
                appendMissing();
            } else if (keepsBlanks || Ascii.trimStart(in.data(), start, end) < end) {
                append(in.data(), start, end);
            } else if (blankAs != null && blankAs.length > 0) {
                append(blankAs, 0, blankAs.length);
            } else {
                appendMissing();
            }
        }
        return out;
    }

    private void appendMissing() {
        if (!isRequired) {
            out.appendNull();
        } else if (fallback != null) {
            append(fallback, 0, fallback.length);
        } else if (out instanceof BytesColumn text) {
            text.endValue();
        } else {
            throw new AugerException("A value is missing, but the schema says NOT NULL and gives no DEFAULT");
        }
    }

    private void append(byte[] text, int start, int end) {
        boolean isValid;
        try {
            isValid = tryAppend(text, start, end);
        } catch (DateTimeException | ArithmeticException e) {
            isValid = false;
        }
        if (!isValid) {
            throw new AugerException("'" + new String(text, start, Math.min(end - start, 200), UTF_8)
                    + "' is not a value of the declared type " + type);
        }
    }

    private boolean tryAppend(byte[] text, int start, int end) {
        if (out instanceof BytesColumn bytes) {
            bytes.append(text, start, end - start);
            return true;
        }
        if (out instanceof DoubleColumn doubles) {
            double value = type.is(Kind.FLOAT)
                    ? NumberText.parseFloat(text, start, end)
                    : NumberText.parseDouble(text, start, end);
            doubles.append(value);
            return !Double.isNaN(value) || NumberText.isDouble(text, start, end);
        }
        LongColumn longs = (LongColumn) out;
        if (type.kind().isNumber()) {
            int row = longs.size();
            return NumberText.appendDecimal(text, start, end, type.asDecimal(), false, longs)
                    && (type.is(Kind.DECIMAL)
                            || (longs.fitsLong(row)
                                    && (type.is(Kind.BIGINT) || longs.get(row) == (int) longs.get(row))));
        }
        long value = parse(text, start, end);
        longs.append(value);
        return value != NumberText.INVALID;
    }

    private long parse(byte[] text, int start, int end) {
        if (format != null) {
            return temporal(format.parse(string(text, start, end)));
        }
        return switch (type.kind()) {
            case BOOLEAN -> NumberText.parseBoolean(text, start, end);
            case DATE -> TimeText.parseDate(text, start, end);
            case TIME -> TimeText.parseTime(text, start, end);
            case TIMESTAMP -> TimeText.parseTimestamp(text, start, end);
            case INTERVAL_YEAR -> {
                Period period = Period.parse(string(text, start, end));
                yield period.withYears(0).withMonths(0).isZero() ? period.toTotalMonths() : NumberText.INVALID;
            }
            case INTERVAL_DAY -> TimeUnit.MICROSECONDS.convert(Duration.parse(string(text, start, end)));
            default -> NumberText.INVALID;
        };
    }

    private long temporal(TemporalAccessor parsed) {
        if (type.is(Kind.TIME)) {
            return parsed.getLong(ChronoField.MICRO_OF_DAY);
        }
        long day = parsed.getLong(ChronoField.EPOCH_DAY);
        if (type.is(Kind.DATE)) {
            return day;
        }
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        boolean hasTime = parsed.isSupported(ChronoField.MICRO_OF_DAY);
        if (!hasTime
                && (parsed.isSupported(ChronoField.HOUR_OF_AMPM) || parsed.isSupported(ChronoField.MINUTE_OF_HOUR))) {
            return NumberText.INVALID;
        }
        return Math.multiplyExact(day, CivilDates.MICROS_PER_DAY)
                + (hasTime ? parsed.getLong(ChronoField.MICRO_OF_DAY) : 0)
                - (offset == null ? 0 : offset.getTotalSeconds() * CivilDates.MICROS_PER_SECOND);
    }

    private static DateTimeFormatter formatter(String pattern) {
        try {
            return new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    // Outside quotes, Joda's year of the era is Java's plain year, and ZZ its offset with a colon.
                    .appendPattern(Pattern.compile("'[^']*'|[yY]|ZZ")
                            .matcher(pattern)
                            .replaceAll(match -> switch (match.group()) {
                                case "y", "Y" -> "u";
                                case "ZZ" -> "XXX";
                                default -> Matcher.quoteReplacement(match.group());
                            }))
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException e) {
            throw new AugerException("The FORMAT '" + pattern + "' is not valid: " + e.getMessage(), e);
        }
    }

    private static String string(byte[] text, int start, int end) {
        return new String(text, start, end - start, UTF_8).strip();
    }

    private static byte @Nullable [] bytes(@Nullable String text) {
        return text == null ? null : text.getBytes(UTF_8);
    }
}
