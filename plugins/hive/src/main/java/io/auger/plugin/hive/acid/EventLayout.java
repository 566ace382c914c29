package io.auger.plugin.hive.acid;

import io.auger.plugin.hive.read.DecodingReader;
import io.auger.plugin.hive.read.Layout;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.file.FileService;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.ValidReaderWriteIdList;
import org.apache.hadoop.hive.common.ValidWriteIdList;

/**
 * Files of insert events, each a row with its id. It keeps those that are committed and not deleted.
 *
 * @param validWrites a {@link ValidWriteIdList} as text
 * @param deleted the numbers of deleted rows, by the write and bucket that inserted them
 */
public record EventLayout(String validWrites, Map<Origin, BitSet> deleted) implements Layout {
    public record Origin(long write, long bucket) implements Serializable {}

    private static final List<Field> HEADER = List.of(
            new Field("operation", Type.INT),
            new Field("originalTransaction", Type.BIGINT),
            new Field("bucket", Type.INT),
            new Field("rowId", Type.BIGINT),
            new Field("currentTransaction", Type.BIGINT));

    private static final int INSERT = 0;

    /** The columns of an event about rows of these columns. */
    public static List<Field> eventColumns(List<Field> row) {
        return Stream.concat(HEADER.stream(), Stream.of(new Field("row", Type.struct(row))))
                .toList();
    }

    /** Reads a partition's delete events, so that its splits need not each do so. */
    public static EventLayout of(ValidWriteIdList writes, Table deletes, FileService.Access files) throws IOException {
        Map<Origin, BitSet> deleted = new HashMap<>();
        ScanRequest request = ScanRequest.of(HEADER);
        for (Split split : deletes.scan(request).splits()) {
            try (BatchReader reader = files.open(split, request)) {
                for (int count = reader.next(); count > 0; count = reader.next()) {
                    Events events = Events.of(reader);
                    for (int row = 0; row < count; row++) {
                        if (writes.isWriteIdValid(events.write.get(row))) {
                            deleted.computeIfAbsent(events.origin(row), origin -> new BitSet())
                                    .set(events.number(row));
                        }
                    }
                }
            }
        }
        return new EventLayout(writes.writeToString(), deleted);
    }

    @Override
    public ScanRequest fileRequest(ScanRequest request) {
        return new ScanRequest(
                eventColumns(request.columns()), List.of(), Long.MAX_VALUE, Set.of(), false, request.batchRows());
    }

    @Override
    public BatchReader decode(BatchReader reader, ScanRequest request) {
        ValidWriteIdList writes = new ValidReaderWriteIdList();
        writes.readFromString(validWrites);
        int[] kept = new int[request.batchRows()];
        DictionaryColumn[] columns = Stream.generate(DictionaryColumn::new)
                .limit(request.columns().size())
                .toArray(DictionaryColumn[]::new);
        return new DecodingReader(reader) {
            @Override
            protected int decode(int count) throws IOException {
                Events events = Events.of(files);
                int size = 0;
                for (int row = 0; row < count; row++) {
                    if (events.operation.get(row) != INSERT) {
                        throw new AugerException(
                                "A transactional table has updates as Hive 2 wrote them. A major compaction removes them");
                    }
                    BitSet gone = deleted.isEmpty() ? null : deleted.get(events.origin(row));
                    if (writes.isWriteIdValid(events.write.get(row))
                            && (gone == null || !gone.get(events.number(row)))) {
                        kept[size++] = row;
                    }
                }
                StructColumn rows = (StructColumn) files.column(HEADER.size()).flat();
                for (int i = 0; i < columns.length; i++) {
                    columns[i].select(rows.field(i), kept, size);
                }
                return size;
            }

            @Override
            public Column column(int index) {
                return columns[index];
            }
        };
    }

    private record Events(
            LongColumn operation, LongColumn firstWrite, LongColumn bucket, LongColumn rowId, LongColumn write) {
        static Events of(BatchReader reader) throws IOException {
            LongColumn[] header = new LongColumn[HEADER.size()];
            for (int i = 0; i < header.length; i++) {
                header[i] = (LongColumn) reader.column(i).flat();
                if (header[i].isNull(0)) {
                    throw new AugerException("A file of a transactional table has no "
                            + HEADER.get(i).name());
                }
            }
            return new Events(header[0], header[1], header[2], header[3], header[4]);
        }

        Origin origin(int row) {
            return new Origin(firstWrite.get(row), bucket.get(row));
        }

        int number(int row) {
            return Math.toIntExact(rowId.get(row));
        }
    }
}
