package io.auger.plugin.parquet.encode;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Physical;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.LongColumn;
import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.parquet.format.Statistics;

/** Booleans, integers, and the bits of floats. Whether they get a dictionary is decided when all are there. */
final class NumberBuffer extends ValueBuffer {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Leaf leaf;
    private long[] values = {};
    private long[] entries = {};
    private int entryCount;

    // An entry's number plus one, at its distance from the least value or else at its hash.
    private int[] table = {};

    NumberBuffer(Leaf leaf) {
        this.leaf = leaf;
    }

    @Override
    public void append(Column column, int[] rows, int rowCount) {
        if (values.length < count + rowCount) {
            values = Arrays.copyOf(values, Math.max(count + rowCount, 2 * values.length));
        }
        long[] out = values;
        int at = count;
        count += rowCount;
        if (column.flat() instanceof DoubleColumn doubles) {
            boolean isFloat = leaf.physical() == Physical.FLOAT;
            for (int i = 0; i < rowCount; i++) {
                double value = doubles.get(rows[i]);
                out[at + i] = isFloat ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value);
            }
            return;
        }
        LongColumn integers = (LongColumn) column.flat();
        for (int i = 0; integers.isWide() && i < rowCount; i++) {
            if (!integers.fitsLong(rows[i])) {
                throw outOfRange(integers.decimal(rows[i], leaf.scale()));
            }
        }
        long[] in = integers.values();

        for (int i = 0; i < rowCount; i++) {
            out[at + i] = in[rows[i]];
        }
    }

    @Override
    public int seal(Statistics statistics) {
        entryCount = 0;
        if (count == 0) {
            return 0;
        }
        if (leaf.physical().isFloat()) {
            boundFloats(statistics);
            return findByHash();
        }
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
        }
        if (leaf.physical() == Physical.INT32 && (min != (int) min || max != (int) max)) {
            throw outOfRange(BigDecimal.valueOf(min != (int) min ? min : max, leaf.scale()));
        }
        setBounds(statistics, min, max);
        if (leaf.physical() == Physical.BOOLEAN) {
            return 0;
        }
        return Long.compareUnsigned(max - min, count) < 0 ? findByDistance(min, (int) (max - min) + 1) : findByHash();
    }

    @Override
    public void writeDictionary(ByteSink out) {
        write(entries, 0, entryCount, out);
    }

    @Override
    public void writePlain(int from, int to, ByteSink out) {
        write(values, from, to, out);
    }

    @Override
    public long usedBytes() {
        return 12L * count;
    }

    private void write(long[] numbers, int from, int to, ByteSink out) {
        if (leaf.physical() == Physical.BOOLEAN) {
            reserveIds(to);
            for (int i = from; i < to; i++) {
                ids[i] = (int) numbers[i];
            }
            RunEncoder.pack(ids, from, to, 1, out);
            return;
        }
        int start = out.claim((long) leaf.width() * (to - from));
        byte[] data = out.data();
        if (leaf.width() == 8) {
            LittleEndian.view(data, start, 8 * (to - from)).asLongBuffer().put(numbers, from, to - from);
            return;
        }
        for (int i = from; i < to; i++) {
            LittleEndian.putInt(data, start + 4 * (i - from), (int) numbers[i]);
        }
    }

    private int findByDistance(long min, int span) {
        prepareSearch(span);
        for (int i = 0; i < count; i++) {
            int slot = (int) (values[i] - min);
            if (table[slot] == 0 && !addEntry(slot, values[i])) {
                return 0;
            }
            ids[i] = table[slot] - 1;
        }
        return entryCount;
    }

    private int findByHash() {
        int bits = RunEncoder.bitsFor(count / LEAST_USES + 1) + 1;
        int mask = (1 << bits) - 1;
        prepareSearch(mask + 1);
        for (int i = 0; i < count; i++) {
            long value = values[i];
            int slot = (int) (((value ^ (value >>> 32)) * SPREAD) >>> (64 - bits));
            while (table[slot] != 0 && entries[table[slot] - 1] != value) {
                slot = (slot + 1) & mask;
            }
            if (table[slot] == 0 && !addEntry(slot, value)) {
                return 0;
            }
            ids[i] = table[slot] - 1;
        }
        return entryCount;
    }

    private void prepareSearch(int slots) {
        reserveIds(count);
        if (entries.length < count / LEAST_USES) {
            entries = new long[count / LEAST_USES];
        }
        if (table.length < slots) {
            table = new int[slots];
        }
        Arrays.fill(table, 0, slots, 0);
    }

    /** Returns false once there are too many for a dictionary to pay. */
    private boolean addEntry(int slot, long value) {
        if (entryCount == count / LEAST_USES) {
            return false;
        }
        entries[entryCount++] = value;
        table[slot] = entryCount;
        return true;
    }

    /** Readers disagree on what bounds mean beside a NaN, so then there are none. */
    private void boundFloats(Statistics statistics) {
        boolean isFloat = leaf.physical() == Physical.FLOAT;
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double value = isFloat ? Float.intBitsToFloat((int) values[i]) : Double.longBitsToDouble(values[i]);
            if (Double.isNaN(value)) {
                return;
            }
            min = value < min ? value : min;
            max = value > max ? value : max;
        }
        statistics.setNan_count(0);
        // The specification wants a bound of zero to have the sign that covers both zeros.
        min = min == 0 ? -0.0 : min;
        max = max == 0 ? 0.0 : max;
        setBounds(
                statistics,
                isFloat ? Float.floatToRawIntBits((float) min) : Double.doubleToRawLongBits(min),
                isFloat ? Float.floatToRawIntBits((float) max) : Double.doubleToRawLongBits(max));
    }

    private void setBounds(Statistics statistics, long min, long max) {
        statistics
                .setMin_value(bytes(min))
                .setMax_value(bytes(max))
                .setMin(bytes(min))
                .setMax(bytes(max));
    }

    private byte[] bytes(long number) {
        byte[] bytes = new byte[Long.BYTES];
        LittleEndian.putLong(bytes, 0, number);
        return Arrays.copyOf(bytes, leaf.width());
    }

    private AugerException outOfRange(BigDecimal value) {
        return new AugerException("The value " + value.toPlainString() + " does not fit the column " + leaf.path()
                + ", which is " + leaf.type());
    }
}
