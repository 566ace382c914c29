package io.auger.plugin.json;

import io.auger.sdk.discovery.Shape;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files of JSON objects, one after another or in a top-level array. */
final class JsonFormat implements SampledFormat<JsonFormat.Seen, JsonFormat.Columns> {
    /** @param framing null unless the file can be read in ranges */
    record Seen(Shape shape, @Nullable Framing framing, long rowCount, ByteRange extent, boolean isComplete)
            implements Evidence {
        @Override
        public long retainedBytes() {
            return shape.retainedBytes();
        }
    }

    /** @param fields as the files have them, with the objects of extended types */
    record Columns(List<Field> fields, boolean usesExtendedTypes) implements Schema {
        @Override
        public List<TableColumn> columns() {
            return (usesExtendedTypes ? ExtendedType.unwrap(fields) : fields)
                    .stream()
                            .map(field -> new TableColumn(field.name(), field.type()))
                            .toList();
        }
    }

    private final JsonOptions options;

    JsonFormat(JsonOptions options) {
        this.options = options;
    }

    @Override
    public String variant() {
        return options.variant();
    }

    @Override
    public Seen sample(DataFile file, long bytes) throws IOException {
        return observe(file, new ByteRange(0, bytes), null);
    }

    @Override
    public boolean isSplittable(Seen sample) {
        return sample.framing() != null;
    }

    @Override
    public Seen discover(DataFile file, Seen sample, ByteRange range) throws IOException {
        return observe(file, range, sample.framing());
    }

    @Override
    public Seen join(List<Seen> ranges) {
        Seen first = ranges.get(0);
        ByteRange extent =
                new ByteRange(0, ranges.get(ranges.size() - 1).extent().end());
        return new Seen(
                sum(ranges),
                first.framing(),
                ranges.stream().mapToLong(Seen::rowCount).sum(),
                extent,
                true);
    }

    @Override
    public Columns merge(List<Seen> files) {
        return new Columns(sum(files).fields(), options.usesExtendedTypes());
    }

    @Override
    public BatchReader open(Assignment<Seen, Columns> assignment, ScanRequest request) throws IOException {
        Seen evidence = assignment.evidence();
        Framing framing = evidence == null ? null : evidence.framing();
        return new JsonReader(
                Records.open(assignment.file(), assignment.range(), framing, options), assignment, request, options);
    }

    @Override
    public BatchWriter writer(List<Field> columns, OutputStream out) {
        return new JsonWriter(columns, out, options);
    }

    private Seen observe(DataFile file, ByteRange range, @Nullable Framing framing) throws IOException {
        Shape shape = Shape.ofDocuments();
        Slot root = new ShapeSlot(shape, options);
        try (Records records = Records.open(file, range, framing, options)) {
            long rows = 0;
            for (int count; (count = records.read(root, Integer.MAX_VALUE)) > 0; ) {
                rows += count;
            }
            return new Seen(shape, records.framing(), rows, records.extent(), records.hasReachedEndOfFile());
        }
    }

    private static Shape sum(List<Seen> parts) {
        Shape sum = Shape.ofDocuments();
        parts.forEach(part -> sum.add(part.shape()));
        return sum;
    }
}
