package io.auger.arrow;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import java.nio.ByteBuffer;

/** The loops that fill a column from one Arrow buffer. */
final class ValueReading {
    private ValueReading() {}

    static void nulls(ByteBuffer validity, FlatColumn column, int rows) {
        boolean[] nulls = column.writableNulls();
        for (int row = 0; row < rows; row++) {
            nulls[row] = bit(validity, row) == 0;
        }
        emptyNulls(column, nulls, rows);
    }

    /** Arrow allows anything beneath a NULL, whereas here its fields are NULL and its list is empty. */
    private static void emptyNulls(FlatColumn column, boolean[] nulls, int rows) {
        if (column instanceof ListColumn lists) {
            int[] lengths = lists.lengths();
            for (int row = 0; row < rows; row++) {
                lengths[row] = nulls[row] ? 0 : lengths[row];
            }
        } else if (column instanceof StructColumn structs) {
            for (int i = 0; i < structs.fieldCount(); i++) {
                boolean[] inner = structs.field(i).writableNulls();
                boolean changed = false;
                for (int row = 0; row < rows; row++) {
                    changed |= nulls[row] && !inner[row];
                    inner[row] |= nulls[row];
                }
                if (changed) {
                    emptyNulls(structs.field(i), inner, rows);
                }
            }
        }
    }

    static void numbers(Storage storage, ByteBuffer in, FlatColumn column, int rows) {
        switch (storage) {
            case INT64 -> in.asLongBuffer().get(((LongColumn) column).values(), 0, rows);
            case FLOAT64 -> in.asDoubleBuffer().get(((DoubleColumn) column).values(), 0, rows);
            case INT32 -> integers(in, ((LongColumn) column).values(), rows);
            case FLOAT32 -> floats(in, ((DoubleColumn) column).values(), rows);
            case INT128 -> decimals(in, (LongColumn) column, rows);
            default -> {
                long[] values = ((LongColumn) column).values();
                for (int row = 0; row < rows; row++) {
                    values[row] = rareValue(storage, in, row);
                }
            }
        }
    }

    static void convertUnits(ArrowField field, FlatColumn column, int rows) {
        long ticks = field.ticks();
        for (int row = 0; ticks != 1 && row < rows; row++) {
            long[] values = ((LongColumn) column).values();
            if (ticks < 0) {
                values[row] = Math.floorDiv(values[row], -ticks);
            } else if (Math.multiplyHigh(values[row], ticks) == (values[row] * ticks) >> 63 || column.isNull(row)) {
                values[row] *= ticks;
            } else {
                throw new AugerException(
                        "A value in column `" + field.name() + "` is out of range for " + field.type());
            }
        }
    }

    private static void integers(ByteBuffer in, long[] values, int rows) {
        for (int row = 0; row < rows; row++) {
            values[row] = in.getInt(row * Integer.BYTES);
        }
    }

    private static void floats(ByteBuffer in, double[] values, int rows) {
        for (int row = 0; row < rows; row++) {
            values[row] = in.getFloat(row * Float.BYTES);
        }
    }

    private static void decimals(ByteBuffer in, LongColumn column, int rows) {
        for (int row = 0; row < rows; row++) {
            column.set(row, in.getLong(row * 16 + 8), in.getLong(row * 16));
        }
    }

    private static long rareValue(Storage storage, ByteBuffer in, int row) {
        return switch (storage) {
            case BIT -> bit(in, row);
            case INT8 -> in.get(row);
            case UINT8 -> Byte.toUnsignedLong(in.get(row));
            case INT16 -> in.getShort(row * Short.BYTES);
            case UINT16 -> in.getChar(row * Short.BYTES);
            case UINT32 -> Integer.toUnsignedLong(in.getInt(row * Integer.BYTES));
            case MONTHS -> {
                if (in.getInt(row * 16 + 4) != 0 || in.getLong(row * 16 + 8) != 0) {
                    throw new AugerException("An interval of months cannot also hold days or a time: use a duration");
                }
                yield in.getInt(row * 16);
            }
            default -> throw new IllegalArgumentException(storage + " is not a number");
        };
    }

    private static int bit(ByteBuffer bits, int index) {
        return (bits.get(index >> 3) >> (index & 7)) & 1;
    }
}
