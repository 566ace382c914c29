package io.auger.planner.parse;

import io.auger.planner.parse.grammar.QueryGrammarTokenManager;
import io.auger.planner.parse.grammar.SimpleCharStream;
import io.auger.planner.parse.grammar.Token;
import io.auger.planner.parse.grammar.TokenMgrError;
import io.auger.sdk.AugerException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.calcite.sql.parser.SqlParserPos;

/** A statement's tokens. They are all read first, so that {@link Keywords} can judge each word by its neighbours. */
final class Tokens extends QueryGrammarTokenManager {
    private static final int MAX_NESTING = 200;
    private static final int MAX_SHOWN = 40;

    private final String source;
    private final char quote;
    private final int[] lineStarts;
    private final List<Token> tokens = new ArrayList<>();
    private int handedOut;

    Tokens(String source, char quote) {
        super(characters(source), quote == '[' ? DEFAULT : quote == '"' ? DQID : BTID);
        this.source = source;
        this.quote = quote;
        this.lineStarts = lineStarts(source);
        readAll();
        Keywords.demote(tokens);
    }

    private static SimpleCharStream characters(String source) {
        // A script may start with a byte-order mark. The last line break lets a comment end the text.
        String text = (source.startsWith("\uFEFF") ? " " + source.substring(1) : source) + "\n";
        return new Characters(text);
    }

    /** Counts a tab as one column, so that columns are offsets. */
    private static final class Characters extends SimpleCharStream {
        Characters(String text) {
            super(new StringReader(text), 1, 1, text.length() + 1);
            tabSize = 1;
        }
    }

    private static int[] lineStarts(String source) {
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < source.length(); i++) {
            if (source.charAt(i) == '\n' || (source.charAt(i) == '\r' && !source.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }

    private void readAll() {
        int depth = 0;
        boolean inHint = false;
        Deque<Boolean> escapes = new ArrayDeque<>();
        Token token = read();
        for (; token.kind != EOF; token = read()) {
            if (token.kind == HINT_BEG || inHint) {
                inHint = token.kind != COMMENT_END;
                continue;
            }
            unwrapFunctionEscape(token, escapes);
            if (token.kind == LPAREN || token.kind == LBRACKET) {
                if (++depth > MAX_NESTING) {
                    throw error(token, "The statement is nested too deeply: the limit is " + MAX_NESTING + " levels");
                }
            } else if (token.kind == RPAREN || token.kind == RBRACKET) {
                depth--;
            } else if (token.kind == PREFIXED_STRING_LITERAL) {
                // All text is Unicode, whatever character set a literal names.
                token.kind = QUOTED_STRING;
                token.image = token.image.substring(token.image.indexOf('\''));
            }
            tokens.add(token);
        }
        if (inHint) {
            throw new AugerException("Syntax error: a comment that starts with /*+ is not closed");
        }
        while (!tokens.isEmpty() && last().kind == SEMICOLON) {
            tokens.remove(tokens.size() - 1);
        }
        token.image = "";
        token.beginLine = tokens.isEmpty() ? 1 : last().endLine;
        token.beginColumn = tokens.isEmpty() ? 1 : last().endColumn + 1;
        tokens.add(token);
    }

    /** JDBC's <code>{fn f(x)}</code> is just {@code (f(x))}. The stack tells which open braces are of that kind. */
    private static void unwrapFunctionEscape(Token token, Deque<Boolean> escapes) {
        if (token.image.startsWith("{")) {
            escapes.push(token.kind == LBRACE_FN);
        }
        if (token.kind == LBRACE_FN || (token.kind == RBRACE && !escapes.isEmpty() && escapes.pop())) {
            token.image = token.kind == RBRACE ? ")" : "(";
            token.kind = token.kind == RBRACE ? RPAREN : LPAREN;
        }
    }

    int parameterCount() {
        return (int) tokens.stream().filter(token -> token.kind == HOOK).count();
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    private Token read() {
        try {
            return super.getNextToken();
        } catch (TokenMgrError e) {
            SqlParserPos start = new SqlParserPos(input_stream.getBeginLine(), input_stream.getBeginColumn());
            int at = Math.min(source.length() - 1, offset(start.getLineNum(), start.getColumnNum()));
            int found = source.codePointAt(at);
            String problem = found == '/'
                    ? "this comment is not closed"
                    : found == quote
                            ? "this quoted name is empty or not closed"
                            : String.format(Locale.ROOT, "unexpected character %c (U+%04X)", found, found);
            throw SqlErrors.at(source, start, "Syntax error: " + problem);
        }
    }

    @Override
    public Token getNextToken() {
        if (handedOut < tokens.size()) {
            return tokens.get(handedOut++);
        }
        return new Token(EOF, "");
    }

    /** The grammar asks for a token only when some rule accepts all before it, so a failed parse failed on this one. */
    Token furthest() {
        return tokens.get(handedOut - 1);
    }

    String source() {
        return source;
    }

    /** The text from one token through another, with names quoted by back-ticks. */
    String text(Token first, Token last) {
        StringBuilder text = new StringBuilder();
        int copied = start(first);
        for (Token token = first; ; token = token.next) {
            if (token.kind == QUOTED_IDENTIFIER || token.kind == BRACKET_QUOTED_IDENTIFIER) {
                String closer = token.kind == QUOTED_IDENTIFIER ? "\"" : "]";
                String name = token.image.substring(1, token.image.length() - 1).replace(closer + closer, closer);
                text.append(source, copied, start(token))
                        .append('`')
                        .append(name.replace("`", "``"))
                        .append('`');
                copied = end(token);
            }
            if (token == last) {
                return text.append(source, copied, end(last)).toString();
            }
        }
    }

    AugerException unexpected(Token token, String expected) {
        String problem = switch (token.kind) {
            case EOF -> tokens.size() == 1 ? "the statement is empty" : "the statement ends too soon";
            case QUOTE -> "this string is not closed";
            case DOUBLE_QUOTE ->
                quote == '"'
                        ? "this quoted name is empty or not closed"
                        : "unexpected double quote. Strings take single quotes, and names take "
                                + (quote == '`' ? "back-ticks" : "brackets");
            case SEMICOLON -> "more text follows the semicolon. Run one statement at a time";
            default -> "unexpected " + shown(token);
        };
        return error(token, "Syntax error: " + problem + (expected.isEmpty() ? "" : "; expected " + expected));
    }

    static String shown(Token token) {
        String image = token.image;
        return '"' + (image.length() > MAX_SHOWN ? image.substring(0, MAX_SHOWN) + "..." : image) + '"';
    }

    AugerException error(Token token, String message) {
        return SqlErrors.at(source, new SqlParserPos(token.beginLine, token.beginColumn), message);
    }

    private int start(Token token) {
        return offset(token.beginLine, token.beginColumn);
    }

    private int end(Token token) {
        return offset(token.endLine, token.endColumn) + 1;
    }

    private int offset(int line, int column) {
        return lineStarts[Math.min(line, lineStarts.length) - 1] + column - 1;
    }
}
