package io.auger.sdk.row;

import io.auger.sdk.column.Column;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;

/** Gathers a source's rows into batches. It sees to projection and the limit, and leaves filters to the engine. */
public final class RowReader implements BatchReader {
    private final RowSource source;
    private final Row row;
    private final int batchRows;
    private long wanted;

    public RowReader(ScanRequest request, RowSource source) {
        this.source = source;
        this.row = new Row(request.columns());
        this.batchRows = request.batchRows();
        this.wanted = request.limit();
    }

    @Override
    public int next() throws IOException {
        row.clear();
        int count = 0;
        while (count < batchRows && wanted > 0) {
            if (source.next(row)) {
                row.end();
                count++;
                wanted--;
            } else {
                wanted = 0;
            }
        }
        return count;
    }

    @Override
    public Column column(int index) {
        return row.column(index);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
