package io.auger.plugin.parquet.decode;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Meaning;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;

/** Gives stored values their {@link Meaning}. A dictionary is interpreted once, rather than each row that uses it. */
public final class Interpreter implements ColumnConverter {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long DAYS_TO_YEAR_5000 = 1_106_685;

    private final Leaf leaf;
    private final FlatColumn out;
    private final DictionaryColumn coded = new DictionaryColumn();
    private long stampOfOut = DictionaryColumn.TRANSIENT;
    private long ownStamp;

    private Interpreter(Leaf leaf) {
        this.leaf = leaf;
        out = FlatColumn.of(leaf.type());
    }

    public static ColumnConverter of(Leaf leaf) {
        return leaf.meaning() == Meaning.AS_STORED ? IDENTITY : new Interpreter(leaf);
    }

    @Override
    public Column convert(Column stored) {
        if (!(stored instanceof DictionaryColumn ids)) {
            stampOfOut = DictionaryColumn.TRANSIENT;
            return interpret(stored.flat());
        }
        if (ids.stamp() != stampOfOut) {
            interpret(ids.dictionary());
            stampOfOut = ids.stamp();
            ownStamp = DictionaryColumn.newStamp();
        }
        coded.set(out, ownStamp, ids.ids(), ids.size());
        return out instanceof BytesColumn ? coded : coded.flat();
    }

    private FlatColumn interpret(FlatColumn stored) {
        if (leaf.meaning() == Meaning.ALWAYS_NULL) {
            out.resize(stored.size());
            Arrays.fill(out.writableNulls(), 0, stored.size(), true);
        } else if (stored instanceof LongColumn integers) {
            ValueDecoder.resize(out, stored.size(), stored.nulls());
            interpretIntegers(integers.values(), (LongColumn) out);
        } else {
            BytesColumn bytes = (BytesColumn) stored;
            out.clear();
            out.reserve(bytes.size());
            for (int row = 0; row < bytes.size(); row++) {
                if (bytes.isNull(row)) {
                    out.appendNull();
                } else {
                    append(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
                }
            }
        }
        return out;
    }

    private void interpretIntegers(long[] in, LongColumn column) {
        long[] values = column.values();
        int size = column.size();
        switch (leaf.meaning()) {
            case UNSIGNED_32 -> {
                for (int i = 0; i < size; i++) {
                    values[i] = in[i] & 0xFFFF_FFFFL;
                }
            }
            case UNSIGNED_64 -> {
                for (int i = 0; i < size; i++) {
                    column.set(i, 0, in[i]);
                }
            }
            case MILLIS -> {
                for (int i = 0; i < size; i++) {
                    values[i] = in[i] * 1000;
                    if (in[i] > Long.MAX_VALUE / 1000 || in[i] < Long.MIN_VALUE / 1000) {
                        throw new Damage("a time of " + in[i] + " milliseconds is out of range");
                    }
                }
            }
            case NANOS -> {
                for (int i = 0; i < size; i++) {
                    values[i] = Math.floorDiv(in[i], 1000L);
                }
            }
            default -> {
                for (int i = 0; i < size; i++) {
                    values[i] = in[i] > DAYS_TO_YEAR_5000 ? in[i] - 2 * JULIAN_DAY_OF_1970 : in[i];
                }
            }
        }
    }

    private void append(byte[] data, int start, int length) {
        if (leaf.width() > 0 && length != leaf.width()) {
            throw new Damage("a value has " + length + " bytes rather than " + leaf.width());
        }
        switch (leaf.meaning()) {
            case BIG_ENDIAN_DECIMAL -> appendDecimal(data, start, length, (LongColumn) out);
            // Spark's arithmetic wraps for the farthest years, and wrapping back restores them.
            case JULIAN_TIMESTAMP ->
                ((LongColumn) out)
                        .append((LittleEndian.intAt(data, start + 8) - JULIAN_DAY_OF_1970) * CivilDates.MICROS_PER_DAY
                                + Math.floorDiv(LittleEndian.longAt(data, start), 1000L));
            case HALF_FLOAT -> ((DoubleColumn) out).append(halfFloat((data[start] & 0xFF) | (data[start + 1] << 8)));
            case UUID_TEXT -> {
                ByteBuffer bytes = ByteBuffer.wrap(data, start, length);
                ((BytesColumn) out).append(new UUID(bytes.getLong(), bytes.getLong()).toString());
            }
            case DECIMAL_TEXT ->
                ((BytesColumn) out)
                        .append(new BigDecimal(new BigInteger(data, start, length), leaf.scale()).toPlainString());
            default -> appendInterval(LittleEndian.view(data, start, length));
        }
    }

    private static void appendDecimal(byte[] data, int start, int length, LongColumn decimals) {
        if (length == 0 || length > 16) {
            decimals.append(length == 0 ? BigInteger.ZERO : new BigInteger(data, start, length));
        } else if (length <= 8) {
            decimals.append(bigEndian(data, start, length));
        } else {
            decimals.append(bigEndian(data, start, length - 8), bigEndian(data, start + length - 8, 8));
        }
    }

    /** A signed number of one to eight bytes, in a padded array. */
    private static long bigEndian(byte[] data, int start, int length) {
        return Long.reverseBytes(LittleEndian.longAt(data, start)) >> (64 - 8 * length);
    }

    private static double halfFloat(int bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        double magnitude;
        if (exponent == 0x1F) {
            magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            magnitude =
                    exponent == 0 ? Math.scalb((double) fraction, -24) : Math.scalb(1024.0 + fraction, exponent - 25);
        }
        return (bits & 0x8000) == 0 ? magnitude : -magnitude;
    }

    private void appendInterval(ByteBuffer stored) {
        int months = stored.getInt();
        long micros =
                Math.addExact(Math.multiplyExact(stored.getInt(), CivilDates.MICROS_PER_DAY), stored.getInt() * 1000L);
        if (out instanceof BytesColumn text) {
            String days = ValueText.text(Type.INTERVAL_DAY, Values.column(Type.INTERVAL_DAY, micros), 0);
            String years = ValueText.text(Type.INTERVAL_YEAR, Values.column(Type.INTERVAL_YEAR, months), 0);
            text.append(months == 0 ? days : micros == 0 ? years : years + days.replace("P", ""));
        } else {
            ((LongColumn) out).append(leaf.type().is(Kind.INTERVAL_YEAR) ? months : micros);
        }
    }
}
