package io.auger.plugin.file.write;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.TableWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each value of the partition columns files of its own. Rows wait in memory, and when too many do, the largest
 * partitions are written out. So any number of values needs just one open file.
 */
final class PartitionedWriter implements TableWriter {
    private static final long MEMORY_BYTES =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 32);
    private static final int PARTITION_OVERHEAD_BYTES = 150;

    private final FileSequence files;
    private final List<Field> columns;
    private final List<Integer> partitionBy;
    private final Map<List<@Nullable Object>, Partition> partitions = new LinkedHashMap<>();
    private long held;

    PartitionedWriter(FileSequence files, List<Field> columns, List<Integer> partitionBy) {
        this.files = files;
        this.columns = columns;
        this.partitionBy = partitionBy;
    }

    @Override
    public void write(Batch batch) {
        List<Partition> touched = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
            List<@Nullable Object> key = new ArrayList<>(partitionBy.size());
            for (int column : partitionBy) {
                key.add(Values.get(
                        columns.get(column).type(), batch.column(column).flat(), row));
            }
            Partition partition = partitions.computeIfAbsent(key, Partition::new);
            if (partition.pendingCount == 0) {
                touched.add(partition);
            }
            partition.addPending(row);
        }
        for (Partition partition : touched) {
            held += partition.takePending(batch);
        }
        if (held > MEMORY_BYTES) {
            List<Partition> largestFirst = new ArrayList<>(partitions.values());
            largestFirst.sort(Comparator.comparingLong(partition -> -partition.bytes));
            for (int i = 0; held > MEMORY_BYTES / 2; i++) {
                writeOut(largestFirst.get(i));
            }
        }
    }

    @Override
    public void finish() {
        List.copyOf(partitions.values()).forEach(this::writeOut);
    }

    @Override
    public long retainedBytes() {
        return held;
    }

    @Override
    public void close() throws IOException {
        partitions.clear();
        files.close();
    }

    private void writeOut(Partition partition) {
        FlatColumn[] slice = emptyColumns();
        for (int from = 0; from < partition.size; from += ScanRequest.DEFAULT_BATCH_ROWS) {
            int count = Math.min(ScanRequest.DEFAULT_BATCH_ROWS, partition.size - from);
            for (int i = 0; i < slice.length; i++) {
                slice[i].clear();
                slice[i].append(partition.rows[i], from, count);
            }
            files.write(new Batch(slice, count));
        }
        files.finish();
        partitions.remove(partition.key);
        held -= partition.bytes;
    }

    private FlatColumn[] emptyColumns() {
        return columns.stream().map(column -> FlatColumn.of(column.type())).toArray(FlatColumn[]::new);
    }

    private final class Partition {
        final List<@Nullable Object> key;
        final FlatColumn[] rows = emptyColumns();
        int size;
        long bytes;
        int[] pending = new int[4];
        int pendingCount;

        Partition(List<@Nullable Object> key) {
            this.key = key;
        }

        void addPending(int row) {
            if (pendingCount == pending.length) {
                pending = Arrays.copyOf(pending, pendingCount * 2);
            }
            pending[pendingCount++] = row;
        }

        /** Copies the pending rows, and returns by how much that grew the partition. */
        long takePending(Batch batch) {
            long before = bytes;
            bytes = 4L * pending.length;
            for (int i = 0; i < rows.length; i++) {
                rows[i].append(batch.column(i).flat(), pending, 0, pendingCount);
                bytes += rows[i].retainedBytes() + PARTITION_OVERHEAD_BYTES;
            }
            size += pendingCount;
            pendingCount = 0;
            return bytes - before;
        }
    }
}
