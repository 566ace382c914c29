package io.auger.plugin.text;

import io.auger.sdk.discovery.Shape;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.Words;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the start of a file tells about all of it. It depends on the file and the options alone, never on the query's
 * names or the size of a sample.
 *
 * @param width the usual number of cells in a row
 * @param header the cells of the row that is the header if any is; empty if there is no such row
 * @param isHeaded whether the options or the values below it show that row to be the header
 * @param firstRow where the first row starts, if there is no header
 * @param afterHeader where it starts if there is one
 */
record Layout(
        Dialect dialect,
        int width,
        List<String> header,
        boolean isHeaded,
        long firstRow,
        long afterHeader,
        boolean hasLineBreaksInCells,
        boolean isSplittable)
        implements Serializable {
    /** The range to open a window on, for {@link #detect}. */
    static final ByteRange HEAD = new ByteRange(0, 16 << 10);

    private static final int ENOUGH_ROWS = 10;
    private static final int ENOUGH_BYTES = 4 << 20;
    private static final int SEPARATOR_HINT_LENGTH = "sep=;".length();

    static Layout detect(TextWindow window, TextOptions options) throws IOException {
        if (window.limit() > Long.BYTES
                && DialectDetector.count(window, 0) > window.limit() / 3
                && isWideText(window)) {
            throw window.error(0, "this is not UTF-8 text. If it is UTF-16, give encoding => 'UTF-16LE' or 'UTF-16BE'");
        }
        while (true) {
            Layout layout = detectInWindow(window, options);
            if (layout != null) {
                return layout;
            }
            Rows.slide(window, 0);
        }
    }

    /** The header's names: trimmed, with {@code column_N} for a blank one and a suffix for a repeated one. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        header.forEach(cell -> uses.put(Field.fold(cell), 0));
        for (String cell : header) {
            String base = cell.isEmpty() ? positionalName(names.size()) : cell;
            int use = uses.merge(Field.fold(base), 1, Integer::sum);
            String name = use == 1 ? base : base + "_" + use;
            while (use > 1 && uses.putIfAbsent(Field.fold(name), 1) != null) {
                name = base + "_" + ++use;
            }
            names.add(name);
        }
        return names;
    }

    static String positionalName(int index) {
        return "column_" + (index + 1);
    }

    boolean headerHasAny(Set<String> foldedNames) {
        return header.stream().anyMatch(cell -> foldedNames.contains(Field.fold(cell)));
    }

    /** Whether every other one of the first bytes is zero. */
    private static boolean isWideText(TextWindow window) {
        long word = Words.get(window.bytes(), 0);
        return (word & 0x00FF00FF00FF00FFL) == 0 || (word & 0xFF00FF00FF00FF00L) == 0;
    }

    /** Returns null if the window has too few rows to tell. */
    private static @Nullable Layout detectInWindow(TextWindow window, TextOptions options) throws IOException {
        Dialect dialect = options.dialect();
        if (!options.isWritten()
                && !options.fixed().contains(TextOptions.LINE_END)
                && DialectDetector.count(window, '\r') > 2 * DialectDetector.count(window, '\n')) {
            dialect = dialect.withLineEnd("\r");
        }
        String hint = options.detectsNothing() ? null : separatorHint(window.bytes());
        boolean isSeparatorGiven = options.fixed().contains(TextOptions.SEPARATOR);
        if (hint != null && !isSeparatorGiven) {
            dialect = dialect.withSeparator(hint);
        }
        int start = options.skipsFirstLine() || hint != null ? new CellScanner(window, dialect).skipLine(0) : 0;
        if (start < 0) {
            return null;
        }
        Head head = new DialectDetector(window, start, options).detect(dialect, isSeparatorGiven || hint != null);
        if (!head.isFinal && head.rows.size() < (window.limit() < ENOUGH_BYTES ? ENOUGH_ROWS : 1)) {
            return null;
        }
        return of(head, window, window.offset() + start, options);
    }

    private static Layout of(Head head, TextWindow window, long firstRow, TextOptions options) throws IOException {
        Head.Row header = null;
        long afterHeader = firstRow;
        boolean isHeaded = Boolean.TRUE.equals(options.hasHeader());
        if (!options.isArray() && !Boolean.FALSE.equals(options.hasHeader()) && !head.rows.isEmpty()) {
            HeaderDetector detector = new HeaderDetector(head);
            header = options.isWritten() ? head.rows.get(0) : detector.namesAboveValues();
            boolean isShown = header != null && !options.isWritten();
            isHeaded |= header != null;
            header = header != null ? header : detector.likeliest();
            if (header != null) {
                afterHeader =
                        ((isShown && options.hasHeader() == null) ? detector.lastHeaderRow(header) : header).end();
            }
        }
        if (header != null && header.width() > Shape.MAX_COLUMNS) {
            throw window.error(0, "a row has more than " + Shape.MAX_COLUMNS + " cells");
        }
        return new Layout(
                head.dialect,
                head.width,
                header == null ? List.of() : cleanHeader(header, options),
                isHeaded && header != null,
                firstRow,
                afterHeader,
                head.rows.stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> cell.indexOf('\n') >= 0),
                !window.isConverted() && !head.dialect.lineEnd().equals("\r"));
    }

    private static List<String> cleanHeader(Head.Row header, TextOptions options) {
        if (options.isWritten()) {
            return header.cells();
        }
        List<String> names = new ArrayList<>();
        header.cells().forEach(cell -> names.add(cell.replace('\u00A0', ' ').strip()));
        if (header.isComment() && names.get(0).startsWith(" ", 1)) {
            names.set(0, names.get(0).substring(1).strip());
        }
        return List.copyOf(names);
    }

    /** The separator that a first line such as {@code sep=;} gives to spreadsheets. */
    private static @Nullable String separatorHint(byte[] text) {
        byte after = text[SEPARATOR_HINT_LENGTH];
        byte separator = text[SEPARATOR_HINT_LENGTH - 1];
        return Ascii.isWord(text, 0, SEPARATOR_HINT_LENGTH - 1, "sep=")
                        && separator > 0
                        && (after == '\n' || after == '\r')
                ? Character.toString(separator)
                : null;
    }
}
