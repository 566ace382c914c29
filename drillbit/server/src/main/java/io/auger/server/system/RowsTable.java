package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of rows that are at hand. Its one split carries them, so any Drillbit can open it. */
public record RowsTable(List<Field> fields, List<? extends List<?>> rows) implements Table {
    private record RowsSplit(List<List<?>> rows) implements Split {
        @Override
        public long bytes() {
            return rows.size();
        }
    }

    /** Opens the splits of such tables, and has no tables of its own. */
    public static class Opener implements StoragePlugin {
        @Override
        public List<String> schemas() {
            return List.of("default");
        }

        @Override
        public @Nullable Table table(TableRequest request) {
            return null;
        }

        @Override
        public boolean isShared() {
            return false;
        }

        @Override
        public BatchReader open(Split split, ScanRequest request) throws IOException {
            return new Reader(((RowsSplit) split).rows(), request);
        }
    }

    /** The fields of a list such as {@code name, size:BIGINT}. They are VARCHAR unless a kind is given. */
    public static List<Field> fields(String list) {
        return Lists.map(List.of(list.split(", ")), field -> {
            String[] parts = field.split(":");
            return new Field(parts[0], parts.length == 1 ? Type.VARCHAR : Type.of(Kind.valueOf(parts[1])));
        });
    }

    /** A row of values as {@link Values} describes them, or instants, which become this host's wall-clock time. */
    public static List<@Nullable Object> row(@Nullable Object... values) {
        List<@Nullable Object> row = new ArrayList<>();
        for (Object value : values) {
            row.add(
                    value instanceof Instant instant
                            ? ChronoUnit.MICROS.between(
                                    LocalDateTime.of(1970, 1, 1, 0, 0),
                                    LocalDateTime.ofInstant(
                                            instant.truncatedTo(ChronoUnit.MILLIS), ZoneId.systemDefault()))
                            : value);
        }
        return row;
    }

    @Override
    public List<TableColumn> columns() {
        return Lists.map(fields, field -> new TableColumn(field.name(), field.type()));
    }

    @Override
    public double rowCount() {
        return rows.size();
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        List<Integer> wanted = Lists.map(request.columns(), column -> Field.indexOf(fields, column.name()));
        List<List<?>> projected = new ArrayList<>();
        for (List<?> row : rows) {
            projected.add(wanted.stream().map(row::get).toList());
        }
        return new ScanPlan(List.of(new RowsSplit(projected)));
    }

    private static final class Reader implements BatchReader {
        private final List<List<?>> rows;
        private final ScanRequest request;
        private int start;
        private int end;

        Reader(List<List<?>> rows, ScanRequest request) {
            this.rows = rows;
            this.request = request;
        }

        @Override
        public int next() {
            start = end;
            end = Math.min(rows.size(), start + request.batchRows());
            return end - start;
        }

        @Override
        public Column column(int index) {
            Type type = request.columns().get(index).type();
            FlatColumn column = FlatColumn.of(type);
            rows.subList(start, end).forEach(row -> Values.append(type, row.get(index), column));
            return column;
        }

        @Override
        public void close() {}
    }
}
