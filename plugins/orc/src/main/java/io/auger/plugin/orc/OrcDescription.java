package io.auger.plugin.orc;

import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.DateColumnStatistics;
import org.apache.orc.DecimalColumnStatistics;
import org.apache.orc.DoubleColumnStatistics;
import org.apache.orc.IntegerColumnStatistics;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;
import org.apache.orc.impl.BufferChunk;
import org.apache.orc.impl.OrcTail;
import org.jspecify.annotations.Nullable;

/** A file's footer. It has no tail if the file has no bytes. */
public record OrcDescription(
        @Nullable OrcTail tail,
        List<Field> columns,
        long rowCount,
        List<DescribedFormat.Piece> stripes,
        List<ColumnStatistics> statistics,
        long retainedBytes)
        implements DescribedFormat.Description {
    static final OrcDescription EMPTY = new OrcDescription(null, List.of(), 0, List.of(), List.of(), 0);

    private static final int BYTES_PER_ENTRY = 500;

    static OrcDescription of(Reader reader) throws IOException {
        List<DescribedFormat.Piece> stripes = new ArrayList<>();
        for (StripeInformation stripe : reader.getStripes()) {
            stripes.add(new DescribedFormat.Piece(
                    stripes.size(), new ByteRange(stripe.getOffset(), stripe.getOffset() + stripe.getLength())));
        }
        var all = reader.getStatistics();
        long rows = reader.getNumberOfRows();
        List<ColumnStatistics> statistics = OrcTypes.columnsOf(reader.getSchema()).stream()
                .map(column ->
                        column.getId() < all.length ? estimates(all[column.getId()], rows) : ColumnStatistics.UNKNOWN)
                .toList();
        ByteBuffer footer = reader.getSerializedFileFooter();
        return new OrcDescription(
                new OrcTail(reader.getFileTail(), new BufferChunk(footer, 0), 0),
                OrcTypes.fieldsOf(reader.getSchema()),
                rows,
                stripes,
                statistics,
                footer.capacity() + (long) BYTES_PER_ENTRY * (all.length + stripes.size()));
    }

    @Override
    public ColumnStatistics statistics(int column) {
        return statistics.get(column);
    }

    private static ColumnStatistics estimates(org.apache.orc.ColumnStatistics stored, long rows) {
        if (stored.getNumberOfValues() == 0) {
            return ColumnStatistics.UNKNOWN;
        }
        double nulls = 1 - (double) stored.getNumberOfValues() / rows;
        if (stored instanceof IntegerColumnStatistics whole) {
            return new ColumnStatistics((double) whole.getMinimum(), (double) whole.getMaximum(), Double.NaN, nulls);
        }
        if (stored instanceof DoubleColumnStatistics real) {
            return new ColumnStatistics(real.getMinimum(), real.getMaximum(), Double.NaN, nulls);
        }
        if (stored instanceof DateColumnStatistics days) {
            return new ColumnStatistics(
                    (double) days.getMinimumDayOfEpoch(), (double) days.getMaximumDayOfEpoch(), Double.NaN, nulls);
        }
        if (stored instanceof DecimalColumnStatistics exact
                && exact.getMinimum() != null
                && exact.getMaximum() != null) {
            return new ColumnStatistics(
                    exact.getMinimum().doubleValue(), exact.getMaximum().doubleValue(), Double.NaN, nulls);
        }
        return new ColumnStatistics(Double.NaN, Double.NaN, Double.NaN, nulls);
    }
}
