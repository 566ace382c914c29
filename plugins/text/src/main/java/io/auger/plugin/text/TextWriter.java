package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Writes UTF-8 rows. NULL is an empty cell, and empty text a pair of quotes. */
final class TextWriter implements BatchWriter {
    private static final String ADD_HEADER = "store.text.writer.add_header";
    private static final String FORCE_QUOTES = "store.text.writer.force_quotes";

    private final List<Field> columns;
    private final OutputStream out;
    private final Dialect dialect;
    private final byte[] separator;
    private final byte[] lineEnd;
    private final boolean forcesQuotes;
    private final boolean[] needsQuotes = new boolean[256];
    private final BytesColumn text = new BytesColumn();
    private final BytesColumn cell = new BytesColumn();

    TextWriter(List<Field> columns, OutputStream out, TextOptions options) {
        this.columns = columns;
        this.out = out;
        this.dialect = dialect(options);
        this.separator = dialect.separator().getBytes(UTF_8);
        this.lineEnd = dialect.lineEnd().getBytes(UTF_8);
        this.forcesQuotes =
                FormatSettings.flag(FORCE_QUOTES, options.settings().options().get(FORCE_QUOTES), false);
        for (int special : new int[] {separator[0], lineEnd[0], dialect.quote(), '\n', '\r'}) {
            needsQuotes[special & 0xFF] = true;
        }
        for (int i = 0; i < columns.size() && writesHeader(options); i++) {
            byte[] name = columns.get(i).name().getBytes(UTF_8);
            writeCell(name, name.length);
            endCell(i);
        }
    }

    /** The arguments under which written files read back. */
    static Map<String, String> properties(TextOptions options) {
        Dialect dialect = dialect(options);
        return Map.of(
                TextOptions.WRITTEN_HEADER, Boolean.toString(writesHeader(options)),
                TextOptions.SEPARATOR, dialect.separator(),
                TextOptions.LINE_END, dialect.lineEnd(),
                TextOptions.QUOTE, Character.toString(dialect.quote()),
                TextOptions.ESCAPE, Character.toString(dialect.escape()),
                TextOptions.ENCODING, UTF_8.name());
    }

    @Override
    public void write(Batch batch) throws IOException {
        for (int row = 0; row < batch.size(); row++) {
            for (int i = 0; i < columns.size(); i++) {
                FlatColumn column = batch.column(i).flat();
                if (!column.isNull(row)) {
                    writeValue(columns.get(i), column, row);
                }
                endCell(i);
            }
        }
        drain();
    }

    @Override
    public void finish() throws IOException {
        drain();
        out.flush();
    }

    private static boolean writesHeader(TextOptions options) {
        return (options.hasHeader() != null && (options.isWritten() || options.hasHeader()))
                ? options.hasHeader()
                : FormatSettings.flag(ADD_HEADER, options.settings().options().get(ADD_HEADER), true);
    }

    /** Some cells cannot be written without a quote and an escape. */
    private static Dialect dialect(TextOptions options) {
        Dialect given = options.dialect();
        int quote = given.quote() == Dialect.NONE ? '"' : given.quote();
        int escape = given.escape() == Dialect.NONE ? quote : given.escape();
        return new Dialect(given.separator(), given.lineEnd(), quote, escape, given.comment(), false);
    }

    private void writeValue(Field field, FlatColumn column, int row) {
        cell.clear();
        ValueText.writeText(field.type(), column, row, cell);
        if (field.type().is(Kind.VARBINARY) && Utf8.firstInvalid(cell.data(), 0, cell.usedBytes()) >= 0) {
            throw new AugerException("The column " + field.name() + " has binary values that are not UTF-8 text."
                    + " Encode them as text, or write Parquet");
        }
        writeCell(cell.data(), cell.usedBytes());
    }

    private void writeCell(byte[] bytes, int length) {
        boolean isQuoted = forcesQuotes || length == 0 || couldBeDropped(bytes[0]);
        for (int at = 0; at < length && !isQuoted; at++) {
            isQuoted = needsQuotes[bytes[at] & 0xFF];
        }
        if (!isQuoted) {
            text.write(bytes, 0, length);
            return;
        }
        text.write(dialect.quote());
        for (int at = 0; at < length; at++) {
            if (bytes[at] == dialect.quote() || bytes[at] == dialect.escape()) {
                text.write(dialect.escape());
            }
            text.write(bytes[at]);
        }
        text.write(dialect.quote());
    }

    /** Whether readers may take a cell's first byte for a comment, padding or a byte-order mark. */
    private boolean couldBeDropped(byte first) {
        return first == dialect.comment() || first == ' ' || first == (byte) 0xEF;
    }

    private void endCell(int column) {
        byte[] end = column == columns.size() - 1 ? lineEnd : separator;
        text.write(end, 0, end.length);
    }

    private void drain() throws IOException {
        out.write(text.data(), 0, text.usedBytes());
        text.clear();
    }
}
