package io.auger.plugin.text;

import io.auger.plugin.text.spelling.CellParser;
import io.auger.plugin.text.spelling.CellShape;
import io.auger.plugin.text.spelling.Spelling;
import io.auger.sdk.AugerException;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one range of a file into batches, and checks the schema's guesses on the way. */
final class TextReader implements BatchReader {
    /** A column that is text only because its cells were empty or ambiguous, which a later cell may change. */
    private record Watch(int column, TextColumn guess, CellShape shape) {}

    private final Rows rows;
    private final SampledFormat.Assignment<Seen, TextSchema> assignment;
    private final TextOptions options;
    private final String file;
    private final List<String> names;
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<Decoder> decoders = new ArrayList<>();
    // Under a guess, parsed columns are decoded at once, since every value has to be checked.
    private final BitSet checked = new BitSet();
    private final @Nullable FlatColumn[] decoded;
    private final List<Watch> watches = new ArrayList<>();
    private final CellParser parser = new CellParser();
    private final int batchRows;
    private int nextBatchRows;

    TextReader(
            Rows rows,
            SampledFormat.Assignment<Seen, TextSchema> assignment,
            ScanRequest request,
            TextOptions options) {
        this.rows = rows;
        this.assignment = assignment;
        this.options = options;
        this.file = assignment.file().path();
        this.names = assignment.schema().names(rows.layout, options);
        names.forEach(name -> positions.put(Field.fold(name), positions.size()));
        checkLayout();
        if (!assignment.isProven()) {
            checkNames(request);
        }
        request.columns().forEach(field -> decoders.add(decoder(field)));
        decoded = new FlatColumn[decoders.size()];
        batchRows = request.batchRows();
        nextBatchRows = (int) Math.max(1, Math.min(batchRows, request.limit()));
    }

    @Override
    public int next() throws IOException {
        int count = rows.next(nextBatchRows);
        nextBatchRows = batchRows;
        if (count == 0) {
            return 0;
        }
        if (!names.isEmpty()) {
            checkWidths(rows.cells);
        }
        for (Watch watch : watches) {
            Seen.see(rows.cells, watch.column(), watch.shape(), parser);
            if (watch.shape().spellings().bits() != watch.guess().spellings().bits()) {
                throw surprise(watch.guess().name() + " has values of a new kind");
            }
        }
        for (int i = 0; i < decoded.length; i++) {
            decoded[i] = checked.get(i) ? decoders.get(i).decode(rows.cells) : null;
        }
        return count;
    }

    @Override
    public Column column(int index) {
        FlatColumn column = decoded[index];
        return column != null ? column : decoders.get(index).decode(rows.cells);
    }

    @Override
    public long bytesRead() {
        return rows.bytesRead();
    }

    @Override
    public @Nullable Extent extent() {
        return assignment.range().isWhole()
                ? null
                : new Extent(file, rows.extent().start(), rows.extent().end());
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }

    private void checkLayout() {
        TextSchema schema = assignment.schema();
        if (rows.layout.width() == 0) {
            return;
        }
        if (schema.isArray() && !names.isEmpty()) {
            throw surprise("it has a header");
        }
        if (!schema.isArray() && names.isEmpty()) {
            throw new AugerException(file + " has no header, but other files of the table have one. Read them all"
                    + " through columns[n], or give extractHeader or a schema in a table function");
        }
        if (!assignment.isProven()
                && !schema.separators().contains(rows.layout.dialect().separator())) {
            throw surprise("it has another separator, and so perhaps another decimal mark");
        }
    }

    private void checkNames(ScanRequest request) {
        for (int position = 0; position < names.size(); position++) {
            String folded = Field.fold(names.get(position));
            if (request.watchesAllNames() || request.watchedNames().contains(folded)) {
                TextColumn guess = assignment.schema().byName().get(folded);
                if (guess == null) {
                    throw surprise("there is a new column, " + names.get(position));
                }
                if (!guess.isShown()) {
                    watch(position, guess);
                }
            }
        }
    }

    private Decoder decoder(Field field) {
        if (assignment.schema().isArray() && field.name().equalsIgnoreCase(TextOptions.ARRAY)) {
            return Decoder.array();
        }
        Integer position = positions.get(Field.fold(field.name()));
        if (position == null) {
            return Decoder.absent(field.type());
        }
        TextColumn column = assignment.schema().byName().get(Field.fold(field.name()));
        if (field.type().is(Kind.VARCHAR)) {
            if (!assignment.isProven() && column != null && column.type().is(Kind.VARCHAR)) {
                watch(position, column);
            }
            return options.isWritten() ? Decoder.writtenText(position, rows.layout.dialect()) : Decoder.text(position);
        }
        if (column == null || !column.type().equals(field.type())) {
            throw surprise(field.name() + " is not of type " + field.type());
        }
        checked.set(decoders.size(), !assignment.isProven());
        return Decoder.parsed(position, field, spelling(column, position), file);
    }

    private Spelling spelling(TextColumn column, int position) {
        if (column.spelling() != null) {
            return column.spelling();
        }
        Seen evidence = assignment.evidence();
        if (!assignment.isProven() || evidence == null) {
            throw surprise("the files spell " + column.name() + " in different ways");
        }
        // A file whose cells are all empty has no spelling, and needs none.
        return Objects.requireNonNullElse(
                TextSchema.parts(evidence).get(position).ownSpelling(), Spelling.TIME);
    }

    private void watch(int position, TextColumn guess) {
        if (!guess.spellings().isEmpty()) {
            watches.add(new Watch(position, guess, new CellShape(guess.spellings())));
        }
    }

    private void checkWidths(Cells cells) throws IOException {
        int width = names.size();
        for (int row = 0; row < cells.rows; row++) {
            if (cells.widths[row] > width && cells.reach(row) > width) {
                throw rows.error(
                        cells.rowStarts[row],
                        "the row has " + cells.reach(row) + " cells, but the table has " + width
                                + " columns. A cell that holds a separator needs quotes");
            }
        }
    }

    private SchemaSurprise surprise(String problem) {
        return new SchemaSurprise(file + ": " + problem);
    }
}
