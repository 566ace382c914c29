package io.auger.plugin.hive.text;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.row.RowFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Text files as lines, as Hadoop's TextInputFormat cuts them. It serves the Hive plugin alone. */
public final class LineFormat implements FormatProvider, DescribedFormat<RowFormat.Outline> {
    public static final String TYPE = "hive-lines";

    /** The column has the name of a sequence file's, so that one request serves both. */
    public static final Field LINE = new Field("binary_value", Type.VARBINARY);

    public static final String HEADER = "skip.header.line.count";
    public static final String FOOTER = "skip.footer.line.count";
    public static final String ENCODING = "serialization.encoding";

    private static final int GUESSED_LINE_BYTES = 100;
    private static final int GUESSED_COMPRESSED_LINE_BYTES = 20;

    private final long headerLines;
    private final long footerLines;
    private final @Nullable Charset encoding;

    public LineFormat() {
        this(0, 0, null);
    }

    private LineFormat(long headerLines, long footerLines, @Nullable Charset encoding) {
        this.headerLines = headerLines;
        this.footerLines = footerLines;
        this.encoding = encoding;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Format configure(FormatSettings settings) {
        try {
            Charset charset = Charset.forName(Objects.toString(settings.property(ENCODING), "UTF-8"));
            return new LineFormat(
                    Long.parseLong(
                            Objects.toString(settings.property(HEADER), "0").strip()),
                    Long.parseLong(
                            Objects.toString(settings.property(FOOTER), "0").strip()),
                    charset.equals(StandardCharsets.UTF_8) ? null : charset);
        } catch (IllegalArgumentException e) {
            throw new AugerException("One of " + new TreeMap<>(settings.stored()) + " is not valid", e);
        }
    }

    @Override
    public String variant() {
        return String.valueOf(isSplittable());
    }

    /** The length is 0 for a file that has to be read whole. */
    @Override
    public RowFormat.Outline describe(DataFile file) {
        long lines = file.length() / (file.isCompressed() ? GUESSED_COMPRESSED_LINE_BYTES : GUESSED_LINE_BYTES) + 1;
        return new RowFormat.Outline(List.of(LINE), lines, isSplittable() && !file.isCompressed() ? file.length() : 0);
    }

    @Override
    public List<Piece> pieces(RowFormat.Outline outline, ScanRequest request) {
        List<Piece> pieces = Piece.covering(outline.length());
        return pieces.size() > 1 ? pieces : List.of(new Piece(0, ByteRange.WHOLE));
    }

    @Override
    public BatchReader open(DataFile file, RowFormat.Outline outline, Piece piece, ScanRequest request)
            throws IOException {
        long end = Long.MAX_VALUE;
        if (footerLines > 0) {
            end = -footerLines;
            try (LineReader all = new LineReader(
                    file, ByteRange.WHOLE, encoding, 0, Long.MAX_VALUE, ScanRequest.DEFAULT_BATCH_ROWS)) {
                for (int count = all.next(); count > 0; count = all.next()) {
                    end += count;
                }
            }
        }
        return new LineReader(
                file, piece.range(), encoding, piece.index() == 0 ? headerLines : 0, end, request.batchRows());
    }

    private boolean isSplittable() {
        return footerLines == 0 && headerLines <= 1 && encoding == null;
    }
}
