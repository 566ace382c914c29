package io.auger.functions.cast;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.BOOLEAN;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.FLOAT;
import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.text.Utf8;
import io.auger.functions.time.Calendar;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import java.math.BigDecimal;

/** The casts to types that have no parts. */
final class ScalarConverters {
    private ScalarConverters() {}

    static Converter of(Type from, Type to) {
        if (to.is(JSON)) {
            return (in, row, out) -> {
                ValueText.writeJson(from, in, row, (BytesColumn) out);
                ((BytesColumn) out).endValue();
            };
        }
        if (to.is(VARCHAR) || to.is(VARBINARY)) {
            return (in, row, out) -> appendText(from, in, row, to.precision(), (BytesColumn) out);
        }
        if (from.kind().layout() == Kind.Layout.BYTES) {
            return fromText(from, to);
        }
        if ((from.kind().isNumber() || from.is(BOOLEAN)) && (to.kind().isNumber() || to.is(BOOLEAN))) {
            return (in, row, out) -> appendNumber(from, in, row, to, out);
        }
        // Integers count milliseconds, as in Drill.
        long fromUnit = micros(from);
        long toUnit = micros(to);
        if (fromUnit == 0
                || toUnit == 0
                || to.is(INT)
                || (from.is(TIME) && !to.is(BIGINT))
                || (from.is(DATE) && to.is(TIME))) {
            throw impossible(from, to);
        }
        return (in, row, out) -> {
            long micros = Calendar.micros(((LongColumn) in).get(row), fromUnit);
            ((LongColumn) out).append(to.is(TIME) ? Calendar.timeOfDay(micros) : Math.floorDiv(micros, toUnit));
        };
    }

    static AugerException impossible(Type from, Type to) {
        return new AugerException("Cannot cast " + from + " to " + to);
    }

    private static long micros(Type type) {
        return switch (type.kind()) {
            case DATE -> MICROS_PER_DAY;
            case INT, BIGINT -> 1000;
            case TIME, TIMESTAMP -> 1;
            default -> 0;
        };
    }

    private static void appendText(Type from, FlatColumn in, int row, int maxLength, BytesColumn out) {
        int start = out.usedBytes();
        ValueText.writeText(from, in, row, out);
        int end = out.usedBytes();
        if (maxLength > 0 && end - start > maxLength) {
            out.unclaim(end - Utf8.skip(out.data(), start, end, maxLength));
        }
        out.endValue();
    }

    private static Converter fromText(Type from, Type to) {
        BytesColumn scratch = new BytesColumn();
        Bytes text = new Bytes();
        return (in, row, out) -> {
            scratch.clear();
            ValueText.writeText(from, in, row, scratch);
            text.set(scratch.data(), 0, scratch.usedBytes());
            switch (to.kind()) {
                case DOUBLE -> ((DoubleColumn) out).append(TextCasts.toDouble(text));
                case FLOAT -> ((DoubleColumn) out).append(TextCasts.toFloat(text));
                case DECIMAL -> TextCasts.appendDecimal(text, to, (LongColumn) out);
                default -> ((LongColumn) out).append(parseLong(text, to));
            }
        };
    }

    private static long parseLong(Bytes text, Type to) {
        return switch (to.kind()) {
            case BOOLEAN -> TextCasts.toBoolean(text) ? 1 : 0;
            case INT -> TextCasts.toInt(text);
            case BIGINT -> TextCasts.toBigint(text);
            case DATE -> TextCasts.toDate(text);
            case TIME -> TextCasts.toTime(text);
            case TIMESTAMP -> TextCasts.toTimestamp(text);
            case INTERVAL_DAY, INTERVAL_YEAR -> TextCasts.toInterval(text, to);
            default -> throw TextCasts.invalid(text, to);
        };
    }

    private static void appendNumber(Type from, FlatColumn in, int row, Type to, FlatColumn out) {
        if (in instanceof DoubleColumn doubles && out instanceof DoubleColumn result) {
            result.append(to.is(FLOAT) ? Casts.doubleToFloat(doubles.get(row)) : doubles.get(row));
            return;
        }
        BigDecimal value = in instanceof LongColumn longs
                ? longs.decimal(row, from.scale())
                : printed(from, ((DoubleColumn) in).get(row), to);
        switch (to.kind()) {
            case DOUBLE -> ((DoubleColumn) out).append(value.doubleValue());
            case FLOAT -> ((DoubleColumn) out).append(value.floatValue());
            case DECIMAL -> ((LongColumn) out).append(Casts.fit(value, to).unscaledValue());
            case BOOLEAN -> ((LongColumn) out).append(Math.abs(value.signum()));
            default -> ((LongColumn) out).append(Casts.whole(value, to));
        }
    }

    /** A FLOAT's fraction is taken as it is printed, without the digits that widening it adds. */
    private static BigDecimal printed(Type from, double value, Type to) {
        BigDecimal wide = Casts.exact(value, to);
        return from.is(FLOAT) && value != Math.rint(value) ? new BigDecimal(Float.toString((float) value)) : wide;
    }
}
