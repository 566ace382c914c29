package io.auger.web.query;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.List;

/** RFC 4180 with a header. NULL is an empty cell, and empty text a quoted one. */
final class CsvWriter implements ResultWriter {
    private static final String STARTS_A_FORMULA = "=+-@\t\r\n";
    // Some spreadsheets would split a cell at a semicolon or a tab, and a formula could follow it.
    private static final String NEEDS_QUOTES = "\",;\t\r\n";

    private final List<Field> fields;
    private final Output out;
    private final BytesColumn cell = new BytesColumn();

    CsvWriter(List<Field> fields, Output out) {
        this.fields = fields;
        this.out = out;
        for (int i = 0; i < fields.size(); i++) {
            cell.clear();
            cell.append(fields.get(i).name());
            writeAsText();
            endCell(i);
        }
    }

    @Override
    public void write(Batch batch) throws IOException {
        FlatColumn[] columns = Output.columnsOf(batch);
        for (int row = 0; row < batch.size(); row++) {
            for (int i = 0; i < columns.length; i++) {
                if (!columns[i].isNull(row)) {
                    writeCell(fields.get(i).type(), columns[i], row);
                }
                endCell(i);
            }
            out.sendIfFull();
        }
    }

    private void writeCell(Type type, FlatColumn column, int row) {
        if (type.kind().isNumber()) {
            ValueText.writeText(type, column, row, out.text);
        } else {
            cell.clear();
            Cells.writeReadable(type, column, row, cell);
            writeAsText();
        }
    }

    private void writeAsText() {
        byte[] bytes = cell.data();
        int length = cell.usedBytes();
        int first = 0;
        while (first < length && bytes[first] == ' ') {
            first++;
        }
        boolean isFormula = first < length && STARTS_A_FORMULA.indexOf(bytes[first]) >= 0;
        boolean isQuoted = length == 0;
        for (int at = 0; at < length && !isQuoted; at++) {
            isQuoted = bytes[at] <= ';' && NEEDS_QUOTES.indexOf(bytes[at]) >= 0;
        }
        out.write(isQuoted ? isFormula ? "\"'" : "\"" : isFormula ? "'" : "");
        for (int at = 0; at < length; at++) {
            out.text.write(bytes[at]);
            if (bytes[at] == '"') {
                out.text.write('"');
            }
        }
        if (isQuoted) {
            out.text.write('"');
        }
    }

    private void endCell(int column) {
        if (column + 1 < fields.size()) {
            out.text.write(',');
        } else {
            out.write("\r\n");
        }
    }

    @Override
    public void finish() throws IOException {
        out.send();
    }
}
