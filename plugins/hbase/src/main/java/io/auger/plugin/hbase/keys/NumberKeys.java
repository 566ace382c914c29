package io.auger.plugin.hbase.keys;

import io.auger.sdk.table.RowFilter;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bytes that CONVERT_FROM decodes to the numbers of a range, where those lie together. */
final class NumberKeys {
    private static final Pattern ENCODING = Pattern.compile(
            "(TINYINT|SMALLINT|INT|BIGINT|UINT4|DATE_EPOCH|TIMESTAMP_EPOCH|FLOAT(?=_OB)|DOUBLE(?=_OB))(|_BE|_OB|_OBD)");
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final int ORDERED_INT_HEADER = 0x2B;
    private static final int ORDERED_FLOAT_HEADER = 0x30;

    private final String base;
    private final String order;
    private final int width;

    private NumberKeys(String base, String order) {
        this.base = base;
        this.order = order;
        this.width = switch (base) {
            case "TINYINT" -> 1;
            case "SMALLINT" -> 2;
            case "INT", "UINT4", "FLOAT" -> 4;
            default -> 8;
        };
    }

    static @Nullable NumberKeys of(String encoding) {
        Matcher parts = ENCODING.matcher(encoding);
        return parts.matches() ? new NumberKeys(parts.group(1), parts.group(2)) : null;
    }

    KeyRanges comparing(RowFilter.Relation relation, Number value) {
        boolean takesLower = relation.holds(-1);
        boolean takesHigher = relation.holds(1);
        if (isFloating()) {
            return floats(takesLower, value.doubleValue(), takesHigher);
        }
        // The stored numbers that decode to the value; none, if the first is above the last.
        long first = value.longValue();
        long last = first;
        if (base.equals("DATE_EPOCH")) {
            first *= MILLIS_PER_DAY;
            last = first + MILLIS_PER_DAY - 1;
        } else if (base.equals("TIMESTAMP_EPOCH")) {
            last = Math.floorDiv(first, 1000);
            first = -Math.floorDiv(-first, 1000);
        }
        return KeyRanges.union(Stream.of(
                takesLower && first > Long.MIN_VALUE ? integers(Long.MIN_VALUE, first - 1) : KeyRanges.NONE,
                relation.holds(0) ? integers(first, last) : KeyRanges.NONE,
                takesHigher && last < Long.MAX_VALUE ? integers(last + 1, Long.MAX_VALUE) : KeyRanges.NONE));
    }

    private boolean isFloating() {
        return base.equals("FLOAT") || base.equals("DOUBLE");
    }

    private KeyRanges floats(boolean takesLower, double value, boolean takesHigher) {
        if (Double.isNaN(value)) {
            return KeyRanges.ALL;
        }
        // Both zeros are equal, and a NaN is the greatest number even if its sign puts its bytes first.
        return KeyRanges.union(Stream.of(
                integers(
                        takesLower ? Long.MIN_VALUE : rank(value == 0 ? -0.0 : value),
                        takesHigher ? Long.MAX_VALUE : rank(value == 0 ? 0.0 : value)),
                takesHigher ? integers(Long.MIN_VALUE, rank(Double.NEGATIVE_INFINITY) - 1) : KeyRanges.NONE));
    }

    /** The integer that ordered bytes store in the same way. */
    private long rank(double value) {
        long bits = width == Float.BYTES ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
        return bits < 0 ? bits ^ greatest() : bits;
    }

    private long greatest() {
        return -1L >>> (Long.SIZE - 8 * width + (base.equals("UINT4") ? 0 : 1));
    }

    private KeyRanges integers(long from, long to) {
        long first = Math.max(from, base.equals("UINT4") ? 0 : ~greatest());
        long last = Math.min(to, greatest());
        if (first > last) {
            return KeyRanges.NONE;
        }
        if (order.isEmpty() && width > 1 && first < last) {
            return KeyRanges.ALL;
        }
        // In two's complement, negative numbers come after the others.
        if (first < 0 && last >= 0 && !order.startsWith("_OB")) {
            return KeyRanges.union(Stream.of(integers(first, -1), integers(0, last)));
        }
        boolean descends = order.equals("_OBD");
        return KeyRanges.between(encode(descends ? last : first), KeyRanges.after(encode(descends ? first : last)));
    }

    private byte[] encode(long number) {
        boolean isOrdered = order.startsWith("_OB");
        int mask = order.equals("_OBD") ? -1 : 0;
        ByteBuffer bytes = ByteBuffer.allocate(width + (isOrdered ? 1 : 0));
        if (isOrdered) {
            bytes.put(
                    (byte) (((isFloating() ? ORDERED_FLOAT_HEADER : ORDERED_INT_HEADER) + width / Long.BYTES) ^ mask));
        }
        long bits = isOrdered ? number ^ ~greatest() : number;
        for (int i = 0; i < width; i++) {
            bytes.put((byte) ((bits >> (8 * (order.isEmpty() ? i : width - 1 - i))) ^ mask));
        }
        return bytes.array();
    }
}
