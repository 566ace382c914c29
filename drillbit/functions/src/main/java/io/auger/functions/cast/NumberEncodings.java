package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.FLOAT;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;
import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.Quoted;
import io.auger.functions.math.Arithmetic;
import io.auger.functions.time.Calendar;
import io.auger.functions.time.TimeConversions;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** CONVERT_FROM and CONVERT_TO for numbers, booleans and times. Times are encoded as milliseconds. */
public final class NumberEncodings {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final int INT96_BYTES = 12;

    private NumberEncodings() {}

    public static Type decodedType(Call call) {
        return new NumberLayout(call).type;
    }

    @Scalar(
            value = {
                "convert_from$tinyint",
                "convert_from$tinyint_be",
                "convert_from$smallint",
                "convert_from$smallint_be",
                "convert_from$int",
                "convert_from$int_be",
                "convert_from$bigint",
                "convert_from$bigint_be",
                "convert_from$uint4",
                "convert_from$uint4_be",
                "convert_from$uint8",
                "convert_from$uint8_be",
                "convert_from$date_epoch",
                "convert_from$date_epoch_be",
                "convert_from$time_epoch",
                "convert_from$time_epoch_be",
                "convert_from$timestamp_epoch",
                "convert_from$timestamp_epoch_be",
                "convert_from$float",
                "convert_from$float_be",
                "convert_from$double",
                "convert_from$double_be",
                "convert_from$boolean_byte",
                "convert_from$int_hadoopv",
                "convert_from$bigint_hadoopv",
                "convert_from$int_ob",
                "convert_from$int_obd",
                "convert_from$bigint_ob",
                "convert_from$bigint_obd",
                "convert_from$float_ob",
                "convert_from$float_obd",
                "convert_from$double_ob",
                "convert_from$double_obd"
            },
            typeRule = "decodedType")
    public static void decode(@Prepared NumberLayout layout, @Sql({VARBINARY, VARCHAR}) Bytes bytes, FlatColumn out) {
        long bits = layout.read(bytes);
        switch (layout.type.kind()) {
            case FLOAT -> ((DoubleColumn) out).append(Float.intBitsToFloat((int) bits));
            case DOUBLE -> ((DoubleColumn) out).append(Double.longBitsToDouble(bits));
            case DECIMAL -> ((LongColumn) out).append(0, bits);
            case BOOLEAN -> ((LongColumn) out).append(bits == 0 ? 0 : 1);
            case DATE -> ((LongColumn) out).append(TimeConversions.dateFromMillis(bits));
            case TIME -> ((LongColumn) out).append(TimeConversions.timeFromMillis(bits));
            case TIMESTAMP -> ((LongColumn) out).append(Calendar.micros(bits, 1000));
            default -> ((LongColumn) out).append(layout.name.startsWith("UINT4") ? bits & 0xFFFFFFFFL : bits);
        }
    }

    /** Parquet's INT96 is read as a timestamp already, so Drill's way of decoding it has nothing left to do. */
    @Scalar({"convert_from$timestamp_impala", "convert_from$timestamp_impala_localtimezone"})
    public static @Sql(TIMESTAMP) long decodedAlready(@Sql(TIMESTAMP) long timestamp) {
        return timestamp;
    }

    @Scalar("convert_from$timestamp_impala")
    public static @Sql(TIMESTAMP) long decodeInt96(@Sql(VARBINARY) Bytes bytes) {
        if (bytes.length() != INT96_BYTES) {
            throw new AugerException(
                    "The bytes " + Quoted.bytes(bytes) + " are not a TIMESTAMP_IMPALA, which takes 12 bytes");
        }
        ByteBuffer buffer =
                ByteBuffer.wrap(bytes.array(), bytes.start(), INT96_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        long micros = buffer.getLong() / 1000;
        return Arithmetic.add(Calendar.midnight(buffer.getInt() - JULIAN_DAY_OF_1970), micros);
    }

    @Scalar({
        "convert_to$tinyint",
        "convert_to$tinyint_be",
        "convert_to$smallint",
        "convert_to$smallint_be",
        "convert_to$int",
        "convert_to$int_be",
        "convert_to$bigint",
        "convert_to$bigint_be",
        "convert_to$uint4",
        "convert_to$uint4_be",
        "convert_to$uint8",
        "convert_to$uint8_be",
        "convert_to$int_hadoopv",
        "convert_to$bigint_hadoopv",
        "convert_to$int_ob",
        "convert_to$int_obd",
        "convert_to$bigint_ob",
        "convert_to$bigint_obd"
    })
    @Sql(VARBINARY)
    public static void encodeInteger(@Prepared NumberLayout layout, long value, BytesColumn out) {
        if (!layout.holds(value)) {
            throw new AugerException(value + " is out of range for the encoding " + layout.name);
        }
        layout.append(value, out);
    }

    @Scalar({
        "convert_to$float",
        "convert_to$float_be",
        "convert_to$double",
        "convert_to$double_be",
        "convert_to$float_ob",
        "convert_to$float_obd",
        "convert_to$double_ob",
        "convert_to$double_obd"
    })
    @Sql(VARBINARY)
    public static void encodeFraction(@Prepared NumberLayout layout, double value, BytesColumn out) {
        layout.append(
                layout.type.is(FLOAT)
                        ? Float.floatToIntBits(Casts.doubleToFloat(value))
                        : Double.doubleToLongBits(value),
                out);
    }

    @Scalar("convert_to$boolean_byte")
    @Sql(VARBINARY)
    public static void encodeBoolean(@Prepared NumberLayout layout, boolean value, BytesColumn out) {
        layout.append(value ? 1 : 0, out);
    }

    @Scalar({
        "convert_to$date_epoch",
        "convert_to$date_epoch_be",
        "convert_to$timestamp_epoch",
        "convert_to$timestamp_epoch_be"
    })
    @Sql(VARBINARY)
    public static void encodeTimestamp(@Prepared NumberLayout layout, @Sql(TIMESTAMP) long value, BytesColumn out) {
        layout.append(Math.floorDiv(layout.type.is(DATE) ? value - Calendar.timeOfDay(value) : value, 1000), out);
    }

    @Scalar({"convert_to$time_epoch", "convert_to$time_epoch_be"})
    @Sql(VARBINARY)
    public static void encodeTime(@Prepared NumberLayout layout, @Sql(TIME) long value, BytesColumn out) {
        layout.append(value / 1000, out);
    }
}
