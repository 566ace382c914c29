package io.auger.plugin.parquet;

import io.auger.plugin.parquet.footer.Chunk;
import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.prune.Bounds;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.WriterClock;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A footer as the planner sees it. */
final class ParquetDescription implements DescribedFormat.Description {
    /** Most writers leave out distinct counts. A chunk this small for its rows is taken to have few values. */
    private static final double MOST_BITS_OF_FEW_VALUES = 12;

    private final Footer footer;
    private final long rowCount;
    private final Map<Integer, ColumnStatistics> statistics = new ConcurrentHashMap<>(2);

    ParquetDescription(Footer footer) {
        this.footer = footer;
        rowCount = footer.groups().stream().mapToLong(Footer.Group::rowCount).sum();
    }

    Footer footer() {
        return footer;
    }

    @Override
    public List<Field> columns() {
        return footer.root().type().fields();
    }

    @Override
    public long rowCount() {
        return rowCount;
    }

    @Override
    public ColumnStatistics statistics(int column) {
        Leaf leaf = footer.root().children().get(column).leaf();
        return leaf == null || rowCount == 0
                ? ColumnStatistics.UNKNOWN
                : statistics.computeIfAbsent(column, key -> gather(leaf));
    }

    @Override
    public WriterClock clock() {
        return footer.clock();
    }

    @Override
    public long retainedBytes() {
        return footer.retainedBytes();
    }

    private ColumnStatistics gather(Leaf leaf) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        double nulls = 0;
        double distinct = 0;
        for (Footer.Group group : footer.groups()) {
            Chunk chunk = group.chunks().get(leaf.index());
            Bounds bounds = Bounds.of(leaf, chunk);
            if (bounds.mayHaveValue()) {
                min = Math.min(min, bounds.asNumber(0));
                max = Math.max(max, bounds.asNumber(1));
            }
            nulls += chunk.nullCount() < 0 ? Double.NaN : chunk.nullCount();
            distinct = Math.max(distinct, distinctCount(leaf, chunk));
        }
        boolean hasRange = min <= max;
        return new ColumnStatistics(
                hasRange ? min : Double.NaN, hasRange ? max : Double.NaN, distinct, nulls / rowCount);
    }

    private static double distinctCount(Leaf leaf, Chunk chunk) {
        if (chunk.distinctCount() >= 0) {
            return (double) chunk.distinctCount();
        }
        double bits = 8.0 * chunk.length() / chunk.valueCount();
        boolean isText = leaf.type().kind().layout() == Kind.Layout.BYTES;
        return isText && bits < MOST_BITS_OF_FEW_VALUES ? Math.pow(2, bits) : Double.NaN;
    }
}
