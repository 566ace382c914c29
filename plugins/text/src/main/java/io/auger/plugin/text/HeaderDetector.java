package io.auger.plugin.text;

import io.auger.sdk.type.Field;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the row that names a file's columns, below any titles. */
final class HeaderDetector {
    private static final int MAX_TITLES = 40;
    private static final Set<String> NO_VALUE = Set.of("", "-", "?", "na", "n/a", "#n/a", "null", "none", "\\n");

    private static final Pattern UNIT = Pattern.compile(
            "(?i)\\(\\D+\\)|\\[\\D+]|[-%$€£¥#]|°[CF]?|[kmc]?m|[km]?g|m?l|m?s|min|h|m/s|km/h|k?wh?|pcs|eur|usd|gbp|chf");

    private final List<Head.Row> rows;
    private final int width;
    private final int reach;
    private final int filled;

    HeaderDetector(Head head) {
        rows = head.rows;
        width = head.width;
        reach = head.usual(Head.Row::reach);
        filled = head.usual(Head.Row::filled);
    }

    /** The row that its columns show to be the header, or null. */
    Head.@Nullable Row namesAboveValues() {
        int first = 0;
        while (first < Math.min(rows.size(), MAX_TITLES) && mayBeTitle(rows.get(first))) {
            first++;
        }
        for (int next = first + 1; next < Math.min(rows.size() - 1, MAX_TITLES); next++) {
            if (isHeaderBelowBlock(first, next)) {
                return rows.get(next);
            }
        }
        // A header with gaps, or one that starts with #, looks like a title.
        for (int at = Math.min(first, rows.size() - 1); at >= 0; at--) {
            if (rows.get(at).width() >= Math.max(reach - 1, Math.min(reach, 2)) && isHeader(at)) {
                return rows.get(at);
            }
        }
        return null;
    }

    /** The row that is the header if there is one, for a file whose columns do not show it. */
    Head.@Nullable Row likeliest() {
        Head.Row first =
                rows.stream().filter(row -> !row.isComment()).findFirst().orElse(null);
        return rows.stream()
                .filter(row -> !isClearlyTitle(row))
                .findFirst()
                .filter(row -> row.values().cardinality() < row.filled()
                        && (row.values().isEmpty() || row.followsBlank()))
                .orElse(first);
    }

    /** The header, or the row of units below it. */
    Head.Row lastHeaderRow(Head.Row header) {
        int next = rows.indexOf(header) + 1;
        return next + 1 < rows.size() && isUnits(next) ? rows.get(next) : header;
    }

    /** Whether a row has nothing but units, each above a number. */
    private boolean isUnits(int at) {
        List<String> cells = rows.get(at).cells();
        return cells.size() > 1
                && IntStream.range(0, cells.size())
                        .allMatch(column -> cells.get(column).isBlank()
                                || (rows.get(at + 1).values().get(column)
                                        && UNIT.matcher(cells.get(column).strip())
                                                .matches()));
    }

    private boolean mayBeTitle(Head.Row row) {
        return row.isComment() || row.reach() < reach || 2 * row.filled() <= filled;
    }

    private boolean isClearlyTitle(Head.Row row) {
        return row.isComment() || (row.reach() < reach && (row.reach() == 1 || row.width() < width - 1));
    }

    /**
     * Whether rows as wide as the table, such as {@code Exported,2024-01-31}, are set apart from a header by a blank
     * line. They must not be a table themselves.
     */
    private boolean isHeaderBelowBlock(int first, int next) {
        if (!rows.get(next).followsBlank() || rows.get(next + 1).followsBlank() || mayBeTitle(rows.get(next))) {
            return false;
        }
        return isHeader(next) && (next == first + 1 || (width == 2 && !namesColumn(first, next)));
    }

    private boolean isHeader(int at) {
        return namesColumn(at, rows.size());
    }

    /** Whether a row has only names, and one of them stands above mostly numbers or dates in the rows up to another. */
    private boolean namesColumn(int at, int end) {
        Head.Row names = rows.get(at);
        if (!names.values().isEmpty() && !isYears(at)) {
            return false;
        }
        for (int column = 0; column < names.width(); column++) {
            int balance = 0;
            for (Head.Row row : rows.subList(at + 1, end)) {
                boolean isData = !row.isComment() || row.width() == names.width();
                if (isData && column < row.width() && !isNoValue(row.cells().get(column))) {
                    balance += row.values().get(column) ? 1 : -1;
                }
            }
            if (balance > 0 && !isNoValue(names.cells().get(column))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a row's only numbers are years that follow each other, as in {@code country,2023,2024}. */
    private boolean isYears(int at) {
        return hasYears(rows.get(at))
                && at + 1 < rows.size()
                && rows.get(at + 1).cells().stream().noneMatch(HeaderDetector::isYear);
    }

    private static boolean hasYears(Head.Row row) {
        List<String> numbers = row.values().stream().mapToObj(row.cells()::get).toList();
        return numbers.size() > 1
                && numbers.size() < row.filled()
                && numbers.stream().allMatch(HeaderDetector::isYear)
                && IntStream.range(1, numbers.size())
                        .allMatch(i -> Math.abs(year(numbers.get(i)) - year(numbers.get(i - 1))) == 1);
    }

    private static boolean isYear(String cell) {
        return cell.strip().matches("(19|20)\\d\\d");
    }

    private static int year(String cell) {
        return Integer.parseInt(cell.strip());
    }

    private static boolean isNoValue(String cell) {
        return cell.length() < 8 && NO_VALUE.contains(Field.fold(cell.strip()));
    }
}
