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

    /** Starts over at a position. Rows cannot be read twice without this, nor after the window has moved. */
    void restart(int at) {
        marks.find(window.bytes(), window.limit());
        cells.cutAtEach(marks.positions(), marks.count());
        unclosedQuote = -1;
        mark = 0;
        skipTo(at);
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

    /** Where the line after this one starts, or a negative number if the window ends first. */
    int nextLine(int line) {
        return scanner.skipLine(line);
    }

    /** Fills the cells with up to so many of the rows that start before {@code stop} and end in the window. */
    void read(int mostRows, int stop) {
        cells.reset(window, mostRows);
        window.clearSpare();
        boolean hasMore = true;
        while (cells.rows < mostRows && position < stop && hasMore) {
            hasMore = cells.text[position] == droppedComment ? skipComment() : readRow();
        }
        if (dialect.isPadded()) {
            removePadding();
        }
    }

    private void skipTo(int at) {
        position = at;
        while (cells.ends[mark] < at) {
            mark++;
        }
    }

    private boolean skipComment() {
        int next = nextLine(position);
        if (next >= 0) {
            skipTo(next);
        }
        return next >= 0;
    }

    /** A row of plain cells is right as the marks cut it, and is only looked at. Returns false if it does not end. */
    private boolean readRow() {
        byte[] text = cells.text;
        int[] ends = cells.ends;
        int first = mark;
        int last = first;
        int separatorByte = separator;
        while (text[ends[last]] == separatorByte) {
            last++;
        }
        cells.starts[first] = position;
        if (text[ends[last]] != newline) {
            return finishRow(first, last);
        }
        endRow(first, last + 1, ends[last] + 1, last + 1);
        return true;
    }

    /** Rewrites a row's cells from this one on, in the places of marks that have been passed. */
    private boolean finishRow(int first, int cell) {
        byte[] text = cells.text;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        int start = starts[cell];
        int index = cell;
        while (true) {
            int at = ends[index++];
            int cellStart = start;
            int cellEnd = at;
            int next = index;
            if (text[at] == quote && at == start) {
                while (text[ends[next]] != quote && ends[next] < cells.textEnd) {
                    next++;
                }
                cellStart++;
                cellEnd = ends[next];
                at = cellEnd + 1;
                next += 2;
            }
            starts[cell] = cellStart;
            ends[cell++] = cellEnd;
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
                    return false;
                }
                endsRow = scanner.endsRow();
                start = after;
                while (ends[index] < start) {
                    index++;
                }
            }
            if (endsRow) {
                endRow(first, cell, start, index);
                return true;
            }
        }
    }

    private void endRow(int firstCell, int endCell, int nextRow, int nextMark) {
        cells.setRow(cells.rows++, position, firstCell, endCell - firstCell);
        position = nextRow;
        mark = nextMark;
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
