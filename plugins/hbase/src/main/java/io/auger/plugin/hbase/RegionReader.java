package io.auger.plugin.hbase;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Result;

/** Turns one region's rows into batches. */
final class RegionReader implements BatchReader {
    private static final int BATCH_BYTES = 4 << 20;

    private final HBaseConnection hbase;
    private final BytesColumn keys = new BytesColumn();
    private final List<FamilyColumn> families = new ArrayList<>();
    private final List<FlatColumn> columns = new ArrayList<>();
    private final RegionRows rows;
    private final int batchRows;
    private final boolean isRemote;
    private long wanted;
    private long bytesRead;

    RegionReader(RegionSplit region, ScanRequest request, HBaseConnection hbase, boolean isRemote) throws IOException {
        this.isRemote = isRemote;
        this.hbase = hbase;
        this.batchRows = request.batchRows();
        this.wanted = request.limit();
        for (Field field : request.columns()) {
            if (field.name().equals(HBaseTable.ROW_KEY)) {
                columns.add(keys);
            } else {
                families.add(new FamilyColumn(field));
                columns.add(families.get(families.size() - 1).column);
            }
        }
        this.rows = new RegionRows(
                hbase.ask(connection ->
                        CompletableFuture.completedFuture(connection.getTable(TableName.valueOf(region.table())))),
                region.keys().intersect(HBaseTable.keysOf(request)),
                new CellChoice(families, region.familyCount(), request),
                request.limit());
    }

    @Override
    public int next() throws IOException {
        keys.clear();
        columns.forEach(FlatColumn::clear);
        long enough = bytesRead + BATCH_BYTES;
        try {
            for (Result row;
                    keys.size() < batchRows && wanted > 0 && bytesRead < enough && (row = rows.next()) != null;
                    wanted--) {
                add(row.rawCells());
            }
        } catch (IOException e) {
            throw hbase.failure(e);
        }
        return keys.size();
    }

    private void add(Cell[] cells) {
        keys.append(cells[0].getRowArray(), cells[0].getRowOffset(), cells[0].getRowLength());
        for (Cell cell : cells) {
            bytesRead += cell.getSerializedSize();
            for (FamilyColumn family : families) {
                if (CellUtil.matchingFamily(cell, family.family)) {
                    family.add(cell);
                }
            }
        }
        families.forEach(FamilyColumn::endRow);
    }

    @Override
    public Column column(int index) {
        return columns.get(index);
    }

    @Override
    public long bytesRead() {
        return bytesRead;
    }

    @Override
    public long bytesReadRemotely() {
        return isRemote ? bytesRead : 0;
    }

    @Override
    public void close() {
        rows.close();
    }
}
