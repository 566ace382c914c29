package io.auger.exec.join;

import static java.util.Objects.requireNonNull;

import io.auger.exec.expression.Condition;
import io.auger.exec.expression.DictionaryCondition;
import io.auger.exec.hash.Hashing;
import io.auger.exec.rows.Rows;
import io.auger.exec.scan.RuntimeFilter;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of one join key on the right side, for scans on the left: a bitmap if they are dense, else a Bloom filter. */
final class KeyFilter implements RuntimeFilter {

    private static final int[] ONLY_COLUMN = {0};

    private final Type type;
    private final FlatColumn values;
    private final int count;
    private final @Nullable KeyBitmap bitmap;
    private final long[] bloom;
    private int least = -1;
    private int greatest = -1;

    KeyFilter(Type type, FlatColumn values, int count, @Nullable KeyBitmap bitmap) {
        this.type = type;
        this.values = values;
        this.count = count;
        this.bitmap = bitmap;
        this.bloom = new long[bitmap != null ? 0 : Integer.highestOneBit(count / 4 + 1) * 2];
        for (int row = 0; bitmap == null && row < count; row++) {
            if (!values.isNull(row)) {
                long hash = Hashing.of(values, row);
                bloom[wordOf(hash)] |= bitsOf(hash);
                least = least < 0 || Ordering.compare(values, row, values, least) < 0 ? row : least;
                greatest = greatest < 0 || Ordering.compare(values, row, values, greatest) > 0 ? row : greatest;
            }
        }
    }

    private int wordOf(long hash) {
        return (int) (hash >>> 32) & (bloom.length - 1);
    }

    private static long bitsOf(long hash) {
        return (1L << hash) | (1L << (hash >>> 6)) | (1L << (hash >>> 12));
    }

    @Override
    public Condition newCondition() {
        KeyBitmap exact = bitmap;
        if (exact != null) {
            return (batch, out) -> exact.select((LongColumn) batch.column(0).flat(), batch.size(), out);
        }
        long[] hashes = new long[Rows.MAX];
        return new DictionaryCondition(0, (batch, out) -> {
            Hashing.rows(batch, ONLY_COLUMN, 0, batch.size(), hashes);
            int selected = 0;
            for (int row = 0; row < batch.size(); row++) {
                long absent = bitsOf(hashes[row]) & ~bloom[wordOf(hashes[row])];
                out[selected] = row;
                selected += (int) (~(absent | -absent) >>> 63);
            }
            return selected;
        });
    }

    @Override
    public List<RowFilter> asRowFilters(RowFilter.Operand column, int maxListedKeys) {
        if (type.kind().isNested()) {
            return List.of();
        }
        if (count <= maxListedKeys || (bitmap == null && least < 0)) {
            return List.of(new RowFilter.In(
                    column,
                    IntStream.range(0, count)
                            .filter(row -> !values.isNull(row))
                            .mapToObj(row -> valueAt(values, row))
                            .toList()));
        }
        FlatColumn ends = values;
        if (bitmap != null) {
            LongColumn range = new LongColumn();
            range.append(bitmap.min);
            range.append(bitmap.max);
            ends = range;
        }
        return List.of(
                new RowFilter.Compare(
                        column, RowFilter.Relation.GREATER_OR_EQUAL, valueAt(ends, bitmap == null ? least : 0)),
                new RowFilter.Compare(
                        column, RowFilter.Relation.LESS_OR_EQUAL, valueAt(ends, bitmap == null ? greatest : 1)));
    }

    private Object valueAt(FlatColumn source, int row) {
        return requireNonNull(Values.get(type, source, row));
    }
}
