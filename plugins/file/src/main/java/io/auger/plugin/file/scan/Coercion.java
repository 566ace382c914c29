package io.auger.plugin.file.scan;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.file.WriterClock;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;

/** Converts a file's values to declared types, which may be narrower, and undoes what its {@link WriterClock} did. */
final class Coercion {
    private static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

    /** More than the two calendars ever differ by in the years that SQL has. */
    private static final int CALENDAR_MARGIN_DAYS = 30;

    private final ZoneRules zone;
    private final boolean isJulian;

    Coercion(WriterClock clock, ZoneId unsaidZone) {
        String named = clock.zone();
        zone = (named == null ? ZoneOffset.UTC : named.isEmpty() ? unsaidZone : ZoneId.of(named, ZoneId.SHORT_IDS))
                .getRules();
        isJulian = clock.isJulianBefore1582();
    }

    /** Whether stored scalars compare with a constant as they will once they are converted. */
    boolean keepsValues(Type own, Type declared) {
        return own.scale() <= declared.scale() && !(own.is(Kind.TIMESTAMP) && movesTimestamps());
    }

    /** False if the filter might have a date that the file counts differently. */
    boolean keepsMeaningOf(RowFilter filter) {
        if (filter instanceof RowFilter.AllOf all) {
            return all.filters().stream().allMatch(this::keepsMeaningOf);
        }
        if (filter instanceof RowFilter.AnyOf any) {
            return any.filters().stream().allMatch(this::keepsMeaningOf);
        }
        List<Object> constants = filter instanceof RowFilter.In in
                ? in.values()
                : filter instanceof RowFilter.Compare compare ? List.of(compare.value()) : List.of();
        return !isJulian
                || constants.stream()
                        .noneMatch(
                                value -> value instanceof Long day && day < FIRST_GREGORIAN_DAY + CALENDAR_MARGIN_DAYS);
    }

    ColumnConverter of(Type from, Type to) {
        // The walk passes over equal types, so those that may need their clock undone are marked as unequal.
        return ColumnWidening.of(marked(from), to, this::scalar);
    }

    private Type marked(Type type) {
        if ((type.is(Kind.TIMESTAMP) && movesTimestamps()) || (type.is(Kind.DATE) && isJulian)) {
            return new Type(type.kind(), 1, 0, List.of());
        }
        return new Type(
                type.kind(),
                type.precision(),
                type.scale(),
                type.fields().stream()
                        .map(field -> new Field(field.name(), marked(field.type())))
                        .toList());
    }

    private boolean movesTimestamps() {
        return !zone.equals(ZoneOffset.UTC.getRules());
    }

    private ColumnConverter scalar(Type from, Type to) {
        if (from.precision() == 1 && (from.is(Kind.DATE) || from.is(Kind.TIMESTAMP))) {
            ColumnConverter undone = eachLong(from.is(Kind.DATE) ? Coercion::gregorian : this::wallClock);
            ColumnConverter then = scalar(Type.of(from.kind()), to);
            return source -> then.convert(undone.convert(source));
        }
        if (from.is(Kind.VARCHAR) && to.is(Kind.VARBINARY)) {
            return ColumnConverter.IDENTITY;
        }
        if (from.is(Kind.VARBINARY) && to.is(Kind.VARCHAR)) {
            return ColumnConverter.BYTES_AS_TEXT;
        }
        if (from.is(Kind.BIGINT) && to.is(Kind.INT)) {
            return eachLong(value -> {
                if (value != (int) value) {
                    throw doesNotFit(value, to);
                }
                return value;
            });
        }
        if (from.kind().isNumber() && (to.is(Kind.FLOAT) || (to.is(Kind.DOUBLE) && !from.is(Kind.FLOAT)))) {
            return eachNumber(
                    from, to, number -> to.is(Kind.FLOAT) ? (double) number.floatValue() : number.doubleValue());
        }
        if (from.is(Kind.DECIMAL) && to.is(Kind.DECIMAL) && to.scale() < from.scale()) {
            return eachNumber(from, to, number -> {
                BigDecimal rounded = ((BigDecimal) number).setScale(to.scale(), RoundingMode.HALF_UP);
                if (rounded.precision() > to.precision()) {
                    throw doesNotFit(number, to);
                }
                return rounded;
            });
        }
        if (!to.is(Kind.VARCHAR) && !Widening.merge(from, to).is(to.kind())) {
            return source -> {
                throw new AugerException("The table declares " + to + ", but the file has " + from);
            };
        }
        return ColumnWidening.of(from, to);
    }

    private long wallClock(long micros) {
        Instant instant = Instant.ofEpochSecond(Math.floorDiv(micros, 1_000_000));
        return micros + zone.getOffset(instant).getTotalSeconds() * 1_000_000L;
    }

    /** The day that has, in our calendar, the name that this one had in its time. */
    private static long gregorian(long day) {
        if (day >= FIRST_GREGORIAN_DAY) {
            return day;
        }
        GregorianCalendar named = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC));
        named.setTimeInMillis(TimeUnit.DAYS.toMillis(day));
        int year = named.get(Calendar.ERA) == GregorianCalendar.AD
                ? named.get(Calendar.YEAR)
                : 1 - named.get(Calendar.YEAR);
        return LocalDate.of(year, named.get(Calendar.MONTH) + 1, 1).toEpochDay() + named.get(Calendar.DAY_OF_MONTH) - 1;
    }

    private static AugerException doesNotFit(Number value, Type type) {
        return new AugerException("The value " + value + " does not fit " + type + ", which the table declares");
    }

    private static ColumnConverter eachLong(LongUnaryOperator change) {
        LongColumn out = new LongColumn();
        return source -> {
            out.clear();
            out.append(source, 0, source.size());
            long[] values = out.values();
            for (int row = 0; row < out.size(); row++) {
                values[row] = out.isNull(row) ? 0 : change.applyAsLong(values[row]);
            }
            return out;
        };
    }

    private static ColumnConverter eachNumber(Type from, Type to, Function<Number, Object> change) {
        FlatColumn out = FlatColumn.of(to);
        return source -> {
            FlatColumn in = source.flat();
            out.clear();
            for (int row = 0; row < in.size(); row++) {
                Values.append(
                        to, Values.get(from, in, row) instanceof Number number ? change.apply(number) : null, out);
            }
            return out;
        };
    }
}
