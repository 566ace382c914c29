package io.auger.plugin.sequencefile;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.file.HadoopInput;
import io.auger.sdk.row.RowFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.List;

/** Sequence files, which can be read from any of their sync marks. */
public final class SequenceFormat implements FormatProvider, DescribedFormat<RowFormat.Outline> {
    static final String KEY = "binary_key";

    private static final List<Field> COLUMNS =
            List.of(new Field(KEY, Type.VARBINARY), new Field("binary_value", Type.VARBINARY));
    private static final String STRIP_LENGTHS = "stripLengths";
    private static final int GUESSED_RECORD_BYTES = 100;

    private final boolean stripsLengths;

    public SequenceFormat() {
        this(false);
    }

    private SequenceFormat(boolean stripsLengths) {
        this.stripsLengths = stripsLengths;
    }

    @Override
    public String type() {
        return "sequencefile";
    }

    @Override
    public Format configure(FormatSettings settings) {
        settings.allowArguments(STRIP_LENGTHS);
        return new SequenceFormat(FormatSettings.flag(STRIP_LENGTHS, settings.property(STRIP_LENGTHS), false));
    }

    @Override
    public RowFormat.Outline describe(DataFile file) {
        return new RowFormat.Outline(COLUMNS, file.length() / GUESSED_RECORD_BYTES + 1, file.length());
    }

    @Override
    public List<Piece> pieces(RowFormat.Outline outline, ScanRequest request) {
        return Piece.covering(outline.length());
    }

    @Override
    public BatchReader open(DataFile file, RowFormat.Outline outline, Piece piece, ScanRequest request)
            throws IOException {
        FileInput input = file.open();
        try {
            input.expect(piece.range());
            return new PairReader(new HadoopInput(input), file.length(), piece.range(), request, stripsLengths);
        } catch (IOException | RuntimeException | LinkageError e) {
            input.close();
            throw PairReader.unreadable(e);
        }
    }
}
