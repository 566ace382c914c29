package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.text.spelling.CellParser;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a file's data from the blank rows, comments and repeated headers among it. */
final class RowSieve {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?\\s*:?");
    private static final Pattern CODE_FENCE = Pattern.compile("```\\s*");

    private final Layout layout;
    private final boolean skipsHeader;
    private final TextOptions options;
    private final int width;
    private final byte[] firstName;

    RowSieve(Layout layout, boolean skipsHeader, TextOptions options) {
        this.layout = layout;
        this.skipsHeader = skipsHeader;
        this.options = options;
        this.width = skipsHeader ? layout.header().size() : layout.width();
        this.firstName = skipsHeader && width > 0 ? layout.header().get(0).getBytes(UTF_8) : new byte[0];
    }

    /** Whether a row has the word Total, then numbers, and nothing else. */
    static boolean isTotal(Cells cells, int row) {
        int[] filled = IntStream.range(0, cells.widths[row])
                .filter(column -> !cells.isBlank(row, column))
                .toArray();
        if (filled.length < 2
                || !TOTAL.matcher(cells.string(row, filled[0]).strip()).matches()) {
            return false;
        }
        CellParser parser = new CellParser();
        return Arrays.stream(filled, 1, filled.length)
                .map(column -> cells.firsts[row] + column)
                .allMatch(cell -> parser.isValue(cells.text, cells.starts[cell], cells.ends[cell]));
    }

    void dropRowsWithoutData(Cells cells) {
        if (options.isWritten()) {
            return;
        }
        int headerStart = firstName.length > 0 ? firstName[0] : Dialect.NONE;
        int comment = layout.dialect().comment();
        int kept = 0;
        for (int row = 0; row < cells.rows; row++) {
            int cell = cells.firsts[row];
            int length = cells.ends[cell] - cells.starts[cell];
            int first = cells.text[cells.starts[cell]];
            boolean isOrdinary = (cells.widths[row] == width || options.isArray())
                    && length > 0
                    && (first & 0xFF) > ' '
                    && first != comment
                    && (first != headerStart || length != firstName.length);
            if (isOrdinary || isData(cells, row)) {
                if (kept < row) {
                    cells.setRow(kept, cells.rowStarts[row], cell, cells.widths[row]);
                }
                kept++;
            }
        }
        cells.rows = kept;
    }

    private boolean isData(Cells cells, int row) {
        if (options.isArray()) {
            return !cells.isEmptyLine(row);
        }
        boolean isOneCell = cells.widths[row] == 1;
        if (cells.startsWith(row, layout.dialect().comment())) {
            return cells.widths[row] == width && (skipsHeader || width > 1);
        }
        if (cells.reach(row) == 0) {
            return isOneCell
                    ? (width == 1 && cells.startsWith(row, layout.dialect().quote()))
                    : !skipsHeader;
        }
        if (!skipsHeader || width == 1) {
            return true;
        }
        return isOneCell ? !CODE_FENCE.matcher(cells.string(row, 0)).matches() : !repeatsHeader(cells, row);
    }

    /** Files that were joined end to end have their headers in between. */
    private boolean repeatsHeader(Cells cells, int row) {
        int column = 0;
        while (column < width
                && cells.widths[row] == width
                && cells.string(row, column).strip().equals(layout.header().get(column))) {
            column++;
        }
        return column == width;
    }
}
