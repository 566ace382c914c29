package io.auger.sdk.column;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Single values as plain objects, for constants, statistics and other places where speed does not matter.
 *
 * <p>A value is null, or a Boolean, a BigDecimal, a Double (FLOAT too), a String (VARCHAR, and JSON as its text), a
 * read-only ByteBuffer (VARBINARY), a List (a LIST's elements, a STRUCT's fields, a MAP's pairs of key and value), or
 * else a Long in the unit that {@link Kind} gives.
 */
public final class Values {
    private Values() {}

    public static @Nullable Object get(Type type, FlatColumn column, int row) {
        if (column.isNull(row)) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> ((LongColumn) column).get(row) != 0;
            case DECIMAL -> ((LongColumn) column).decimal(row, type.scale());
            case FLOAT, DOUBLE -> ((DoubleColumn) column).get(row);
            case VARCHAR, JSON -> ((BytesColumn) column).string(row);
            case VARBINARY -> ByteBuffer.wrap(((BytesColumn) column).bytes(row)).asReadOnlyBuffer();
            case STRUCT -> fields(type, (StructColumn) column, row);
            case LIST, MAP -> elements(type, (ListColumn) column, row);
            default -> ((LongColumn) column).get(row);
        };
    }

    public static void append(Type type, @Nullable Object value, FlatColumn column) {
        if (value == null) {
            column.appendNull();
            return;
        }
        switch (type.kind()) {
            case BOOLEAN -> ((LongColumn) column).append((Boolean) value ? 1 : 0);
            case DECIMAL ->
                ((LongColumn) column)
                        .append(((BigDecimal) value)
                                .setScale(type.scale(), RoundingMode.UNNECESSARY)
                                .unscaledValue());
            case FLOAT, DOUBLE -> ((DoubleColumn) column).append((Double) value);
            case VARCHAR, JSON -> ((BytesColumn) column).append((String) value);
            case VARBINARY -> ((BytesColumn) column).append(bytes((ByteBuffer) value));
            case STRUCT -> {
                StructColumn structs = (StructColumn) column;
                for (int i = 0; i < structs.fieldCount(); i++) {
                    append(type.fields().get(i).type(), ((List<?>) value).get(i), structs.field(i));
                }
                structs.endValue();
            }
            case LIST, MAP -> {
                ListColumn lists = (ListColumn) column;
                for (Object element : (List<?>) value) {
                    append(type.element(), element, lists.elements());
                }
                lists.endValue();
            }
            default -> ((LongColumn) column).append(((Number) value).longValue());
        }
    }

    /** A number rounded half up to a DECIMAL type, which must have the digits for it. */
    public static BigDecimal rounded(BigDecimal value, Type type) {
        BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
        if (rounded.precision() > type.precision()) {
            throw new AugerException("Numeric overflow: " + value.toPlainString() + " does not fit in " + type);
        }
        return rounded;
    }

    /** A column of one row. */
    public static FlatColumn column(Type type, @Nullable Object value) {
        FlatColumn column = FlatColumn.of(type);
        append(type, value, column);
        return column;
    }

    /** Turns each ByteBuffer in a value into an array, which can be serialized, and each array back. */
    public static @Nullable Object swapBinaries(@Nullable Object value) {
        if (value instanceof List<?> members) {
            List<@Nullable Object> swapped = new ArrayList<>();
            members.forEach(member -> swapped.add(swapBinaries(member)));
            return swapped;
        }
        if (value instanceof byte[] bytes) {
            return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
        }
        return value instanceof ByteBuffer buffer ? bytes(buffer) : value;
    }

    /** The bytes of a VARBINARY value. */
    public static byte[] bytes(ByteBuffer value) {
        byte[] bytes = new byte[value.remaining()];
        value.duplicate().get(bytes);
        return bytes;
    }

    private static List<@Nullable Object> fields(Type type, StructColumn column, int row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < column.fieldCount(); i++) {
            values.add(get(type.fields().get(i).type(), column.field(i), row));
        }
        return values;
    }

    private static List<@Nullable Object> elements(Type type, ListColumn column, int row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < column.lengths()[row]; i++) {
            values.add(get(type.element(), column.elements(), column.starts()[row] + i));
        }
        return values;
    }
}
