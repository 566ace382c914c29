package io.auger.plugin.text;

import io.auger.plugin.text.spelling.CellParser;
import io.auger.sdk.file.TextWindow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The first rows of a file as one dialect cuts them, without the blank ones. */
final class Head {
    private static final int MAX_ROWS = 80;

    /** Whether a row's unquoted cells start with a space, the first one apart. */
    enum Padding {
        EVERY_CELL,
        NOT_EVERY_CELL,
        UNKNOWN
    }

    /**
     * @param cells as they were typed
     * @param values which of them are numbers, dates, booleans or strings of digits
     * @param reach the number of cells without the blank ones at the end
     *
     * @param end where in the file the next row starts
     */
    record Row(
            List<String> cells,
            BitSet values,
            int filled,
            int reach,
            boolean isComment,
            long end,
            boolean followsBlank,
            Padding padding) {
        int width() {
            return cells.size();
        }
    }

    final Dialect dialect;
    final List<Row> rows = new ArrayList<>();
    /** The usual number of cells in a row. */
    final int width;

    final int badQuotes;
    /** Whether more of the file would give no more rows. */
    final boolean isFinal;

    Head(TextWindow window, int start, Dialect dialect, boolean dropsComments) {
        this.dialect = dialect;
        Tokenizer tokenizer = new Tokenizer(window, dialect, dropsComments);
        tokenizer.restart(start);
        CellParser parser = new CellParser();
        boolean followsBlank = false;
        while (rows.size() < MAX_ROWS) {
            tokenizer.read(1, window.limit());
            if (tokenizer.cells.rows == 0) {
                break;
            }
            boolean isBlank = tokenizer.cells.reach(0) == 0;
            if (!isBlank) {
                rows.add(row(tokenizer.cells, window.offset() + tokenizer.position(), followsBlank, parser));
            }
            followsBlank = isBlank;
        }
        badQuotes = tokenizer.strayQuotes() + (tokenizer.unclosedQuote() >= 0 ? 1 : 0);
        isFinal = window.isAtEnd() || tokenizer.unclosedQuote() >= 0;
        width = usual(Row::width);
    }

    /** The rows that are no comments. */
    List<Row> body() {
        return rows.stream().filter(row -> !row.isComment()).toList();
    }

    /** The commonest value of a measure, or the greatest of several. */
    int usual(ToIntFunction<Row> measure) {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        int most = 0;
        for (Row row : body()) {
            int value = measure.applyAsInt(row);
            int count = counts.merge(value, 1, Integer::sum);
            if (count > most || (count == most && value > usual)) {
                usual = value;
                most = count;
            }
        }
        return usual;
    }

    private Row row(Cells cells, long end, boolean followsBlank, CellParser parser) {
        List<String> strings = new ArrayList<>();
        BitSet values = new BitSet();
        int filled = 0;
        Padding padding = Padding.UNKNOWN;
        for (int column = 0; column < cells.widths[0]; column++) {
            strings.add(cells.string(0, column));
            if (!cells.isBlank(0, column)) {
                int cell = cells.firsts[0] + column;
                int start = cells.starts[cell];
                if (column > 0 && !cells.isQuoted(start, dialect) && padding != Padding.NOT_EVERY_CELL) {
                    padding = cells.text[start] == ' ' ? Padding.EVERY_CELL : Padding.NOT_EVERY_CELL;
                }
                filled++;
                values.set(column, parser.isValue(cells.text, start, cells.ends[cell]));
            }
        }
        return new Row(
                strings,
                values,
                filled,
                cells.reach(0),
                cells.startsWith(0, dialect.comment()),
                end,
                followsBlank,
                padding);
    }
}
