package io.auger.sdk.testkit;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.LocalFile;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Some local files of a sampled format, under a guessed or a proven schema. */
public final class SampledTable<E extends SampledFormat.Evidence, S extends SampledFormat.Schema> {
    private final SampledFormat<E, S> format;
    private final List<DataFile> files = new ArrayList<>();
    private final List<E> evidence = new ArrayList<>();
    private final long rangeBytes;
    private boolean isProven;

    private SampledTable(SampledFormat<E, S> format, long sampleBytes, long rangeBytes, Path... paths)
            throws IOException {
        this.format = format;
        this.rangeBytes = rangeBytes;
        for (Path path : paths) {
            DataFile file = LocalFile.of(path);
            files.add(file);
            evidence.add(format.sample(file, sampleBytes));
        }
    }

    /**
     * Samples each file.
     *
     * @param rangeBytes the size of the ranges in which files are discovered and read, where the format allows it
     */
    public static SampledTable<?, ?> guess(Format format, long sampleBytes, long rangeBytes, Path... files)
            throws IOException {
        return new SampledTable<>((SampledFormat<?, ?>) format, sampleBytes, rangeBytes, files);
    }

    /** Discovers all of each file, and returns this table. */
    public SampledTable<E, S> prove() throws IOException {
        for (int i = 0; i < files.size(); i++) {
            List<E> parts = new ArrayList<>();
            long end = 0;
            for (ByteRange range : ranges(i)) {
                E part = format.discover(files.get(i), evidence.get(i), range);
                end = follow(end, part.extent().start(), part.extent().end());
                parts.add(part);
            }
            evidence.set(i, format.join(parts));
        }
        isProven = true;
        return this;
    }

    public List<TableColumn> columns() {
        return format.merge(evidence).columns();
    }

    public Type rowType() {
        return Type.struct(columns().stream()
                .map(column -> new Field(column.name(), column.type()))
                .toList());
    }

    public int rangeCount() {
        return IntStream.range(0, files.size()).map(i -> ranges(i).size()).sum();
    }

    /** What {@code SELECT *} gives, as a JSON object for each row. */
    public List<String> rows() throws IOException {
        return rows(new ScanRequest(
                rowType().fields(), List.of(), Long.MAX_VALUE, Set.of(), true, ScanRequest.DEFAULT_BATCH_ROWS));
    }

    /** @throws SchemaSurprise also if a range does not start where the one before it ended */
    public List<String> rows(ScanRequest request) throws IOException {
        List<String> rows = new ArrayList<>();
        S schema = format.merge(evidence);
        for (int i = 0; i < files.size(); i++) {
            long end = 0;
            for (ByteRange range : ranges(i)) {
                E known = isProven || !range.isWhole() ? evidence.get(i) : null;
                try (BatchReader reader = format.open(
                        new SampledFormat.Assignment<>(files.get(i), range, known, schema, isProven), request)) {
                    readAll(reader, request.columns(), rows);
                    BatchReader.Extent extent = reader.extent();
                    end = extent == null ? end : follow(end, extent.start(), extent.end());
                }
            }
        }
        return rows;
    }

    private static void readAll(BatchReader reader, List<Field> columns, List<String> rows) throws IOException {
        Type type = Type.struct(columns);
        for (int count; (count = reader.next()) > 0; ) {
            FlatColumn[] fields = new FlatColumn[columns.size()];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = reader.column(i).flat();
                if (fields[i].size() != count) {
                    throw new AssertionError("A batch of " + count + " rows has a column of " + fields[i].size());
                }
            }
            StructColumn batch = new StructColumn(fields);
            batch.extend(count);
            for (int row = 0; row < count; row++) {
                rows.add(ValueText.json(type, batch, row));
            }
        }
    }

    private List<ByteRange> ranges(int file) {
        long length = files.get(file).length();
        if (length <= rangeBytes || !format.isSplittable(evidence.get(file))) {
            return List.of(ByteRange.WHOLE);
        }
        List<ByteRange> ranges = new ArrayList<>();
        for (long start = 0; start < length; start += rangeBytes) {
            ranges.add(new ByteRange(start, Math.min(start + rangeBytes, length)));
        }
        return ranges;
    }

    private static long follow(long previousEnd, long start, long end) {
        if (start != previousEnd) {
            throw new SchemaSurprise("A range starts at " + start + ", but the one before it ended at " + previousEnd);
        }
        return end;
    }
}
