package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.text.JsonStrings;
import io.auger.sdk.text.ScalarText;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an object for each row, indented or one to a line. */
final class JsonWriter implements BatchWriter {
    private final List<Field> columns;
    private final OutputStream out;
    private final JsonOptions options;
    private final byte[][] keys;
    private final @Nullable ExtendedType[] wrappers;
    private final BytesColumn compact = new BytesColumn();
    private final BytesColumn indented = new BytesColumn();
    private boolean isFirstRow = true;

    JsonWriter(List<Field> columns, OutputStream out, JsonOptions options) {
        this.columns = columns;
        this.out = out;
        this.options = options;
        this.keys = new byte[columns.size()][];
        this.wrappers = new ExtendedType[columns.size()];
        for (int i = 0; i < keys.length; i++) {
            byte[] name = columns.get(i).name().getBytes(UTF_8);
            JsonStrings.quote(name, 0, name.length, compact);
            compact.write(':');
            compact.endValue();
            keys[i] = compact.bytes(i);
            wrappers[i] =
                    options.usesExtendedTypes() ? ExtendedType.of(columns.get(i).type()) : null;
        }
    }

    @Override
    public void write(Batch batch) throws IOException {
        compact.clear();
        for (int row = 0; row < batch.size(); row++) {
            writeRow(batch, row);
        }
        BytesColumn text = options.writesCompactly() ? compact : indent(compact.data(), compact.usedBytes());
        out.write(text.data(), 0, text.usedBytes());
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }

    private void writeRow(Batch batch, int row) {
        compact.write('{');
        int firstMember = compact.usedBytes();
        for (int i = 0; i < keys.length; i++) {
            FlatColumn column = batch.column(i).flat();
            // The first row names every column, or their order and those that are all NULL would be lost.
            if (column.isNull(row) && options.omitsNullFields() && !isFirstRow) {
                continue;
            }
            if (compact.usedBytes() > firstMember) {
                compact.write(',');
            }
            compact.write(keys[i], 0, keys[i].length);
            ExtendedType wrapper = wrappers[i];
            if (wrapper == null || column.isNull(row)) {
                ValueText.writeJson(columns.get(i).type(), column, row, compact);
            } else {
                writeWrapped(wrapper, column, row);
            }
        }
        compact.write('}');
        compact.write('\n');
        isFirstRow = false;
    }

    private void writeWrapped(ExtendedType wrapper, FlatColumn column, int row) {
        String json = ValueText.json(wrapper.type, column, row);
        if (wrapper == ExtendedType.TIMESTAMP) {
            json = json.substring(0, json.length() - 1).replace(' ', 'T') + "Z\"";
        }
        ScalarText.writeAscii("{\"" + wrapper.key + "\":" + json + "}", compact);
    }

    private BytesColumn indent(byte[] json, int end) {
        indented.clear();
        int depth = 0;
        int at = 0;
        while (at < end) {
            int first = json[at];
            boolean opens = first == '{' || first == '[';
            boolean isEmpty = opens && (json[at + 1] == '}' || json[at + 1] == ']');
            int next = first == '"' ? Tokens.skipString(json, at) : at + (isEmpty ? 2 : 1);
            if (first == '}' || first == ']') {
                startLine(--depth);
            } else if (first == ':') {
                indented.write(' ');
            }
            indented.write(json, at, next - at);
            if (first == ',' || (opens && !isEmpty)) {
                startLine(opens ? ++depth : depth);
            } else if (first == ':') {
                indented.write(' ');
            }
            at = next;
        }
        return indented;
    }

    private void startLine(int depth) {
        indented.write('\n');
        int at = indented.claim(2 * depth);
        Arrays.fill(indented.data(), at, at + 2 * depth, (byte) ' ');
    }
}
