package io.auger.plugin.hive.text;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plugin.hive.read.RowColumns;
import io.auger.plugin.hive.type.Scalars;
import java.io.IOException;
import java.util.Map;

/** The rows of the JSON SerDes: an object on each line, whose members match columns in any letter case. */
final class JsonParser implements TextLayout.LineParser {
    private static final JSON EXACT = JSON.std.with(JSON.Feature.USE_BIG_DECIMAL_FOR_FLOATS);

    private final RowColumns columns;
    private final boolean ignoresMalformed;

    JsonParser(Map<String, String> properties, RowColumns columns) {
        this.columns = columns;
        ignoresMalformed = Boolean.parseBoolean(properties.get("ignore.malformed.json"));
    }

    @Override
    public boolean parse(byte[] text, int start, int end) throws IOException {
        String line = Scalars.text(text, start, end);
        if (line.isBlank()) {
            return false;
        }
        Map<String, Object> row = null;
        try {
            row = EXACT.mapFrom(line);
        } catch (IOException e) {
            if (!ignoresMalformed) {
                throw new IOException("it is not a JSON object: " + line.substring(0, Math.min(line.length(), 100)), e);
            }
        }
        columns.append(row);
        return true;
    }
}
