package io.auger.sdk.row;

import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * A file format in one class: name its type, give a file's columns, and read its rows. Each file is one split. The
 * file plugin lists, decompresses, merges the columns of many files and adds the directory columns. A format that has
 * settings overrides {@link #configure} to return a copy with them applied.
 */
public abstract class RowFormat implements FormatProvider, DescribedFormat<RowFormat.Outline> {
    private static final int GUESSED_ROW_BYTES = 100;

    /** What is remembered about a file. */
    public record Outline(List<Field> columns, long rowCount, long length) implements DescribedFormat.Description {
        @Override
        public long retainedBytes() {
            return 100L * (columns.size() + 1);
        }
    }

    /** The columns of a file. The caller closes the stream. */
    protected abstract List<Field> columns(InputStream content) throws IOException;

    /** The rows of a file. The caller closes the stream. */
    protected abstract RowSource rows(InputStream content) throws IOException;

    @Override
    public Format configure(FormatSettings settings) {
        settings.allowArguments();
        return this;
    }

    @Override
    public final Outline describe(DataFile file) throws IOException {
        try (InputStream content = file.openStream()) {
            return new Outline(columns(content), file.length() / GUESSED_ROW_BYTES + 1, file.length());
        }
    }

    @Override
    public final List<Piece> pieces(Outline outline, ScanRequest request) {
        return List.of(new Piece(0, new ByteRange(0, outline.length())));
    }

    @Override
    public final BatchReader open(DataFile file, Outline outline, Piece piece, ScanRequest request) throws IOException {
        InputStream content = file.openStream();
        try {
            return new RowReader(request, rows(content).closing(content));
        } catch (IOException | RuntimeException e) {
            content.close();
            throw e;
        }
    }
}
