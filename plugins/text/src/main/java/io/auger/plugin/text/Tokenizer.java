package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.file.TextWindow;

/** Cuts a window's text into rows and cells, going from mark to mark. */
final class Tokenizer {
    final Cells cells = new Cells();

    private final TextWindow window;
    private final Marks marks;
    private final CellScanner scanner;
    private final Dialect dialect;
    // The bytes that the fast path knows. Each is NONE where the dialect leaves it to the scanner.
    private final int separator;
    private final int newline;
    private final int quote;
    private final int droppedComment;
    private int position;
    private int mark;
    private int unclosedQuote;

    Tokenizer(TextWindow window, Dialect dialect, boolean dropsComments) {
        byte[] separatorBytes = dialect.separator().getBytes(UTF_8);
        boolean isUsual = dialect.hasUsualLineEnds();
        this.window = window;
        this.marks = new Marks(dialect);
        this.scanner = new CellScanner(window, dialect);
        this.dialect = dialect;
        byte separatorEnd = separatorBytes[separatorBytes.length - 1];
        this.separator = isUsual && separatorEnd > 0 && separatorEnd != '\n' ? separatorEnd : Dialect.NONE;
        this.newline = isUsual ? '\n' : Dialect.NONE;
        this.quote = dialect.escape() == dialect.quote() ? dialect.quote() : Dialect.NONE;
        this.droppedComment = dropsComments ? dialect.comment() : Dialect.NONE;
    }

    /** Starts over at a position, after the window has moved. */
    void restart(int at) {
        marks.find(window.bytes(), window.limit());
        moveTo(at);
    }

    void moveTo(int at) {
        position = at;
        mark = marks.indexAt(at);
        unclosedQuote = -1;
    }

    /** Where the next row starts. */
    int position() {
        return position;
    }

    /** Where the cell that stopped the last read starts, if its quote is not closed; otherwise -1. */
    int unclosedQuote() {
        return unclosedQuote;
    }

    int strayQuotes() {
        return scanner.strayQuotes();
    }

    /** Where the first character from there up to the position is that is not UTF-8, or -1. */
    int firstInvalid(int from) {
        return marks.firstInvalid(window.bytes(), from, position);
    }

    /** Where the line after the position's starts, or a negative number if the window ends first. */
    int nextLine() {
        return scanner.skipLine(position);
    }

    /** Fills the cells with up to so many of the rows that start before {@code stop} and end in the window. */
    void read(int mostRows, int stop) {
        cells.reset(window, mostRows, marks.positions().length);
        window.clearSpare();
        int cell = 0;
        while (cells.rows < mostRows && position < stop && cell >= 0) {
            cell = cells.text[position] == droppedComment ? skipComment(cell) : readRow(cell);
        }
        if (dialect.isPadded()) {
            removePadding();
        }
    }

    private int skipComment(int cell) {
        int next = nextLine();
        if (next < 0) {
            return next;
        }
        moveTo(next);
        return cell;
    }

    /** Returns the index of the next free cell, or a negative number if the row could not be read. */
    private int readRow(int firstCell) {
        byte[] text = cells.text;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        int[] positions = marks.positions();
        int cell = firstCell;
        int start = position;
        int index = mark;
        while (true) {
            int at = positions[index++];
            starts[cell] = start;
            ends[cell++] = at;
            if (text[at] == separator) {
                start = at + 1;
                continue;
            }
            int next = index;
            if (text[at] == quote && at == start) {
                int limit = window.limit();
                while (text[positions[next]] != quote && positions[next] < limit) {
                    next++;
                }
                starts[cell - 1] = start + 1;
                ends[cell - 1] = positions[next];
                at = positions[next] + 1;
                next += 2;
            }
            boolean endsRow = text[at] != separator;
            if (!endsRow || text[at] == newline) {
                start = at + 1;
                index = next;
            } else if (text[at] == '\r' && text[at + 1] == newline) {
                start = at + 2;
                index = next + 1;
            } else {
                int after = scanner.scan(start, cells, cell - 1);
                if (after < 0) {
                    unclosedQuote = after == CellScanner.UNCLOSED ? start : -1;
                    return after;
                }
                endsRow = scanner.endsRow();
                start = after;
                for (index--; positions[index] < start; ) {
                    index++;
                }
            }
            if (endsRow) {
                cells.setRow(cells.rows++, position, firstCell, cell - firstCell);
                position = start;
                mark = index;
                return cell;
            }
        }
    }

    private void removePadding() {
        byte[] text = cells.text;
        for (int row = 0; row < cells.rows; row++) {
            for (int cell = cells.firsts[row] + 1; cell < cells.firsts[row] + cells.widths[row]; cell++) {
                int start = cells.starts[cell];
                if (start < cells.ends[cell] && text[start] == ' ' && !cells.isQuoted(start, dialect)) {
                    cells.starts[cell]++;
                }
            }
        }
    }
}
