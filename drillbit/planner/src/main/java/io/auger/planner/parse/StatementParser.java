package io.auger.planner.parse;

import static java.util.Objects.requireNonNull;

import io.auger.planner.parse.grammar.ParseException;
import io.auger.planner.parse.grammar.QueryGrammar;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.runtime.CalciteException;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.calcite.sql.validate.SqlDelegatingConformance;

/** Parses one statement. */
public final class StatementParser {
    private static final int MAX_NAME_LENGTH = 1024;

    private StatementParser() {}

    /** Parses a query that the server itself wrote, with names in back-ticks. */
    public static ParsedQuery parseQuery(String sql) {
        return ((Statement.Query) parse(sql, '`')).query();
    }

    /** @param quote what opens a quoted name: a back-tick, a double quote or a bracket */
    public static Statement parse(String sql, char quote) {
        Tokens tokens = new Tokens(sql, quote);
        QueryGrammar grammar = new QueryGrammar(tokens);
        grammar.setQuotedCasing(Casing.UNCHANGED);
        grammar.setUnquotedCasing(Casing.UNCHANGED);
        grammar.setIdentifierMaxLength(MAX_NAME_LENGTH);
        grammar.setConformance(new Dialect());
        try {
            return new StatementReader(new Cursor(grammar, tokens)).statement();
        } catch (ParseException e) {
            throw tokens.unexpected(tokens.furthest(), "");
        } catch (CalciteContextException e) {
            String problem = requireNonNull(e.getCause()).getMessage();
            throw SqlErrors.at(sql, new SqlParserPos(e.getPosLine(), e.getPosColumn()), "Syntax error: " + problem);
        } catch (CalciteException | NumberFormatException | ArithmeticException e) {
            throw tokens.error(
                    grammar.token, "Syntax error: " + Tokens.shown(grammar.token) + " is not a valid literal");
        } catch (StackOverflowError e) {
            throw tokens.error(tokens.furthest(), "The statement is nested too deeply");
        }
    }

    /** How many question marks stand for values. */
    public static int parameterCount(String sql, char quote) {
        return new Tokens(sql, quote).parameterCount();
    }

    private static final class Dialect extends SqlDelegatingConformance {
        Dialect() {
            super(SqlConformanceEnum.LENIENT);
        }

        @Override
        public boolean allowCharLiteralAlias() {
            return false;
        }
    }
}
