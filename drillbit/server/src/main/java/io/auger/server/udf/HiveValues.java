package io.auger.server.udf;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns scalar types and {@link Values} into those of the Hive in some class loader, and back. */
final class HiveValues {
    private static final String TYPES = "org.apache.hadoop.hive.common.type.";
    private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();

    private final Method parseType;
    private final Method inspect;
    private final Method decimal;
    private final Method date;
    private final Method timestamp;

    HiveValues(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> types = loader.loadClass("org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils");
        parseType = types.getMethod("getTypeInfoFromTypeString", String.class);
        inspect = types.getMethod("getStandardJavaObjectInspectorFromTypeInfo", parseType.getReturnType());
        decimal = loader.loadClass(TYPES + "HiveDecimal").getMethod("create", BigDecimal.class);
        date = loader.loadClass(TYPES + "Date").getMethod("ofEpochDay", int.class);
        timestamp = loader.loadClass(TYPES + "Timestamp").getMethod("ofEpochSecond", long.class, int.class);
    }

    Object inspector(Type type) throws ReflectiveOperationException {
        String name = switch (type.kind()) {
            case NULL -> "void";
            case VARCHAR -> "string";
            case VARBINARY -> "binary";
            case BOOLEAN, INT, BIGINT, FLOAT, DOUBLE, DECIMAL, DATE, TIMESTAMP ->
                Field.fold(type.toString()).replace(" ", "");
            default -> throw new AugerException("A Hive function cannot take " + type);
        };
        return inspect.invoke(null, parseType.invoke(null, name));
    }

    static Type typeNamed(String name) {
        String[] parts = name.split("[(,)]");
        return switch (parts[0]) {
            case "void" -> Type.NULL;
            case "tinyint", "smallint" -> Type.INT;
            case "string", "varchar", "char" -> Type.VARCHAR;
            case "binary" -> Type.VARBINARY;
            case "decimal" -> Type.decimal(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
            case "boolean", "int", "bigint", "float", "double", "date", "timestamp" ->
                Type.of(Kind.valueOf(name.toUpperCase(Locale.ROOT)));
            default -> throw new AugerException("A Hive function cannot return " + name);
        };
    }

    @Nullable
    Object toHive(Type type, @Nullable Object value) throws ReflectiveOperationException {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case INT -> Integer.valueOf(((Long) value).intValue());
            case FLOAT -> Float.valueOf(((Double) value).floatValue());
            case VARBINARY -> Values.bytes((ByteBuffer) value);
            case DECIMAL -> decimal.invoke(null, value);
            case DATE -> date.invoke(null, ((Long) value).intValue());
            case TIMESTAMP ->
                timestamp.invoke(
                        null, Math.floorDiv((Long) value, 1_000_000), Math.floorMod((Long) value, 1_000_000) * 1000);
            default -> value;
        };
    }

    static @Nullable Object fromHive(Type type, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case FLOAT -> Double.valueOf((Float) value);
            case VARCHAR ->
                value.getClass().getName().equals(TYPES + "HiveChar")
                        ? value.toString().stripTrailing()
                        : value.toString();
            case VARBINARY -> ByteBuffer.wrap((byte[]) value);
            case DECIMAL -> {
                BigDecimal rounded = new BigDecimal(value.toString()).setScale(type.scale(), RoundingMode.HALF_UP);
                if (rounded.precision() > type.precision()) {
                    throw new AugerException("A Hive function gave " + value + ", which does not fit " + type);
                }
                yield rounded;
            }
            case DATE -> Long.valueOf(LocalDate.parse(value.toString()).toEpochDay());
            case TIMESTAMP ->
                Long.valueOf(ChronoUnit.MICROS.between(
                        EPOCH, LocalDateTime.parse(value.toString().replace(' ', 'T'))));
            default -> value;
        };
    }
}
