package io.auger.plugin.json;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one range of a file into batches, each of which is a view of one window. */
final class JsonReader implements BatchReader {
    // Absent fields take room too, so very wide records come in smaller batches.
    private static final int MAX_BATCH_VALUES = 1 << 20;

    private final Records records;
    private final String file;
    private final boolean isWhole;
    private final StructColumn rows;
    private final Slot root;
    private final List<BytesColumn> views = new ArrayList<>();
    private final int batchRows;
    private int nextBatchRows;

    JsonReader(
            Records records,
            SampledFormat.Assignment<JsonFormat.Seen, JsonFormat.Columns> assignment,
            ScanRequest request,
            JsonOptions options) {
        this.records = records;
        this.file = assignment.file().path();
        this.isWhole = assignment.range().isWhole();
        Type type = Type.struct(request.columns());
        ColumnSlot.Scan scan = new ColumnSlot.Scan(file, records.window(), options, assignment.isProven(), views);
        ColumnSlot.Target target =
                new ColumnSlot.Target("", type, Type.struct(assignment.schema().fields()), scan);
        rows = (StructColumn) FlatColumn.of(type);
        root = new StructSlot(target, rows, request.watchedNames(), request.watchesAllNames());
        batchRows = Math.min(request.batchRows(), Math.max(1, MAX_BATCH_VALUES / width(type)));
        nextBatchRows = (int) Math.max(1, Math.min(batchRows, request.limit()));
    }

    @Override
    public int next() throws IOException {
        rows.clear();
        int count = records.read(root, nextBatchRows);
        nextBatchRows = batchRows;
        for (BytesColumn column : views) {
            column.borrow(records.window().bytes());
        }
        return count;
    }

    @Override
    public Column column(int index) {
        return rows.field(index);
    }

    @Override
    public long bytesRead() {
        return records.window().bytesRead();
    }

    @Override
    public long skippedRecords() {
        return records.skipped();
    }

    @Override
    public @Nullable Extent extent() {
        return isWhole
                ? null
                : new Extent(file, records.extent().start(), records.extent().end());
    }

    @Override
    public void close() throws IOException {
        records.close();
    }

    private static int width(Type type) {
        int width = 1;
        for (Field field : type.fields()) {
            width += width(field.type());
        }
        return width;
    }
}
