package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.Ascii;

/** The rows of one batch, as ranges of a window's bytes. */
final class Cells {
    byte[] text = {};
    // Cells from here on were rewritten from quoted ones.
    int textEnd;
    int rows;

    // For each row: where it starts in the window, the index of its first cell, and its number of cells.
    int[] rowStarts = {};
    int[] firsts = {};
    int[] widths = {};

    // For each cell.
    int[] starts = {};
    int[] ends = {};

    /** Takes over the marks' array, as if each mark ended a cell. Rows for which that is wrong are then rewritten. */
    void cutAtEach(int[] marks, int count) {
        ends = marks;
        if (starts.length < marks.length) {
            starts = new int[marks.length];
        }
        int[] afterMarks = starts;
        System.arraycopy(marks, 0, afterMarks, 1, count - 1);
        for (int i = 0; i < count; i++) {
            afterMarks[i]++;
        }
    }

    void reset(TextWindow window, int mostRows) {
        text = window.bytes();
        textEnd = window.limit();
        rows = 0;
        if (firsts.length < mostRows) {
            rowStarts = new int[mostRows];
            firsts = new int[mostRows];
            widths = new int[mostRows];
        }
    }

    void setRow(int row, int start, int first, int width) {
        rowStarts[row] = start;
        firsts[row] = first;
        widths[row] = width;
    }

    String string(int row, int column) {
        int cell = firsts[row] + column;
        return new String(text, starts[cell], ends[cell] - starts[cell], UTF_8);
    }

    /** Whether a row lacks this cell, or has only blanks in it. */
    boolean isBlank(int row, int column) {
        int cell = firsts[row] + column;
        return column >= widths[row] || Ascii.trimStart(text, starts[cell], ends[cell]) == ends[cell];
    }

    /** A row's number of cells, without the blank ones at its end. */
    int reach(int row) {
        int reach = widths[row];
        while (reach > 0 && isBlank(row, reach - 1)) {
            reach--;
        }
        return reach;
    }

    boolean startsWith(int row, int character) {
        return text[rowStarts[row]] == character;
    }

    /** Whether the cell that starts here had quotes around it. */
    boolean isQuoted(int start, Dialect dialect) {
        return start > textEnd || (start > 0 && text[start - 1] == dialect.quote());
    }

    boolean isEmptyLine(int row) {
        return widths[row] == 1 && ends[firsts[row]] == rowStarts[row];
    }
}
