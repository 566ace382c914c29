package io.auger.plugin.hive.text;

import io.auger.plugin.hive.read.DecodingReader;
import io.auger.plugin.hive.read.Layout;
import io.auger.plugin.hive.read.RowColumns;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rows that are lines of a text file, or values of a sequence file. */
public record TextLayout(String location, SerDe serDe, Map<String, String> properties, List<Field> declared)
        implements Layout {
    public enum SerDe {
        DELIMITED,
        CSV,
        JSON
    }

    interface LineParser {
        /** Appends a line's row. Returns false if it holds none. */
        boolean parse(byte[] text, int start, int end) throws IOException;
    }

    @Override
    public ScanRequest fileRequest(ScanRequest request) {
        return new ScanRequest(
                List.of(LineFormat.LINE), List.of(), Long.MAX_VALUE, Set.of(), false, request.batchRows());
    }

    @Override
    public BatchReader decode(BatchReader reader, ScanRequest request) {
        RowColumns columns = new RowColumns(declared, request.columns());
        LineParser parser = switch (serDe) {
            case DELIMITED -> new DelimitedParser(properties, declared.size(), columns);
            case CSV -> new CsvParser(properties, columns);
            case JSON -> new JsonParser(properties, columns);
        };
        return new DecodingReader(reader) {
            @Override
            protected int decode(int count) throws IOException {
                BytesColumn lines = (BytesColumn) files.column(0).flat();
                columns.clear();
                int rows = 0;
                try {
                    for (int row = 0; row < count; row++) {
                        int start = lines.starts()[row];
                        rows += parser.parse(lines.data(), start, start + lines.lengths()[row]) ? 1 : 0;
                    }
                } catch (IOException | AugerException e) {
                    throw new AugerException("Cannot read a line in " + location + ": " + e.getMessage(), e);
                }
                return rows;
            }

            @Override
            public Column column(int index) {
                return columns.column(index);
            }
        };
    }
}
