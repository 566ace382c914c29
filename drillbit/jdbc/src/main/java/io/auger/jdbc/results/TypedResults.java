package io.auger.jdbc.results;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Calendar;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The getters. One that does not match its column's type converts the value's text, and refuses what would not fit. */
abstract class TypedResults extends ForwardOnlyResults {
    private final JavaValues values = new JavaValues();

    /** The column that holds a cell of the current row. It also notes whether that cell is NULL. */
    abstract FlatColumn cell(int column) throws SQLException;

    abstract Type type(int column) throws SQLException;

    /** The current row's place in its batch. */
    abstract int row();

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        return values.object(type(column), cell(column), row());
    }

    @Override
    public @Nullable Object getObject(int column, Map<String, Class<?>> types) throws SQLException {
        return getObject(column);
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
        Object plain = getObject(column);
        if (plain == null || type.isInstance(plain)) {
            return type.cast(plain);
        }
        return type.cast(
                switch (type.getName()) {
                    case "java.lang.String" -> getString(column);
                    case "java.lang.Boolean" -> getBoolean(column);
                    case "java.lang.Byte" -> getByte(column);
                    case "java.lang.Short" -> getShort(column);
                    case "java.lang.Integer" -> getInt(column);
                    case "java.lang.Long" -> getLong(column);
                    case "java.lang.Float" -> getFloat(column);
                    case "java.lang.Double" -> getDouble(column);
                    case "java.math.BigDecimal" -> getBigDecimal(column);
                    case "java.sql.Date" -> getDate(column);
                    case "java.sql.Time" -> getTime(column);
                    case "java.sql.Timestamp" -> getTimestamp(column);
                    case "java.time.LocalDate" ->
                        WallClock.local(micros(column)).toLocalDate();
                    case "java.time.LocalTime" ->
                        WallClock.local(micros(column)).toLocalTime();
                    case "java.time.LocalDateTime" -> WallClock.local(micros(column));
                    default -> throw unfit(column, type.getName());
                });
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        return isNull(column) ? null : text(column);
    }

    @Override
    public @Nullable String getNString(int column) throws SQLException {
        return getString(column);
    }

    @Override
    public byte @Nullable [] getBytes(int column) throws SQLException {
        return isNull(column) ? null : bytes(column);
    }

    @Override
    public @Nullable InputStream getBinaryStream(int column) throws SQLException {
        return isNull(column) ? null : new ByteArrayInputStream(bytes(column));
    }

    @Override
    public @Nullable Reader getCharacterStream(int column) throws SQLException {
        return isNull(column) ? null : new StringReader(text(column));
    }

    @Override
    public @Nullable Reader getNCharacterStream(int column) throws SQLException {
        return getCharacterStream(column);
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        if (isNull(column)) {
            return false;
        }
        if (type(column).kind().isNumber() || type(column).is(Kind.BOOLEAN)) {
            return getDouble(column) != 0;
        }
        byte[] text = bytes(column);
        return valid(NumberText.parseBoolean(text, 0, text.length), column, "boolean") != 0;
    }

    @Override
    public byte getByte(int column) throws SQLException {
        return (byte) integer(column, Byte.SIZE, "byte");
    }

    @Override
    public short getShort(int column) throws SQLException {
        return (short) integer(column, Short.SIZE, "short");
    }

    @Override
    public int getInt(int column) throws SQLException {
        return (int) integer(column, Integer.SIZE, "int");
    }

    @Override
    public long getLong(int column) throws SQLException {
        return integer(column, Long.SIZE, "long");
    }

    /** A fraction is dropped, as in other drivers. */
    private long integer(int column, int bits, String target) throws SQLException {
        if (isNull(column)) {
            return 0;
        }
        long value;
        if (type(column).kind().isInteger()) {
            value = ((LongColumn) cell(column)).get(row());
        } else {
            BigDecimal number = number(column);
            if (Math.abs(number.doubleValue()) > 0x1p64 || number.toBigInteger().bitLength() >= Long.SIZE) {
                throw unfit(column, target);
            }
            value = number.longValue();
        }
        if (value >> (bits - 1) != value >> 63) {
            throw unfit(column, target);
        }
        return value;
    }

    @Override
    public float getFloat(int column) throws SQLException {
        return (float) getDouble(column);
    }

    @Override
    public double getDouble(int column) throws SQLException {
        return isNull(column)
                ? 0
                : cell(column) instanceof DoubleColumn doubles
                        ? doubles.get(row())
                        : number(column).doubleValue();
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        return isNull(column) ? null : number(column);
    }

    @Deprecated
    @Override
    public @Nullable BigDecimal getBigDecimal(int column, int scale) throws SQLException {
        return isNull(column) ? null : number(column).setScale(scale, RoundingMode.HALF_UP);
    }

    private BigDecimal number(int column) throws SQLException {
        Type type = type(column);
        if (cell(column) instanceof LongColumn longs && (type.kind().isNumber() || type.is(Kind.BOOLEAN))) {
            return longs.decimal(row(), type.scale());
        }
        byte[] text = bytes(column);
        BigDecimal number = NumberText.parseBigDecimal(text, 0, text.length);
        if (number == null) {
            throw unfit(column, "number");
        }
        return number;
    }

    @Override
    public @Nullable Date getDate(int column) throws SQLException {
        return isNull(column) ? null : values.clock.date(Math.floorDiv(micros(column), MICROS_PER_DAY));
    }

    @Override
    public @Nullable Time getTime(int column) throws SQLException {
        return isNull(column) ? null : values.clock.time(Math.floorMod(micros(column), MICROS_PER_DAY));
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column) throws SQLException {
        return isNull(column) ? null : values.clock.timestamp(micros(column));
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        return calendar == null || isNull(column)
                ? getDate(column)
                : new Date(instant(Math.floorDiv(micros(column), MICROS_PER_DAY) * MICROS_PER_DAY, calendar)
                        .toEpochMilli());
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        return calendar == null || isNull(column)
                ? getTime(column)
                : new Time(instant(Math.floorMod(micros(column), MICROS_PER_DAY), calendar)
                        .toEpochMilli());
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        return calendar == null || isNull(column)
                ? getTimestamp(column)
                : Timestamp.from(instant(micros(column), calendar));
    }

    private static Instant instant(long micros, Calendar calendar) {
        return WallClock.local(micros).atZone(calendar.getTimeZone().toZoneId()).toInstant();
    }

    private long micros(int column) throws SQLException {
        Type type = type(column);
        if (type.is(Kind.DATE) || type.is(Kind.TIME) || type.is(Kind.TIMESTAMP)) {
            return ((LongColumn) cell(column)).get(row()) * (type.is(Kind.DATE) ? MICROS_PER_DAY : 1);
        }
        byte[] text = bytes(column);
        long timestamp = TimeText.parseTimestamp(text, 0, text.length);
        return valid(
                timestamp != TimeText.INVALID ? timestamp : TimeText.parseTime(text, 0, text.length),
                column,
                "date or time");
    }

    private boolean isNull(int column) throws SQLException {
        cell(column);
        return wasNull();
    }

    private String text(int column) throws SQLException {
        return values.text(type(column), cell(column), row());
    }

    private byte[] bytes(int column) throws SQLException {
        return type(column).is(Kind.VARBINARY)
                ? ((BytesColumn) cell(column)).bytes(row())
                : text(column).getBytes(UTF_8);
    }

    private long valid(long parsed, int column, String target) throws SQLException {
        if (parsed == NumberText.INVALID) {
            throw unfit(column, target);
        }
        return parsed;
    }

    private SQLException unfit(int column, String target) throws SQLException {
        return new SQLDataException("The " + type(column) + " value " + text(column) + " of column " + column
                + " cannot be read as a " + target);
    }
}
