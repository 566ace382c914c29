package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.file.TextWindow;
import java.util.Arrays;

/** Reads a cell byte by byte, which covers all that {@link Tokenizer}'s fast path leaves out. */
final class CellScanner {
    /** The window ends before the cell does. */
    static final int CUT = -1;
    /** The cell opens a quote that is never closed. */
    static final int UNCLOSED = -2;

    private static final int NO_END = -3;

    private final TextWindow window;
    private final Dialect dialect;
    private final byte[] separator;
    private final byte[] lineEnd;
    private final boolean hasUsualLineEnds;
    private final int longestEnd;
    private boolean endsRow;
    private int strayQuotes;

    CellScanner(TextWindow window, Dialect dialect) {
        this.window = window;
        this.dialect = dialect;
        this.separator = dialect.separator().getBytes(UTF_8);
        this.lineEnd = dialect.lineEnd().getBytes(UTF_8);
        this.hasUsualLineEnds = dialect.hasUsualLineEnds();
        this.longestEnd = Math.max(2, Math.max(separator.length, lineEnd.length));
    }

    /** Whether the last cell was the last of its row. */
    boolean endsRow() {
        return endsRow;
    }

    /** How many cells so far had text after their closing quote, and were therefore taken as they stand. */
    int strayQuotes() {
        return strayQuotes;
    }

    /** Stores the cell that starts here, and returns where the next one starts. */
    int scan(int start, Cells cells, int cell) {
        byte[] text = window.bytes();
        int open = dialect.isPadded() && text[start] == ' ' ? start + 1 : start;
        if (text[open] == dialect.quote()) {
            int next = scanQuoted(open, cells, cell);
            if (next != NO_END) {
                return next;
            }
        }
        for (int at = start; ; at++) {
            int next = afterCellEnd(text, at);
            if (next != NO_END) {
                cells.starts[cell] = start;
                cells.ends[cell] = at;
                return next;
            }
        }
    }

    /** Where the next line starts, whatever quotes this one has. */
    int skipLine(int start) {
        for (int at = start; ; at++) {
            int next = afterCellEnd(window.bytes(), at);
            if (next == CUT || (next != NO_END && endsRow)) {
                return next;
            }
        }
    }

    private int scanQuoted(int open, Cells cells, int cell) {
        byte[] text = window.bytes();
        int quote = dialect.quote();
        int escape = dialect.escape();
        int limit = window.limit();
        int to = window.spare();
        boolean spansLines = false;
        int at = open + 1;
        for (; at < limit; at++) {
            int next = text[at];
            if ((next == quote || next == escape) && (text[at + 1] == quote || text[at + 1] == next)) {
                next = text[++at];
            } else if (next == quote) {
                break;
            }
            spansLines |= next == lineEnd[0];
            text[to++] = (byte) next;
        }
        if (at >= limit) {
            return window.isAtEnd() ? UNCLOSED : CUT;
        }
        int next = afterCellEnd(text, ++at);
        while (next == NO_END && text[at] == ' ') {
            next = afterCellEnd(text, ++at);
        }
        if (next == NO_END) {
            strayQuotes++;
            // On a later line, it is much more likely another cell's opening quote.
            return spansLines ? UNCLOSED : NO_END;
        }
        boolean isEmpty = to == window.spare();
        cells.starts[cell] = isEmpty ? open + 1 : window.spare();
        cells.ends[cell] = isEmpty ? open + 1 : to;
        window.useSpare(to);
        return next;
    }

    private int afterCellEnd(byte[] text, int at) {
        if (at + longestEnd > window.limit() && !window.isAtEnd()) {
            return CUT;
        }
        endsRow = true;
        if (at == window.limit()) {
            return at;
        }
        if (hasUsualLineEnds && (text[at] == '\n' || (text[at] == '\r' && text[at + 1] == '\n'))) {
            return text[at] == '\n' ? at + 1 : at + 2;
        }
        if (isAt(lineEnd, text, at)) {
            return at + lineEnd.length;
        }
        endsRow = false;
        return isAt(separator, text, at) ? at + separator.length : NO_END;
    }

    private static boolean isAt(byte[] mark, byte[] text, int at) {
        return text[at] == mark[0] && Arrays.equals(text, at, at + mark.length, mark, 0, mark.length);
    }
}
