package io.auger.plugin.parquet.prune;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.decode.Interpreter;
import io.auger.plugin.parquet.footer.Chunk;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Meaning;
import io.auger.plugin.parquet.footer.Physical;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What statistics say about some values of a leaf.
 *
 * @param range two rows: a value that none is below, and one that none but NaN is above; null if they are not known
 */
public record Bounds(
        Type type, @Nullable FlatColumn range, boolean mayHaveNull, boolean mayHaveValue, boolean mayHaveNaN) {
    public static Bounds of(Leaf leaf, Chunk chunk) {
        return of(leaf, chunk.min(), chunk.max(), chunk.valueCount(), chunk.nullCount(), chunk.nanCount());
    }

    /** Counts are negative where they are not known. */
    static Bounds of(
            Leaf leaf, byte @Nullable [] min, byte @Nullable [] max, long count, long nullCount, long nanCount) {
        FlatColumn range = min == null || max == null ? null : range(leaf, min, max);
        boolean isFloat = leaf.type().kind().layout() == Kind.Layout.DOUBLE;
        return new Bounds(leaf.type(), range, nullCount != 0, nullCount != count, isFloat && nanCount != 0);
    }

    /** A bound as a number in the unit of {@link ColumnStatistics}, or NaN. */
    public double asNumber(int row) {
        if (range instanceof LongColumn integers) {
            return integers.decimal(row, type.scale()).doubleValue();
        }
        return range instanceof DoubleColumn doubles ? doubles.get(row) : Double.NaN;
    }

    boolean mayHave(RowFilter.Relation relation, Object constant) {
        if (range == null || !mayHaveValue) {
            return mayHaveValue;
        }
        int low = compare(range, 0, constant);
        int high = compare(range, 1, constant);
        boolean isNaN = constant instanceof Double number && number.isNaN();
        int nanOrder = isNaN ? 0 : 1;
        return holdsBetween(relation, low, high) || (mayHaveNaN && holdsBetween(relation, nanOrder, nanOrder));
    }

    private static boolean holdsBetween(RowFilter.Relation relation, int low, int high) {
        return switch (relation) {
            case EQUAL -> low <= 0 && high >= 0;
            case NOT_EQUAL -> low != 0 || high != 0;
            case LESS -> low < 0;
            case LESS_OR_EQUAL -> low <= 0;
            case GREATER -> high > 0;
            case GREATER_OR_EQUAL -> high >= 0;
        };
    }

    private int compare(FlatColumn bounds, int row, Object constant) {
        if (constant instanceof BigDecimal decimal) {
            // Its scale may be that of another file of the table.
            return ((LongColumn) bounds).decimal(row, type.scale()).compareTo(decimal);
        }
        if (constant instanceof Long number && !type.is(Kind.DECIMAL) && bounds instanceof LongColumn integers) {
            return Long.compare(integers.get(row), number);
        }
        return Ordering.compare(bounds, row, Values.column(type, constant), 0);
    }

    /** Bounds that make no sense are not an error: they only rule nothing out. */
    private static @Nullable FlatColumn range(Leaf leaf, byte[] min, byte[] max) {
        if (leaf.width() > 0 && (min.length != leaf.width() || max.length != leaf.width())) {
            return null;
        }
        if (leaf.meaning() == Meaning.BIG_ENDIAN_DECIMAL && (min.length == 0 || max.length == 0)) {
            return null;
        }
        FlatColumn range;
        try {
            range = Interpreter.of(leaf).convert(stored(leaf, min, max)).flat();
        } catch (Damage | ArithmeticException e) {
            return null;
        }
        boolean hasNaN =
                range instanceof DoubleColumn doubles && (Double.isNaN(doubles.get(0)) || Double.isNaN(doubles.get(1)));
        return hasNaN || Ordering.compare(range, 0, range, 1) > 0 ? null : range;
    }

    private static FlatColumn stored(Leaf leaf, byte[] min, byte[] max) {
        Physical physical = leaf.physical();
        FlatColumn column =
                physical.isInteger() ? new LongColumn() : physical.isFloat() ? new DoubleColumn() : new BytesColumn();
        for (byte[] bound : List.of(min, max)) {
            switch (physical) {
                case BOOLEAN -> ((LongColumn) column).append(bound[0] & 1);
                case INT32 -> ((LongColumn) column).append(LittleEndian.intAt(bound, 0));
                case INT64 -> ((LongColumn) column).append(LittleEndian.longAt(bound, 0));
                case FLOAT -> ((DoubleColumn) column).append(Float.intBitsToFloat(LittleEndian.intAt(bound, 0)));
                case DOUBLE -> ((DoubleColumn) column).append(Double.longBitsToDouble(LittleEndian.longAt(bound, 0)));
                default -> {
                    ((BytesColumn) column).reserveBytes((long) bound.length + Long.BYTES);
                    ((BytesColumn) column).append(bound);
                }
            }
        }
        return column;
    }
}
