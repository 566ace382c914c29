package io.auger.plugin.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.Ascii;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows that start in one range of a file, a batch at a time, without those that are no data. */
final class Rows implements Closeable {
    private static final int MAX_ROW_BYTES = 16 << 20;
    private static final int STARTS_TO_TRY = 100;
    private static final int ROWS_TO_TRY = 4;

    final Layout layout;
    final Cells cells;

    private final TextWindow window;
    private final Tokenizer tokenizer;
    private final TextOptions options;
    private final ByteRange range;
    private final boolean skipsHeader;
    private final RowSieve sieve;
    private long start;
    private boolean needsSlide;

    private Rows(TextWindow window, ByteRange range, Layout layout, boolean skipsHeader, TextOptions options) {
        this.window = window;
        this.range = range;
        this.layout = layout;
        this.skipsHeader = skipsHeader;
        this.options = options;
        this.tokenizer = new Tokenizer(window, layout.dialect(), options.dropsAllComments());
        this.cells = tokenizer.cells;
        this.sieve = new RowSieve(layout, skipsHeader, options);
    }

    /** @param known needed unless the range starts the file */
    static Rows open(
            DataFile file, ByteRange range, @Nullable Layout known, Predicate<Layout> hasHeader, TextOptions options)
            throws IOException {
        ByteRange opened = known == null ? Layout.HEAD : new ByteRange(0, range.end());
        byte[] lineEnd = options.dialect().lineEnd().getBytes(UTF_8);
        boolean startsInside = known != null && range.start() > firstRow(known, hasHeader.test(known));
        if (startsInside) {
            opened = new ByteRange(Math.max(range.start() - lineEnd.length, 0), range.end());
        }
        TextWindow window = TextWindow.open(file, opened, options.encoding());
        try {
            Layout layout = known != null ? known : Layout.detect(window, options);
            window.aimAt(range.end());
            Rows rows = new Rows(window, range, layout, hasHeader.test(layout), options);
            if (startsInside) {
                rows.guessStart(lineEnd);
            } else {
                rows.skipToFirstRow();
            }
            rows.start = range.start() == 0 ? 0 : rows.position();
            return rows;
        } catch (IOException | RuntimeException e) {
            window.close();
            throw e;
        }
    }

    /** Slides a window to a row that does not end in it. */
    static void slide(TextWindow window, int row) throws IOException {
        if (window.limit() - row >= MAX_ROW_BYTES) {
            throw window.error(
                    row,
                    "the row does not end within " + (MAX_ROW_BYTES >> 20) + " MiB. A closing quote may be missing");
        }
        window.slide(row);
    }

    /** Fills the cells, and returns their rows, or 0 at the end. */
    int next(int mostRows) throws IOException {
        while (true) {
            if (tokenizer.unclosedQuote() >= 0) {
                throw window.error(tokenizer.unclosedQuote(), "the quote that opens this cell is not closed");
            }
            if (hasReachedEndOfFile() || position() >= range.end()) {
                return 0;
            }
            if (needsSlide) {
                slide(window, tokenizer.position());
                tokenizer.restart(0);
            }
            int from = tokenizer.position();
            tokenizer.read(mostRows, (int) Math.min(window.limit(), range.end() - window.offset()));
            needsSlide = cells.rows < mostRows;
            checkEncoding(from);
            sieve.dropRowsWithoutData(cells);
            if (cells.rows > 0 && endsFile()) {
                settleTotalRow();
            }
            if (cells.rows > 0) {
                return cells.rows;
            }
        }
    }

    /** After the last row: where the first one started, and where the next would. */
    ByteRange extent() {
        return new ByteRange(start, position());
    }

    boolean hasReachedEndOfFile() {
        return window.isAtEnd() && tokenizer.position() == window.limit();
    }

    long bytesRead() {
        return window.bytesRead();
    }

    AugerException error(int position, String problem) throws IOException {
        return window.error(position, problem);
    }

    @Override
    public void close() throws IOException {
        window.close();
    }

    private static long firstRow(Layout layout, boolean skipsHeader) {
        return skipsHeader ? layout.afterHeader() : layout.firstRow();
    }

    private long position() {
        return window.offset() + tokenizer.position();
    }

    private void skipToFirstRow() throws IOException {
        long first = firstRow(layout, skipsHeader);
        while (window.offset() + window.limit() < first && !window.isAtEnd()) {
            window.slide(0);
        }
        tokenizer.restart((int) Math.min(first - window.offset(), window.limit()));
        checkEncoding(0);
    }

    /** Takes the first line, unless cells have line breaks and only a later line is followed by well-formed rows. */
    private void guessStart(byte[] lineEnd) throws IOException {
        int found = window.find(lineEnd, 0);
        int first = found < 0 ? window.limit() : found;
        int line = first;
        for (int tries = 0; layout.hasLineBreaksInCells() && line >= 0 && !startsRows(line); tries++) {
            line = tries < STARTS_TO_TRY ? tokenizer.nextLine(line) : -1;
        }
        tokenizer.restart(line < 0 ? first : line);
    }

    private boolean startsRows(int line) {
        int strayQuotes = tokenizer.strayQuotes();
        tokenizer.restart(line);
        tokenizer.read(ROWS_TO_TRY, window.limit());
        for (int row = 0; row < cells.rows; row++) {
            if (cells.widths[row] != layout.width() && !cells.isEmptyLine(row)) {
                return false;
            }
            for (int cell = cells.firsts[row]; cell < cells.firsts[row] + cells.widths[row]; cell++) {
                if (endsInLooseQuote(cell)) {
                    return false;
                }
            }
        }
        return tokenizer.strayQuotes() == strayQuotes && tokenizer.unclosedQuote() < 0;
    }

    /** Whether a cell that no quote opened ends in one, as the last line of a quoted cell does. */
    private boolean endsInLooseQuote(int cell) {
        int end = cells.ends[cell];
        return end > cells.starts[cell]
                && !cells.isQuoted(cells.starts[cell], layout.dialect())
                && cells.text[end - 1] == layout.dialect().quote();
    }

    /** Whether nothing but blanks and separators is left. */
    private boolean endsFile() {
        byte[] text = window.bytes();
        int at = tokenizer.position();
        while (at < window.limit()
                && (Ascii.isBlank(text[at])
                        || text[at] == layout.dialect().separator().charAt(0))) {
            at++;
        }
        return at == window.limit() && window.isAtEnd();
    }

    /** To count a row of totals would double every sum, and to drop it unasked could lose data. */
    private void settleTotalRow() throws IOException {
        Boolean skips = options.skipsTotalRow();
        boolean isInDoubt = skips == null && layout.isHeaded() && options.hasHeader() == null;
        if ((isInDoubt || Boolean.TRUE.equals(skips)) && RowSieve.isTotal(cells, cells.rows - 1)) {
            if (isInDoubt) {
                throw window.error(
                        cells.rowStarts[cells.rows - 1],
                        "the last row looks like a total. Say whether to leave it out, as in"
                                + " TABLE(dfs.`file`(type => 'text', " + TextOptions.SKIP_TOTAL_ROW + " => true))");
            }
            cells.rows--;
        }
    }

    private void checkEncoding(int from) throws IOException {
        int invalid = tokenizer.firstInvalid(from);
        if (invalid >= 0) {
            throw window.error(
                    invalid,
                    "these bytes are not UTF-8. Name the file's encoding, as in"
                            + " TABLE(dfs.`file`(type => 'text', encoding => 'windows-1252'))");
        }
    }
}
