package io.auger.plugin.text;

import io.auger.sdk.file.TextWindow;
import java.util.List;

/** Finds the dialect under which a file's first rows look most like a table. */
final class DialectDetector {
    private static final List<String> OTHER_SEPARATORS = List.of(";", "\t", "|", "\u0001");
    private static final double WEIGHT_OF_VALUES = 0.4;

    private final TextWindow window;
    private final int start;
    private final TextOptions options;

    DialectDetector(TextWindow window, int start, TextOptions options) {
        this.window = window;
        this.start = start;
        this.options = options;
    }

    Head detect(Dialect given, boolean isSeparatorGiven) {
        Head standard = read(given);
        if (options.detectsNothing()) {
            return standard;
        }
        standard = refine(standard);
        Head best = standard;
        for (String separator : isSeparatorGiven ? List.<String>of() : OTHER_SEPARATORS) {
            if (count(window, separator.charAt(0)) > 0) {
                Head other = refine(read(given.withSeparator(separator)));
                if (score(other) > score(best) && !isOneColumn(other)) {
                    best = other;
                }
            }
        }
        return best;
    }

    static int count(TextWindow window, int character) {
        byte[] text = window.bytes();
        int count = 0;
        for (int at = 0; at < window.limit(); at++) {
            count += text[at] == character ? 1 : 0;
        }
        return count;
    }

    private Head read(Dialect dialect) {
        return new Head(window, start, dialect, options.dropsAllComments());
    }

    /** Tries a space after each separator, and a backslash before quotes. */
    private Head refine(Head plain) {
        Head head = plain;
        if (plain.body().stream().anyMatch(row -> row.padding() == Head.Padding.EVERY_CELL)) {
            Head padded = read(plain.dialect.padded());
            // A row of another width may be a title, or be cut at a separator in quotes that a space hid.
            if (plain.body().stream()
                    .allMatch(row -> row.padding() != Head.Padding.NOT_EVERY_CELL || row.width() != padded.width)) {
                head = padded;
            }
        }
        if (head.badQuotes > 0 && !options.fixed().contains(TextOptions.ESCAPE)) {
            Head escaped = read(head.dialect.withEscape('\\'));
            head = escaped.badQuotes == 0 ? escaped : head;
        }
        return head;
    }

    /** Whether the rows are rather a name above cells that happen to hold the separator. */
    private static boolean isOneColumn(Head head) {
        List<Head.Row> body = head.body();
        boolean isRegular = head.width > 2 && body.stream().skip(1).allMatch(row -> row.width() == head.width);
        return body.get(0).width() == 1
                && !isRegular
                && !body.get(1).followsBlank()
                && new HeaderDetector(head).namesAboveValues() == null;
    }

    /** Rows of one width count most; cells that are numbers or dates tell close calls apart. */
    private static double score(Head head) {
        if (head.width < 2) {
            return 0;
        }
        List<Head.Row> body = head.body();
        double score = -head.badQuotes;
        for (Head.Row row : body) {
            score += (row.width() == head.width ? 1 : 0)
                    + WEIGHT_OF_VALUES * row.values().cardinality() / row.width();
        }
        return score / body.size();
    }
}
