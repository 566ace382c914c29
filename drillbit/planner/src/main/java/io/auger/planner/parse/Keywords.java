package io.auger.planner.parse;

import io.auger.planner.parse.grammar.QueryGrammarConstants;
import io.auger.planner.parse.grammar.Token;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Calcite's grammar reserves hundreds of words, and people's data has fields called value, date, user and left. This
 * pass turns each keyword into a name unless its neighbours show that it is meant as a keyword.
 */
final class Keywords {
    /** Keywords everywhere but after a dot. The grammar itself takes the last three as names too. */
    private static final Set<String> ALWAYS =
            words("ALL AND ARRAY AS BETWEEN BY CASE DISTINCT ELSE EXCEPT FALSE FOR FROM"
                    + " HAVING IN INTERSECT IS JOIN LIKE NOT NULL ON OR QUALIFY SELECT THEN TRUE UNION USING WHEN WHERE WITH"
                    + " ASC DESC ILIKE");

    private static final Set<String> CALLS = words("ANY ARRAY_AGG CAST CEIL CEILING CUBE EXISTS EXTRACT FILTER FLOOR"
            + " GROUP_CONCAT OVERLAY PERCENTILE_CONT PERCENTILE_DISC POSITION ROLLUP SAFE_CAST SOME STRING_AGG SUBSTRING"
            + " TABLE TIMESTAMPADD TIMESTAMPDIFF TRIM TRY_CAST UNNEST PIVOT UNPIVOT");
    private static final Set<String> CASTS = words("CAST TRY_CAST SAFE_CAST");
    private static final Set<String> TYPES =
            words("ARRAY BIGINT BINARY BOOLEAN CHAR CHARACTER DATE DEC DECIMAL DOUBLE FLOAT"
                    + " FORMAT INT INTEGER INTERVAL LOCAL MAP NUMERIC PRECISION REAL ROW SET SMALLINT TIME TIMESTAMP TINYINT VARBINARY"
                    + " VARCHAR VARYING WITHOUT ZONE");
    private static final Set<String> UNITS =
            words("CENTURY DAY DAYOFWEEK DAYOFYEAR DAYS DECADE DOW DOY EPOCH HOUR HOURS"
                    + " ISODOW ISOYEAR MICROSECOND MILLENNIUM MILLISECOND MINUTE MINUTES MONTH MONTHS NANOSECOND QUARTER QUARTERS"
                    + " SECOND SECONDS WEEK WEEKS YEAR YEARS");
    private static final Set<String> TAKE_A_UNIT = words("EXTRACT TIMESTAMPADD TIMESTAMPDIFF");

    /** An operand is due after these, so a word that cannot start one is a name. */
    private static final Set<String> BEFORE_OPERAND = words(
            "( [ , + - / % || = <> != < <= > >= AND AS BETWEEN BY CASE DISTINCT ELSE HAVING NOT ON OR SELECT THEN WHEN WHERE");

    /** Keywords that follow an operand. */
    private static final Set<String> INFIX = words("ESCAPE OVER OVERLAPS PLACING TABLESAMPLE TO");

    private static final String STRING = "'";
    private static final String NUMBER = "0";
    private static final String END_OF_TEXT = "";

    private final List<Token> tokens;
    private final String[] words;
    private final Deque<Parentheses> enclosing = new ArrayDeque<>();
    private Parentheses inner = new Parentheses("");

    /** What is known between a pair of parentheses. */
    private static final class Parentheses {
        final String opener;
        boolean inType;
        boolean awaitsUnit;
        int openCases;

        Parentheses(String opener) {
            this.opener = opener;
        }

        boolean isWindow() {
            return opener.equals("OVER");
        }
    }

    private Keywords(List<Token> tokens) {
        this.tokens = tokens;
        this.words = new String[tokens.size()];
        for (int i = 0; i < words.length; i++) {
            words[i] = switch (tokens.get(i).kind) {
                case QueryGrammarConstants.QUOTED_STRING -> STRING;
                case QueryGrammarConstants.UNSIGNED_INTEGER_LITERAL,
                        QueryGrammarConstants.DECIMAL_NUMERIC_LITERAL,
                        QueryGrammarConstants.HOOK -> NUMBER;
                default -> tokens.get(i).image.toUpperCase(Locale.ROOT);
            };
        }
    }

    static void demote(List<Token> tokens) {
        new Keywords(tokens).run();
    }

    private void run() {
        for (int i = 0; i < words.length; i++) {
            Token token = tokens.get(i);
            // The grammar lists its keywords before all other tokens.
            boolean isWord = token.kind != QueryGrammarConstants.EOF
                    && token.kind < QueryGrammarConstants.UNSIGNED_INTEGER_LITERAL;
            if (inner.isWindow() && words[i].equals("GROUPS") && is(i + 1, "BETWEEN", "UNBOUNDED", "CURRENT", NUMBER)) {
                // The grammar has no such frame. The binder finds the word again by its position.
                token.kind = QueryGrammarConstants.ROWS;
            } else if (isWord && !isKeyword(i)) {
                token.kind = QueryGrammarConstants.IDENTIFIER;
                words[i] = words[i].toLowerCase(Locale.ROOT);
            } else {
                follow(i);
            }
        }
    }

    private void follow(int at) {
        switch (words[at]) {
            case "(" -> {
                boolean definesWindow = word(at - 1).equals("AS") && !is(at + 1, "SELECT", "WITH", "VALUES", "(");
                enclosing.push(inner);
                boolean inType = inner.inType;
                inner = new Parentheses(definesWindow ? "OVER" : word(at - 1));
                inner.inType = inType;
            }
            case ")" -> inner = enclosing.isEmpty() ? inner : enclosing.pop();
            case "AS" -> inner.inType |= CASTS.contains(inner.opener);
            case "CASE" -> inner.openCases++;
            case "END" -> inner.openCases--;
            case "INTERVAL" -> inner.awaitsUnit = true;
            default -> inner.awaitsUnit &= !UNITS.contains(words[at]);
        }
    }

    private boolean isKeyword(int at) {
        String word = words[at];
        if (is(at - 1, ".")) {
            return false;
        }
        if (ALWAYS.contains(word) || (inner.inType && TYPES.contains(word))) {
            return true;
        }
        if (CALLS.contains(word)) {
            return is(at + 1, "(");
        }
        if (UNITS.contains(word)) {
            return (inner.awaitsUnit && (inner.inType || !is(at - 1, "INTERVAL")))
                    || is(at - 1, "TO")
                    || (is(at - 1, "(") && TAKE_A_UNIT.contains(inner.opener))
                    || (is(at - 1, ")") && is(at + 1, "TO", "("));
        }
        boolean afterOperand = !BEFORE_OPERAND.contains(word(at - 1));
        if (INFIX.contains(word)) {
            return afterOperand && !is(at + 1, ",", ")", "FROM", END_OF_TEXT);
        }
        return isExpressionKeyword(at, afterOperand)
                || isClauseKeyword(at, afterOperand)
                || isWindowKeyword(at, afterOperand);
    }

    private boolean isExpressionKeyword(int at, boolean afterOperand) {
        return switch (words[at]) {
            case "DATE", "TIME", "TIMESTAMP", "DECIMAL", "UESCAPE", "SEPARATOR" -> is(at + 1, STRING);
            case "INTERVAL" ->
                is(at + 1, STRING, NUMBER, "(")
                        || (is(at + 1, "-", "+") && is(at + 2, STRING))
                        || (!is(at + 1, "AS")
                                && !ALWAYS.contains(word(at + 1))
                                && !is(at + 1, ",", ")")
                                && unitFollows(at + 2));
            case "END" -> afterOperand && inner.openCases > 0;
            case "BOTH", "LEADING", "TRAILING" -> is(at - 1, "(") && inner.opener.equals("TRIM") && !is(at + 1, ")");
            case "SIMILAR" -> is(at + 1, "TO");
            case "SYMMETRIC", "ASYMMETRIC" -> is(at - 1, "BETWEEN");
            case "UNKNOWN" -> is(at - 1, "IS") || (is(at - 1, "NOT") && is(at - 2, "IS"));
            case "ROW" -> is(at + 1, "(");
            case "WITHIN" -> is(at + 1, "GROUP");
            case "IGNORE", "RESPECT" -> is(at + 1, "NULLS");
            case "NULLS" -> is(at + 1, "FIRST", "LAST") || is(at - 1, "IGNORE", "RESPECT");
            default -> false;
        };
    }

    /** Whether a unit comes next, after the rest of a dotted name or a signed number. */
    private boolean unitFollows(int at) {
        return UNITS.contains(word(is(at, ".") ? at + 2 : is(at, NUMBER) ? at + 1 : at));
    }

    private boolean isClauseKeyword(int at, boolean afterOperand) {
        return switch (words[at]) {
            case "LEFT", "RIGHT", "FULL", "INNER", "ASOF" -> is(at + 1, "JOIN", "OUTER");
            case "CROSS", "OUTER" -> is(at + 1, "JOIN", "APPLY");
            case "APPLY" -> is(at - 1, "CROSS", "OUTER");
            case "NATURAL" -> is(at + 1, "JOIN", "LEFT", "RIGHT", "FULL", "INNER");
            case "LATERAL" -> is(at + 1, "(", "UNNEST", "TABLE");
            case "ORDINALITY", "RECURSIVE" ->
                is(at - 1, "WITH") && (words[at].equals("ORDINALITY") || !is(at + 1, "AS"));
            case "VALUES" ->
                is(at + 1, "(", "ROW", STRING, NUMBER) || (at == 0 || (is(at - 1, "(") && is(at - 2, "FROM", "JOIN")));
            case "MINUS" -> is(at + 1, "SELECT", "(", "ALL", "DISTINCT");
            case "ORDER", "GROUP" ->
                is(at + 1, "BY", "(") || is(at - 1, "EXCLUDE") || (afterOperand && is(at + 1, END_OF_TEXT));
            case "GROUPING" -> is(at + 1, "SETS");
            case "SETS" -> is(at - 1, "GROUPING");
            case "LIMIT", "OFFSET" -> is(at + 1, NUMBER, "ALL") || (afterOperand && is(at + 1, END_OF_TEXT));
            case "FETCH" -> is(at + 1, "FIRST", "NEXT");
            case "FIRST", "LAST", "NEXT" -> is(at - 1, "NULLS", "FETCH");
            case "ROW", "ROWS" -> is(at - 1, NUMBER) && is(at - 2, "OFFSET", "FIRST", "NEXT");
            case "ONLY" -> is(at - 1, "ROW", "ROWS");
            case "WINDOW" -> is(at + 2, "AS") && is(at + 3, "(");
            default -> false;
        };
    }

    private boolean isWindowKeyword(int at, boolean afterOperand) {
        return inner.isWindow()
                && switch (words[at]) {
                    case "PARTITION" -> is(at + 1, "BY");
                    case "ROWS", "RANGE" -> afterOperand || is(at - 1, "(");
                    case "UNBOUNDED" -> is(at + 1, "PRECEDING", "FOLLOWING");
                    case "PRECEDING", "FOLLOWING", "EXCLUDE" -> afterOperand;
                    case "CURRENT" -> is(at + 1, "ROW");
                    case "ROW" -> is(at - 1, "CURRENT");
                    case "TIES", "NO" -> is(at - 1, "EXCLUDE");
                    case "OTHERS" -> is(at - 1, "NO");
                    default -> false;
                };
    }

    private String word(int at) {
        return at >= 0 && at < words.length ? words[at] : END_OF_TEXT;
    }

    private boolean is(int at, String... choices) {
        return Arrays.asList(choices).contains(word(at));
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" "));
    }
}
