package io.auger.oracles;

import java.util.List;
import java.util.stream.Collectors;

/** Expressions over some columns, in the SQL that Auger and DuckDB share. */
final class RandomExpressions {
    private final Dice dice;
    private final List<Term> columns;
    private final RandomQueries subqueries;

    /** @param subqueries null if there are to be none */
    RandomExpressions(Dice dice, List<Term> columns, RandomQueries subqueries) {
        this.dice = dice;
        this.columns = columns;
        this.subqueries = subqueries;
    }

    Term term(SqlType type, int depth) {
        return new Term(of(type, depth), type);
    }

    String of(SqlType type, int depth) {
        if (depth <= 0 || (type != SqlType.BOOLEAN && dice.oneIn(3))) {
            return leaf(type);
        }
        int next = depth - 1;
        return switch (dice.below(16)) {
            case 0 ->
                "CASE WHEN " + condition(next) + " THEN " + of(type, next)
                        + (dice.oneIn(3) ? "" : " ELSE " + of(type, next)) + " END";
            case 1 -> call(dice.among("COALESCE", "NULLIF", "GREATEST", "LEAST"), of(type, next), of(type, next));
            case 2 -> subqueries == null ? leaf(type) : "(" + subqueries.scalar(type, columns) + ")";
            default ->
                switch (type) {
                    case INTEGER -> integer(next);
                    case DOUBLE, DECIMAL -> fraction(type, next);
                    case TEXT -> text(next);
                    case BOOLEAN -> "(" + test(next) + ")";
                    case DATE ->
                        "CAST(" + of(type, next) + " + INTERVAL '" + dice.below(13) + "' " + dice.among("DAY", "MONTH")
                                + " AS DATE)";
                };
        };
    }

    String condition(int depth) {
        return of(SqlType.BOOLEAN, depth);
    }

    String leaf(SqlType type) {
        List<Term> fitting =
                columns.stream().filter(column -> column.type() == type).toList();
        if (!fitting.isEmpty() && !dice.oneIn(5)) {
            return dice.among(fitting).sql();
        }
        return dice.oneIn(10) ? "CAST(NULL AS " + type.sql + ")" : literal(type);
    }

    private String literal(SqlType type) {
        String literal = dice.among(type.literals);
        return literal.startsWith("-") ? "(" + literal + ")" : literal;
    }

    private String integer(int depth) {
        String operand = of(SqlType.INTEGER, depth);
        return switch (dice.below(9)) {
            case 0 -> "(" + operand + dice.among(" / ", " % ") + call("NULLIF", of(SqlType.INTEGER, depth), "0") + ")";
            case 1 -> call("ABS", operand);
            case 2 -> call("CHAR_LENGTH", of(SqlType.TEXT, depth));
            case 3 ->
                "EXTRACT(" + dice.among("YEAR", "MONTH", "DAY", "QUARTER") + " FROM " + of(SqlType.DATE, depth) + ")";
            case 4 -> "CAST(" + of(SqlType.DECIMAL, depth) + " AS BIGINT)";
            case 5 -> call("STRPOS", of(SqlType.TEXT, depth), dice.among("'a'", "'本'", "'z'"));
            default -> "(" + operand + dice.among(" + ", " - ", " * ") + of(SqlType.INTEGER, depth) + ")";
        };
    }

    private String fraction(SqlType type, int depth) {
        String operand = of(type, depth);
        return switch (dice.below(5)) {
            // DuckDB drops the fractions of a decimal that meets one of 38 whole digits.
            case 0 ->
                "CAST(" + call(dice.among("ABS", "FLOOR", "CEIL"), operand) + " AS "
                        + (type == SqlType.DECIMAL ? "DECIMAL(30, 2)" : type.sql) + ")";
            case 1 -> "CAST(" + of(SqlType.INTEGER, depth) + " % 1000 AS " + type.sql + ")";
            case 2 -> "(" + operand + " * " + dice.among("2", "3", "(-1)") + ")";
            default -> "(" + operand + dice.among(" + ", " - ") + of(type, depth) + ")";
        };
    }

    private String text(int depth) {
        String operand = of(SqlType.TEXT, depth);
        return switch (dice.below(6)) {
            case 0 -> call(dice.among("UPPER", "LOWER", "TRIM"), operand);
            case 1 -> call("SUBSTR", operand, dice.among("1", "2", "3"), dice.among("1", "2", "20"));
            case 2 -> call("REPLACE", operand, dice.among("'a'", "'本'"), literal(SqlType.TEXT));
            case 3 ->
                "CAST(" + of(dice.among(List.of(SqlType.INTEGER, SqlType.DATE, SqlType.BOOLEAN)), depth)
                        + " AS VARCHAR)";
            default -> "(" + operand + " || " + of(SqlType.TEXT, depth) + ")";
        };
    }

    private String test(int depth) {
        SqlType type = SqlType.any(dice);
        String not = dice.oneIn(3) ? " NOT" : "";
        String comparison = dice.among(" = ", " = ", " <> ", " < ", " <= ", " > ", " >= ");
        return switch (dice.below(subqueries == null ? 12 : 16)) {
            case 0, 1, 2 -> condition(depth + dice.below(2)) + dice.among(" AND ", " OR ") + condition(depth);
            case 3 ->
                dice.oneIn(2)
                        ? "NOT " + condition(depth)
                        : condition(depth) + " IS" + not + dice.among(" TRUE", " FALSE");
            case 4 -> of(type, depth) + " IS" + not + " NULL";
            case 5 -> of(type, depth) + " IS" + not + " DISTINCT FROM " + of(type, depth);
            case 6 -> of(type, depth) + not + " BETWEEN " + leaf(type) + " AND " + leaf(type);
            case 7 ->
                of(type, depth) + not + " IN ("
                        + String.join(", ", dice.some(4, () -> dice.oneIn(4) ? leaf(type) : literal(type))) + ")";
            case 8 ->
                of(SqlType.TEXT, depth) + not + " LIKE "
                        + dice.among("'a%'", "'%a%'", "'_'", "'%語'", "'_z'", "'%t%t%'", "''");
            case 9 -> of(SqlType.INTEGER, depth) + comparison + of(SqlType.DECIMAL, depth);
            case 10, 11 -> of(type, depth) + comparison + of(type, depth);
            case 12, 13 -> not + " EXISTS (" + subqueries.select(List.of(type), columns) + ")";
            case 14 -> of(type, depth) + not + " IN (" + subqueries.select(List.of(type), columns) + ")";
            default ->
                of(type, depth) + comparison + dice.among("ANY", "ALL") + " ("
                        + subqueries.select(List.of(type), columns) + ")";
        };
    }

    /** An aggregate of the given type, whose argument has a column, so that it belongs to this query. */
    String aggregate(SqlType type, boolean allowsDistinct) {
        List<Term> fitting =
                columns.stream().filter(column -> column.type() == type).toList();
        String distinct = allowsDistinct && dice.oneIn(4) ? "DISTINCT " : "";
        String filter = dice.oneIn(6) ? " FILTER (WHERE " + condition(1) + ")" : "";
        if (type == SqlType.INTEGER && (fitting.isEmpty() || dice.oneIn(3))) {
            return call(
                            "COUNT",
                            dice.oneIn(2) ? "*" : distinct + dice.among(columns).sql())
                    + filter;
        }
        String argument = fitting.isEmpty()
                ? "CASE WHEN " + dice.among(columns).sql() + " IS NOT NULL THEN " + literal(type) + " END"
                : dice.oneIn(3)
                        ? call("COALESCE", dice.among(fitting).sql(), of(type, 1))
                        : dice.among(fitting).sql();
        boolean isNumber = type == SqlType.INTEGER || type == SqlType.DOUBLE || type == SqlType.DECIMAL;
        return call(isNumber && dice.oneIn(2) ? "SUM" : dice.among("MIN", "MAX"), distinct + argument) + filter;
    }

    /** A window function whose value does not depend on the order of peers. */
    String windowOverPeers(SqlType type) {
        String over = " OVER (" + partition() + "ORDER BY "
                + sortKey(dice.among(columns).sql());
        if (type == SqlType.INTEGER && dice.oneIn(3)) {
            return dice.among("RANK()", "DENSE_RANK()") + over + ")";
        }
        return aggregate(type, false)
                + switch (dice.below(3)) {
                    case 0 -> " OVER (" + partition() + ")";
                    case 1 -> over + " RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)";
                    default -> over + ")";
                };
    }

    /** A window function over rows sorted by every column, so that peers cannot be told apart. */
    String windowOverRows(SqlType type) {
        String over = " OVER (" + partition() + "ORDER BY "
                + columns.stream().map(Term::sql).distinct().map(this::sortKey).collect(Collectors.joining(", "));
        String frame = " ROWS BETWEEN " + dice.among("UNBOUNDED PRECEDING", "2 PRECEDING", "1 PRECEDING") + " AND "
                + dice.among("1 PRECEDING", "CURRENT ROW", "2 FOLLOWING", "UNBOUNDED FOLLOWING") + ")";
        return switch (dice.below(type == SqlType.INTEGER ? 4 : 3)) {
            case 0 -> call(dice.among("LAG", "LEAD"), leaf(type), dice.among("1", "2")) + over + ")";
            case 1 -> call(dice.among("FIRST_VALUE", "LAST_VALUE"), leaf(type)) + over + frame;
            case 2 -> aggregate(type, false) + over + frame;
            default -> dice.among("ROW_NUMBER()", "NTILE(3)") + over + ")";
        };
    }

    private String partition() {
        return dice.oneIn(3) ? "" : "PARTITION BY " + dice.among(columns).sql() + " ";
    }

    String sortKey(String value) {
        return value + dice.among("", " DESC") + dice.among(" NULLS FIRST", " NULLS LAST");
    }

    private static String call(String name, String... arguments) {
        return name + "(" + String.join(", ", arguments) + ")";
    }
}
