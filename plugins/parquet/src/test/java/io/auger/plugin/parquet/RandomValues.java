package io.auger.plugin.parquet;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded values of any type, in the form that {@link Values} describes. */
record RandomValues(Random random, double nullShare, int distinct) {
    static final List<Type> SCALARS = List.of(
            Type.NULL,
            Type.BOOLEAN,
            Type.INT,
            Type.BIGINT,
            Type.FLOAT,
            Type.DOUBLE,
            Type.DATE,
            Type.TIME,
            Type.TIMESTAMP,
            Type.INTERVAL_YEAR,
            Type.INTERVAL_DAY,
            Type.VARCHAR,
            Type.VARBINARY,
            Type.JSON,
            Type.decimal(9, 2),
            Type.decimal(18, 0),
            Type.decimal(38, 7));

    Type type(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(4)) {
            case 0 -> SCALARS.get(random.nextInt(SCALARS.size()));
            case 1 -> Type.list(type(depth - 1));
            case 2 -> Type.map(Type.VARCHAR, type(depth - 1));
            default -> Type.struct(List.of(new Field("a", type(depth - 1)), new Field("b", type(depth - 1))));
        };
    }

    Object value(Type type) {
        return random.nextDouble() < nullShare ? null : present(type);
    }

    Object present(Type type) {
        long number = (long) random.nextInt(distinct) - distinct / 2;
        long bits = number * 0x9E3779B97F4A7C15L;
        return switch (type.kind()) {
            case NULL -> null;
            case BOOLEAN -> number % 2 == 0;
            case INT -> bits >> 32;
            case BIGINT, TIMESTAMP -> bits;
            case DATE, INTERVAL_YEAR -> number;
            case TIME -> Math.abs(number);
            case INTERVAL_DAY -> number * 3_600_001_000L % 1_000_000_000_000_000L;
            case FLOAT -> (double) (number / 4f);
            case DOUBLE -> number == 3 ? Double.NaN : number / 3.0;
            case DECIMAL ->
                new BigDecimal(
                        BigInteger.valueOf(bits).pow(3).remainder(BigInteger.TEN.pow(type.precision())), type.scale());
            case VARCHAR -> number == 0 ? "" : (number % 2 == 0 ? "é" : "value ") + number;
            case JSON -> "[" + number + "]";
            case VARBINARY -> ByteBuffer.allocate(8).putLong(0, bits);
            case STRUCT ->
                type.fields().stream().map(field -> value(field.type())).toList();
            case LIST ->
                Stream.generate(() -> value(type.element()))
                        .limit(random.nextInt(4))
                        .toList();
            case MAP ->
                Stream.generate(() -> Arrays.asList(present(type.mapKey()), value(type.mapValue())))
                        .limit(random.nextInt(3))
                        .toList();
        };
    }
}
