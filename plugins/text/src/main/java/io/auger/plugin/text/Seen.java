package io.auger.plugin.text;

import io.auger.plugin.text.spelling.CellParser;
import io.auger.plugin.text.spelling.CellShape;
import io.auger.plugin.text.spelling.Spellings;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.util.List;

/**
 * What was seen in some of a file.
 *
 * @param shapes for each cell of the layout's header, what the rows below it have there
 */
record Seen(Layout layout, List<CellShape> shapes, long rowCount, ByteRange extent, boolean isComplete)
        implements SampledFormat.Evidence {
    private static final int BYTES_PER_COLUMN = 400;

    /** Reads to the end of the rows' range. */
    static Seen observe(Rows rows) throws IOException {
        List<CellShape> shapes = blankShapes(rows.layout);
        CellParser parser = new CellParser();
        long rowCount = 0;
        for (int count; (count = rows.next(ScanRequest.DEFAULT_BATCH_ROWS)) > 0; ) {
            rowCount += count;
            for (int column = 0; column < shapes.size(); column++) {
                see(rows.cells, column, shapes.get(column), parser);
            }
        }
        return new Seen(rows.layout, shapes, rowCount, rows.extent(), rows.hasReachedEndOfFile());
    }

    static void see(Cells cells, int column, CellShape shape, CellParser parser) {
        for (int row = 0; row < cells.rows && !shape.isText(); row++) {
            if (column < cells.widths[row]) {
                int cell = cells.firsts[row] + column;
                shape.see(cells.text, cells.starts[cell], cells.ends[cell], parser);
            }
        }
    }

    static Seen join(List<Seen> ranges) {
        Layout layout = ranges.get(0).layout();
        List<CellShape> shapes = blankShapes(layout);
        long rowCount = 0;
        for (Seen range : ranges) {
            rowCount += range.rowCount();
            for (int column = 0; column < shapes.size(); column++) {
                shapes.get(column).add(range.shapes().get(column));
            }
        }
        return new Seen(
                layout,
                shapes,
                rowCount,
                new ByteRange(0, ranges.get(ranges.size() - 1).extent().end()),
                true);
    }

    @Override
    public long retainedBytes() {
        return (shapes.size() + 1L) * BYTES_PER_COLUMN;
    }

    private static List<CellShape> blankShapes(Layout layout) {
        return layout.header().stream()
                .map(name -> new CellShape(Spellings.ALL))
                .toList();
    }
}
