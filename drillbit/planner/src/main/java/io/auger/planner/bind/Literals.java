package io.auger.planner.bind;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.planner.typing.Conversions;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.sql.SqlIntervalLiteral;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlUnknownLiteral;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.util.BitString;

/** Gives literals their types and values. */
final class Literals {
    private static final List<TimeUnit> INTERVAL_FIELDS =
            List.of(TimeUnit.YEAR, TimeUnit.MONTH, TimeUnit.DAY, TimeUnit.HOUR, TimeUnit.MINUTE, TimeUnit.SECOND);

    private Literals() {}

    static Expression of(SqlLiteral literal, Conversions conversions) {
        Object value = literal.getValue();
        if (value == null) {
            return Literal.nullOf(literal.getTypeName() == SqlTypeName.BOOLEAN ? Type.BOOLEAN : Type.NULL);
        }
        if (literal instanceof SqlNumericLiteral number) {
            return number.isExact()
                    ? exact(number.getValueAs(BigDecimal.class))
                    : new Literal(
                            Type.DOUBLE, number.getValueAs(BigDecimal.class).doubleValue());
        }
        if (value instanceof SqlIntervalLiteral.IntervalValue interval) {
            Literal length = interval(interval.getIntervalLiteral(), interval.getIntervalQualifier());
            return new Literal(length.type(), (Long) requireNonNull(length.value()) * interval.getSign());
        }
        if (literal instanceof SqlUnknownLiteral tagged) {
            return parsed(tagged.getValue(), tagged.tag, conversions);
        }
        return switch (literal.getTypeName()) {
            case BOOLEAN -> Literal.of((Boolean) value);
            case CHAR -> Literal.of(literal.getValueAs(String.class));
            case BINARY ->
                new Literal(
                        Type.VARBINARY,
                        ByteBuffer.wrap(((BitString) value).getAsByteArray()).asReadOnlyBuffer());
            default -> parsed(value.toString(), literal.getTypeName().name(), conversions);
        };
    }

    private static Expression parsed(String text, String typeName, Conversions conversions) {
        Expression value = conversions.cast(Literal.of(text), TypeNames.named(typeName));
        if (!(value instanceof Literal)) {
            throw new AugerException("'" + text + "' is not a valid " + typeName);
        }
        return value;
    }

    private static Literal exact(BigDecimal number) {
        int bits = number.scale() > 0 ? Long.SIZE : number.toBigInteger().bitLength();
        if (bits < Long.SIZE) {
            return new Literal(bits < Integer.SIZE ? Type.INT : Type.BIGINT, number.longValue());
        }
        int precision = Math.max(number.precision(), number.scale());
        return precision > Type.MAX_PRECISION
                ? new Literal(Type.DOUBLE, number.doubleValue())
                : new Literal(Type.decimal(precision, number.scale()), number);
    }

    /** The text has a number for each field from the qualifier's first to its last, such as {@code 2 03:04}. */
    static Literal interval(String text, SqlIntervalQualifier qualifier) {
        TimeUnit first = qualifier.getStartUnit();
        List<TimeUnit> units = qualifier.getEndUnit() == null
                ? List.of(first)
                : INTERVAL_FIELDS.subList(
                        INTERVAL_FIELDS.indexOf(first), INTERVAL_FIELDS.indexOf(qualifier.getEndUnit()) + 1);
        String[] parts = text.strip().replaceFirst("^[-+]", "").split("[-: ]+");
        if (parts.length != units.size()
                || !Arrays.stream(parts).allMatch(part -> part.matches("\\d{1,12}(\\.\\d+)?"))
                || first.multiplier == null) {
            throw new AugerException("'" + text + "' is not a valid INTERVAL " + qualifier);
        }
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < parts.length; i++) {
            total = total.add(new BigDecimal(parts[i]).multiply(units.get(i).multiplier));
        }
        BigInteger length = (first.yearMonth ? total : total.movePointRight(3)).toBigInteger();
        if (length.bitLength() >= Long.SIZE) {
            throw new AugerException("INTERVAL '" + text + "' " + qualifier + " is too long");
        }
        return new Literal(
                first.yearMonth ? Type.INTERVAL_YEAR : Type.INTERVAL_DAY,
                text.strip().startsWith("-") ? -length.longValue() : length.longValue());
    }
}
