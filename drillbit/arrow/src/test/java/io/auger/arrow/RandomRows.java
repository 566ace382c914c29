package io.auger.arrow;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded schemas, and batches in every form of column. */
final class RandomRows {
    private final Random random;

    RandomRows(long seed) {
        random = new Random(seed);
    }

    List<Field> fields(int depth) {
        return IntStream.range(0, random.nextInt(5))
                .mapToObj(i -> new Field("é" + random.nextInt(3), type(depth)))
                .toList();
    }

    Batch batch(List<Field> fields) {
        int rows = random.nextInt(4) == 0 ? random.nextInt(2) : random.nextInt(70);
        return new Batch(
                fields.stream().map(field -> column(field.type(), rows)).toArray(Column[]::new), rows);
    }

    static List<List<Object>> rows(List<Field> fields, Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(row -> IntStream.range(0, batch.width())
                        .mapToObj(i ->
                                Values.get(fields.get(i).type(), batch.column(i).flat(), row))
                        .toList())
                .toList();
    }

    private Type type(int depth) {
        Kind kind = Kind.values()[random.nextInt(depth == 0 ? Kind.STRUCT.ordinal() : Kind.values().length)];
        return switch (kind) {
            case DECIMAL -> Type.decimal(38, random.nextInt(10));
            case VARCHAR -> Type.varchar(random.nextInt(2) * 20);
            case STRUCT -> Type.struct(fields(depth - 1));
            case LIST -> Type.list(type(depth - 1));
            case MAP -> Type.map(Type.VARCHAR, type(depth - 1));
            default -> Type.of(kind);
        };
    }

    private Column column(Type type, int rows) {
        DictionaryColumn picked = new DictionaryColumn();
        switch (random.nextInt(4)) {
            case 0 -> picked.repeat(flat(type, 1), DictionaryColumn.TRANSIENT, rows);
            case 1 -> picked.select(column(type, 9), random.ints(rows, 0, 9).toArray(), rows);
            default -> {
                return flat(type, rows + random.nextInt(2));
            }
        }
        return picked;
    }

    private FlatColumn flat(Type type, int rows) {
        FlatColumn column = FlatColumn.of(type);
        boolean nullable = random.nextBoolean();
        for (int row = 0; row < rows; row++) {
            Values.append(type, value(type, nullable), column);
        }
        return column;
    }

    private Object value(Type type, boolean nullable) {
        if (nullable && random.nextInt(4) == 0) {
            return null;
        }
        return switch (type.kind()) {
            case NULL -> null;
            case BOOLEAN -> random.nextBoolean();
            case INT, DATE, INTERVAL_YEAR -> (long) random.nextInt();
            case BIGINT, TIMESTAMP, INTERVAL_DAY -> random.nextLong();
            case TIME -> random.nextLong(86_400_000_000L);
            case DECIMAL ->
                new BigDecimal(new BigInteger(random.nextBoolean() ? 40 : 120, random), type.scale())
                        .multiply(BigDecimal.valueOf(random.nextInt(3) - 1));
            case FLOAT -> (double) random.nextFloat();
            case DOUBLE -> random.nextGaussian();
            case VARCHAR -> "ü".repeat(random.nextInt(4)) + "x".repeat(random.nextInt(3));
            case JSON -> "[" + random.nextInt() + "]";
            case VARBINARY -> ByteBuffer.wrap(new BigInteger(30, random).toByteArray());
            case STRUCT ->
                type.fields().stream()
                        .map(field -> value(field.type(), nullable))
                        .toList();
            case LIST, MAP -> {
                List<Object> elements = new ArrayList<>();
                for (int i = random.nextInt(4); i > 0; i--) {
                    elements.add(value(type.element(), nullable && type.is(Kind.LIST)));
                }
                yield elements;
            }
        };
    }
}
