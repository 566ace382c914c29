package io.auger.plugin.hive.table;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsData;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What is known about a table's columns: the metastore's statistics where it has them, or else the files'. */
final class Estimates {
    private final List<Part> parts;
    private final double rowCount;
    private final Map<String, ColumnStatisticsData> analyzed = new HashMap<>();

    /** @param names those of the parts, if the table is partitioned */
    Estimates(Definition table, List<String> names, List<Part> parts, double rowCount) {
        this.parts = parts;
        this.rowCount = rowCount;
        if (parts.stream()
                .anyMatch(part -> part.parameters()
                        .getOrDefault("COLUMN_STATS_ACCURATE", "")
                        .contains("COLUMN_STATS"))) {
            List<String> columns = table.dataColumns.stream().map(Field::name).toList();
            try {
                for (ColumnStatisticsObj column :
                        table.warehouse.metastore().statistics(table.user, table.stored, names, columns)) {
                    analyzed.put(Field.fold(requireNonNull(column.getColName())), column.getStatsData());
                }
            } catch (AugerException e) {
                LoggerFactory.getLogger(Estimates.class).warn("Planning without column statistics: {}", e.getMessage());
            }
        }
    }

    static ColumnStatistics ofValues(Type type, FlatColumn values) {
        long distinct = IntStream.range(0, values.size())
                .<@Nullable Object>mapToObj(row -> Values.get(type, values, row))
                .distinct()
                .count();
        return new ColumnStatistics(Double.NaN, Double.NaN, (double) distinct, Double.NaN);
    }

    ColumnStatistics of(TableColumn column) {
        ColumnStatisticsData data = analyzed.get(Field.fold(column.name()));
        if (data == null) {
            return ofFiles(column);
        }
        return switch (data.getSetField()) {
            case LONG_STATS -> {
                var longs = data.getLongStats();
                yield known(
                        longs.isSetLowValue(),
                        (double) longs.getLowValue(),
                        (double) longs.getHighValue(),
                        longs.getNumDVs(),
                        longs.getNumNulls());
            }
            case DOUBLE_STATS -> {
                var doubles = data.getDoubleStats();
                yield known(
                        doubles.isSetLowValue(),
                        doubles.getLowValue(),
                        doubles.getHighValue(),
                        doubles.getNumDVs(),
                        doubles.getNumNulls());
            }
            case DATE_STATS -> {
                var days = data.getDateStats();
                yield days.isSetLowValue() && days.isSetHighValue()
                        ? known(
                                true,
                                (double) days.getLowValue().getDaysSinceEpoch(),
                                (double) days.getHighValue().getDaysSinceEpoch(),
                                days.getNumDVs(),
                                days.getNumNulls())
                        : ofFiles(column);
            }
            case STRING_STATS ->
                known(
                        false,
                        0,
                        0,
                        data.getStringStats().getNumDVs(),
                        data.getStringStats().getNumNulls());
            case DECIMAL_STATS ->
                known(
                        false,
                        0,
                        0,
                        data.getDecimalStats().getNumDVs(),
                        data.getDecimalStats().getNumNulls());
            default -> ofFiles(column);
        };
    }

    private ColumnStatistics known(boolean hasRange, double min, double max, long distinct, long nulls) {
        return new ColumnStatistics(
                hasRange ? min : Double.NaN,
                hasRange ? max : Double.NaN,
                distinct > 0 ? (double) distinct : Double.NaN,
                Math.min(1, nulls / Math.max(1, rowCount)));
    }

    /** One partition's files say little about the others. */
    private ColumnStatistics ofFiles(TableColumn column) {
        return parts.size() == 1 && parts.get(0).portions().size() == 1
                ? parts.get(0).portions().get(0).files().statistics(column)
                : ColumnStatistics.UNKNOWN;
    }
}
