package io.auger.planner.parse;

import static java.util.Objects.requireNonNull;

import io.auger.planner.parse.grammar.ParseException;
import io.auger.planner.parse.grammar.QueryGrammar;
import io.auger.planner.parse.grammar.QueryGrammarConstants;
import io.auger.planner.parse.grammar.Token;
import io.auger.sdk.AugerException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserUtil;

/** Steps through a statement word by word, and hands its names, conditions and queries to Calcite's grammar. */
final class Cursor {
    private final QueryGrammar grammar;
    private final Tokens tokens;

    Cursor(QueryGrammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    /** Whether these words come next. */
    boolean sees(String... words) {
        for (int i = 0; i < words.length; i++) {
            if (!grammar.getToken(i + 1).image.equalsIgnoreCase(words[i])) {
                return false;
            }
        }
        return true;
    }

    /** Passes these words if they come next. */
    boolean accept(String... words) {
        if (!sees(words)) {
            return false;
        }
        for (int i = 0; i < words.length; i++) {
            grammar.getNextToken();
        }
        return true;
    }

    void expect(String... words) {
        for (String word : words) {
            if (!accept(word)) {
                throw unexpected(word);
            }
        }
    }

    boolean atEnd() {
        return next().kind == QueryGrammarConstants.EOF;
    }

    boolean seesString() {
        return next().kind == QueryGrammarConstants.QUOTED_STRING;
    }

    AugerException unexpected(String expected) {
        return tokens.unexpected(next(), expected);
    }

    AugerException error(String message) {
        return tokens.error(next(), message);
    }

    String string() {
        if (!seesString()) {
            throw unexpected("a string in single quotes");
        }
        return SqlParserUtil.parseString(grammar.getNextToken().image);
    }

    String identifier() throws ParseException {
        return grammar.Identifier();
    }

    List<String> name() throws ParseException {
        List<String> parts = new ArrayList<>();
        do {
            parts.add(identifier());
        } while (accept("."));
        return List.copyOf(parts);
    }

    List<String> identifiersInParentheses() throws ParseException {
        List<String> names = new ArrayList<>();
        expect("(");
        do {
            names.add(identifier());
        } while (accept(","));
        expect(")");
        return List.copyOf(names);
    }

    /** The text between a pair of parentheses. */
    String textInParentheses() {
        expect("(");
        Token first = next();
        for (int depth = 0; depth > 0 || !sees(")"); grammar.getNextToken()) {
            if (atEnd()) {
                throw unexpected(")");
            }
            depth += sees("(") ? 1 : sees(")") ? -1 : 0;
        }
        String text = first == next() ? "" : tokens.text(first, grammar.token);
        expect(")");
        return text;
    }

    /** A Long if it is whole and fits, and otherwise a Double. */
    Object number() throws ParseException {
        BigDecimal number = requireNonNull(grammar.NumericLiteral().bigDecimalValue());
        if (grammar.token.kind == QueryGrammarConstants.UNSIGNED_INTEGER_LITERAL
                && number.unscaledValue().bitLength() < Long.SIZE) {
            return number.longValue();
        }
        return number.doubleValue();
    }

    boolean seesNumber() {
        return sees("-")
                || sees("+")
                || sees(".")
                || (!atEnd()
                        && (Character.isDigit(next().image.charAt(0))
                                || next().image.startsWith(".")));
    }

    String condition() throws ParseException {
        Token first = next();
        grammar.Condition();
        return tokens.text(first, grammar.token);
    }

    boolean seesQuery() {
        return sees("SELECT") || sees("WITH") || sees("VALUES") || sees("(");
    }

    ParsedQuery query() throws ParseException {
        if (!seesQuery()) {
            throw unexpected("a query");
        }
        Token first = next();
        SqlNode node = grammar.WholeQuery();
        if (!atEnd()) {
            throw tokens.unexpected(tokens.furthest(), "");
        }
        return new ParsedQuery(node, tokens.source(), tokens.text(first, grammar.token), Parameters.NONE);
    }

    private Token next() {
        return grammar.getToken(1);
    }
}
