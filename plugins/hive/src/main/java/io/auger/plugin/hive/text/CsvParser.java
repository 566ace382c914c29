package io.auger.plugin.hive.text;

import com.opencsv.CSVParserBuilder;
import com.opencsv.ICSVParser;
import io.auger.plugin.hive.read.RowColumns;
import io.auger.plugin.hive.type.Scalars;
import io.auger.sdk.column.FlatColumn;
import java.io.IOException;
import java.util.Map;

/** OpenCSVSerde's rows, through the library that it uses. A cell that is missing or is not of its type is NULL. */
final class CsvParser implements TextLayout.LineParser {
    private final RowColumns columns;
    private final ICSVParser cells;

    CsvParser(Map<String, String> properties, RowColumns columns) {
        this.columns = columns;
        char escape = character(properties, "escapeChar", '"');
        cells = new CSVParserBuilder()
                .withSeparator(character(properties, "separatorChar", ','))
                .withQuoteChar(character(properties, "quoteChar", '"'))
                // Hive takes the escape that it writes with to mean the one that the library reads with.
                .withEscapeChar(escape == '"' ? ICSVParser.DEFAULT_ESCAPE_CHARACTER : escape)
                .build();
    }

    @Override
    public boolean parse(byte[] text, int start, int end) throws IOException {
        String[] row = start == end ? new String[0] : cells.parseLine(Scalars.text(text, start, end));
        for (int i = 0; i < columns.width(); i++) {
            FlatColumn out = columns.target(i);
            if (out != null && (i >= row.length || !Scalars.append(columns.type(i), row[i], out))) {
                out.appendNull();
            }
        }
        return true;
    }

    private static char character(Map<String, String> properties, String name, char otherwise) {
        String value = properties.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : value.charAt(0);
    }
}
