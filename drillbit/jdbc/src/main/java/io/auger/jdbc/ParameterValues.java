package io.auger.jdbc;

import io.auger.jdbc.backend.Parameter;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives the values of PreparedStatement's setters their SQL types. */
final class ParameterValues {
    private ParameterValues() {}

    /** @param hint the setter's third argument: a Calendar, or the SQL type that the caller wants */
    static Parameter of(@Nullable Object value, @Nullable Object hint) throws SQLException {
        if (value == null) {
            return new Parameter(Type.NULL, null);
        }
        try {
            Object plain = value instanceof java.util.Date moment ? wallClock(moment, hint) : value;
            Object code = hint instanceof SQLType type ? type.getVendorTypeNumber() : hint;
            return typed(code instanceof Integer wanted ? converted(plain, wanted) : plain);
        } catch (ArithmeticException | IllegalArgumentException | DateTimeException e) {
            throw new SQLDataException("The parameter " + value + " does not fit its SQL type", e);
        }
    }

    @SuppressWarnings("JavaUtilDate")
    private static Object wallClock(java.util.Date moment, @Nullable Object hint) {
        Timestamp timestamp = moment instanceof Timestamp exact ? exact : new Timestamp(moment.getTime());
        LocalDateTime local = hint instanceof Calendar calendar
                ? LocalDateTime.ofInstant(
                        timestamp.toInstant(), calendar.getTimeZone().toZoneId())
                : timestamp.toLocalDateTime();
        if (moment instanceof Time time) {
            // The driver's own times know their microseconds.
            return hint instanceof Calendar || time.getClass() == Time.class ? local.toLocalTime() : time.toLocalTime();
        }
        return moment instanceof Date ? local.toLocalDate() : local;
    }

    private static Object converted(Object value, int code) {
        String text = value.toString();
        return switch (code) {
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR ->
                value instanceof Number || value instanceof Boolean || value instanceof LocalDate ? text : value;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> new BigDecimal(text).intValueExact();
            case Types.BIGINT -> new BigDecimal(text).longValueExact();
            case Types.DECIMAL, Types.NUMERIC -> new BigDecimal(text);
            case Types.DOUBLE -> Double.valueOf(text);
            case Types.DATE -> value instanceof LocalDateTime moment ? moment.toLocalDate() : LocalDate.parse(text);
            case Types.TIME -> value instanceof LocalDateTime moment ? moment.toLocalTime() : LocalTime.parse(text);
            case Types.TIMESTAMP ->
                value instanceof LocalDate day ? day.atStartOfDay() : LocalDateTime.parse(text.replace(' ', 'T'));
            default -> value;
        };
    }

    private static Parameter typed(Object value) throws SQLException {
        if (value instanceof String || value instanceof Character || value instanceof UUID) {
            return new Parameter(Type.VARCHAR, value.toString());
        } else if (value instanceof Boolean) {
            return new Parameter(Type.BOOLEAN, value);
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return new Parameter(Type.INT, ((Number) value).longValue());
        } else if (value instanceof Long) {
            return new Parameter(Type.BIGINT, value);
        } else if (value instanceof Float number) {
            return new Parameter(Type.FLOAT, number.doubleValue());
        } else if (value instanceof Double) {
            return new Parameter(Type.DOUBLE, value);
        } else if (value instanceof BigDecimal number) {
            return decimal(number);
        } else if (value instanceof BigInteger number) {
            return decimal(new BigDecimal(number));
        } else if (value instanceof byte[] bytes) {
            return new Parameter(Type.VARBINARY, ByteBuffer.wrap(bytes.clone()).asReadOnlyBuffer());
        } else if (value instanceof LocalDate day) {
            return new Parameter(Type.DATE, day.toEpochDay());
        } else if (value instanceof LocalTime time) {
            return new Parameter(Type.TIME, time.getLong(ChronoField.MICRO_OF_DAY));
        } else if (value instanceof LocalDateTime moment) {
            return new Parameter(
                    Type.TIMESTAMP, micros(Duration.between(Instant.EPOCH, moment.toInstant(ZoneOffset.UTC))));
        } else if (value instanceof Duration length) {
            return new Parameter(Type.INTERVAL_DAY, micros(length));
        } else if (value instanceof Period length && length.equals(length.withDays(0))) {
            return new Parameter(Type.INTERVAL_YEAR, length.toTotalMonths());
        }
        throw Failures.unsupported(
                "A parameter such as this " + value.getClass().getName());
    }

    private static long micros(Duration length) {
        return Math.addExact(Math.multiplyExact(length.toSeconds(), 1_000_000L), length.toNanosPart() / 1_000);
    }

    private static Parameter decimal(BigDecimal number) {
        long scale = Math.max(0, number.scale());
        long digits = scale + Math.max(0, (long) number.precision() - number.scale());
        if (digits > Type.MAX_PRECISION) {
            throw new ArithmeticException();
        }
        return new Parameter(Type.decimal((int) digits, (int) scale), number.setScale((int) scale));
    }
}
