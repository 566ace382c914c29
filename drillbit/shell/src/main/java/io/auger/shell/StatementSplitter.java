package io.auger.shell;

import java.util.function.Consumer;
import sqlline.SqlLine;
import sqlline.SqlLineParser;

/** Tells sqlline where statements end, and notices one that never does, which sqlline would drop without a word. */
final class StatementSplitter extends SqlLineParser {
    private static final int MAX_SHOWN = 60;

    private final Consumer<String> report;
    private String unfinished = "";
    private String problem = "";

    StatementSplitter(SqlLine shell, Consumer<String> report) {
        super(shell);
        this.report = report;
        // In SQL a backslash is a character like any other.
        setEscapeChars(null);
        setEofOnUnclosedQuote(true);
    }

    @Override
    public SqlLineArgumentList parseState(String text, int cursor, ParseContext context) {
        SqlLineArgumentList parsed = super.parseState(text, cursor, context);
        if (context == ParseContext.ACCEPT_LINE) {
            // sqlline adds to a statement until it is whole, so other text means that it has given up on the last.
            if (!text.startsWith(unfinished)) {
                reportUnfinished();
            }
            problem = switch (parsed.getState()) {
                case QUOTED -> "a quote is not closed";
                case MULTILINE_COMMENT -> "a comment is not closed";
                case ROUND_BRACKET_BALANCE_FAILED, SQUARE_BRACKET_BALANCE_FAILED -> "its brackets do not match";
                case SEMICOLON_REQUIRED -> text.endsWith(";") ? "it needs a semicolon before its last comment" : "";
                default -> "";
            };
            unfinished = problem.isEmpty() ? "" : text;
        }
        return parsed;
    }

    void reportUnfinished() {
        String statement = unfinished.strip().replaceAll("\\s+", " ");
        unfinished = "";
        if (!statement.isEmpty()) {
            report.accept("This statement was not run, because " + problem + ": "
                    + (statement.length() > MAX_SHOWN ? statement.substring(0, MAX_SHOWN) + "..." : statement));
        }
    }
}
