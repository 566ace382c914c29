package io.auger.plugin.text;

import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files of delimited text. */
final class TextFormat implements SampledFormat<Seen, TextSchema> {
    private final TextOptions options;

    TextFormat(TextOptions options) {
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
        return sample.layout().isSplittable();
    }

    @Override
    public Seen discover(DataFile file, Seen sample, ByteRange range) throws IOException {
        return observe(file, range, sample.layout());
    }

    @Override
    public Seen join(List<Seen> ranges) {
        return Seen.join(ranges);
    }

    @Override
    public TextSchema merge(List<Seen> files) {
        return TextSchema.of(files, options);
    }

    @Override
    public BatchReader open(Assignment<Seen, TextSchema> assignment, ScanRequest request) throws IOException {
        Seen evidence = assignment.evidence();
        Layout layout = evidence == null ? null : evidence.layout();
        Rows rows = Rows.open(assignment.file(), assignment.range(), layout, assignment.schema()::hasHeader, options);
        try {
            return new TextReader(rows, assignment, request, options);
        } catch (RuntimeException e) {
            rows.close();
            throw e;
        }
    }

    @Override
    public BatchWriter writer(List<Field> columns, OutputStream out) {
        return new TextWriter(columns, out, options);
    }

    @Override
    public Map<String, String> propertiesOfWrittenFiles() {
        return TextWriter.properties(options);
    }

    /** The row that may be the header is left out, so that what is seen holds for any query. */
    private Seen observe(DataFile file, ByteRange range, @Nullable Layout known) throws IOException {
        try (Rows rows =
                Rows.open(file, range, known, layout -> !layout.header().isEmpty(), options)) {
            return Seen.observe(rows);
        }
    }
}
