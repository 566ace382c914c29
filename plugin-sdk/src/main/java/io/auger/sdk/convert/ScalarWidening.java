package io.auger.sdk.convert;

import io.auger.sdk.AugerException;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.ObjIntConsumer;

/** The widenings that end in a scalar or in JSON. */
final class ScalarWidening {
    /** A double keeps any decimal of up to 15 digits. */
    private static final long EXACT_DECIMALS = 1_000_000_000_000_000L;

    private static final int LONG_DIGITS = 18;

    private ScalarWidening() {}

    static ColumnConverter of(Type from, Type to) {
        Kind kind = from.kind();
        boolean isExact = kind.isInteger() || kind == Kind.DECIMAL;
        if ((kind == to.kind() && kind != Kind.DECIMAL)
                || (kind == Kind.INT && to.is(Kind.BIGINT))
                || (kind == Kind.FLOAT && to.is(Kind.DOUBLE))) {
            return ColumnConverter.IDENTITY;
        }
        if (to.is(Kind.VARCHAR) || to.is(Kind.JSON)) {
            return toText(from, to);
        }
        if (isExact && to.is(Kind.DECIMAL) && to.scale() >= from.scale()) {
            return toDecimal(from.asDecimal(), to);
        }
        if (isExact && to.is(Kind.DOUBLE)) {
            DoubleColumn out = new DoubleColumn();
            return eachRow(out, (in, row) -> out.append(toDouble((LongColumn) in, row, from.scale())));
        }
        if (kind == Kind.DATE && to.is(Kind.TIMESTAMP)) {
            LongColumn out = new LongColumn();
            return eachRow(out, (in, row) -> {
                long day = ((LongColumn) in).get(row);
                if (Math.abs(day) > Long.MAX_VALUE / CivilDates.MICROS_PER_DAY) {
                    throw doesNotFit(ValueText.text(from, in, row), to);
                }
                out.append(day * CivilDates.MICROS_PER_DAY);
            });
        }
        throw new SchemaSurprise("Values of type " + from + " cannot be read as " + to);
    }

    private static ColumnConverter toText(Type from, Type to) {
        BytesColumn out = new BytesColumn();
        return eachRow(out, (in, row) -> {
            if (to.is(Kind.JSON)) {
                ValueText.writeJson(from, in, row, out);
            } else {
                ValueText.writeText(from, in, row, out);
            }
            out.endValue();
        });
    }

    private static ColumnConverter toDecimal(Type from, Type to) {
        int shift = to.scale() - from.scale();
        boolean alwaysFits = from.precision() + shift <= to.precision();
        if (shift == 0 && alwaysFits) {
            return ColumnConverter.IDENTITY;
        }
        int smallDigits = Math.min(LONG_DIGITS, to.precision()) - shift;
        long small = smallDigits < 0 ? 0 : NumberText.powerOfTen(smallDigits);
        LongColumn out = new LongColumn();
        return eachRow(out, (source, row) -> {
            LongColumn in = (LongColumn) source;
            long unscaled = in.get(row);
            if (in.fitsLong(row) && unscaled > -small && unscaled < small) {
                out.append(unscaled * NumberText.powerOfTen(shift));
                return;
            }
            BigDecimal value = in.decimal(row, from.scale());
            BigDecimal scaled = value.setScale(to.scale());
            if (scaled.precision() > to.precision()) {
                throw doesNotFit(value.toPlainString(), to);
            }
            out.append(scaled.unscaledValue());
        });
    }

    private static double toDouble(LongColumn in, int row, int scale) {
        long unscaled = in.get(row);
        if (in.fitsLong(row) && unscaled > -EXACT_DECIMALS && unscaled < EXACT_DECIMALS && scale <= LONG_DIGITS) {
            return (double) unscaled / NumberText.powerOfTen(scale);
        }
        BigDecimal value = in.decimal(row, scale);
        double nearest = Double.parseDouble(value.toString());
        MathContext digits = new MathContext(value.stripTrailingZeros().precision());
        if (new BigDecimal(nearest).round(digits).compareTo(value) != 0) {
            throw doesNotFit(value.toPlainString(), Type.DOUBLE);
        }
        return nearest;
    }

    private static AugerException doesNotFit(String value, Type type) {
        return new AugerException("The value " + value + " does not fit " + type
                + ", the type that this column has across the table's files");
    }

    private static ColumnConverter eachRow(FlatColumn out, ObjIntConsumer<FlatColumn> append) {
        return source -> {
            FlatColumn in = source.flat();
            out.clear();
            for (int row = 0; row < in.size(); row++) {
                if (in.isNull(row)) {
                    out.appendNull();
                } else {
                    append.accept(in, row);
                }
            }
            return out;
        };
    }
}
