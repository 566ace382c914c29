package io.auger.planner.parse;

import io.auger.sdk.AugerException;
import org.apache.calcite.sql.parser.SqlParserPos;

/** Errors that point at a place in the user's SQL. */
public final class SqlErrors {
    private static final int CONTEXT = 50;

    private SqlErrors() {}

    /** The message, its line and column, and that part of the line with a mark below it. */
    public static AugerException at(String source, SqlParserPos position, String message) {
        int number = position.getLineNum();
        if (number < 1) {
            return new AugerException(message);
        }
        String line = source.lines().skip(number - 1L).findFirst().orElse("").replace('\t', ' ');
        int column = Math.max(1, Math.min(position.getColumnNum(), line.length() + 1));
        int from = Math.max(0, column - 1 - CONTEXT);
        int to = Math.min(line.length(), column + CONTEXT);
        String before = (from > 0 ? "..." : "") + line.substring(from, column - 1);
        String rest = line.substring(column - 1, to) + (to < line.length() ? "..." : "");
        return new AugerException(message + " (line " + number + ", column " + column + ")\n  " + before + rest + "\n  "
                + " ".repeat(before.codePointCount(0, before.length())) + "^");
    }
}
