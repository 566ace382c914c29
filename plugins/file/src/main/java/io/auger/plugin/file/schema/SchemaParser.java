package io.auger.plugin.file.schema;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Parses Drill's schema syntax, as in <code>(a INT NOT NULL, b DATE FORMAT 'dd/MM/yyyy') properties {k = v}</code>. */
public final class SchemaParser {
    private static final int MAX_DEPTH = 256;

    private final String text;
    private int at;

    private SchemaParser(String text) {
        this.text = text;
    }

    public static ProvidedSchema schema(String text) {
        SchemaParser parser = new SchemaParser(text);
        List<DeclaredColumn> columns = List.of();
        if (parser.accept("(")) {
            columns = parser.columns(")", 0);
        }
        ProvidedSchema schema = new ProvidedSchema(columns, parser.properties());
        parser.expectEnd();
        return schema;
    }

    static Type type(String text) {
        SchemaParser parser = new SchemaParser(text);
        Type type = parser.type(0);
        parser.expectEnd();
        return type;
    }

    /** A name or a string, with or without quotes. */
    static String word(String text) {
        SchemaParser parser = new SchemaParser(text);
        return parser.isAtQuote() ? parser.word() : text.strip();
    }

    private List<DeclaredColumn> columns(String closer, int depth) {
        List<DeclaredColumn> columns = new ArrayList<>();
        if (accept(closer)) {
            return columns;
        }
        do {
            String name = word();
            Type type = type(depth);
            boolean isRequired = nullability();
            Map<String, String> properties = new TreeMap<>();
            if (accept("FORMAT")) {
                properties.put(DeclaredColumn.FORMAT, word());
            }
            if (accept("DEFAULT")) {
                properties.put(DeclaredColumn.DEFAULT, word());
            }
            properties.putAll(properties());
            columns.add(new DeclaredColumn(name, type, isRequired, properties));
        } while (accept(","));
        expect(closer);
        return columns;
    }

    private boolean nullability() {
        if (!accept("NOT")) {
            return false;
        }
        expect("NULL");
        return true;
    }

    private Map<String, String> properties() {
        Map<String, String> properties = new TreeMap<>();
        if (accept("PROPERTIES")) {
            expect("{");
            do {
                String key = word();
                expect("=");
                properties.put(key, word());
            } while (accept(","));
            expect("}");
        }
        return properties;
    }

    private Type type(int depth) {
        if (depth > MAX_DEPTH) {
            throw error("types nested at most " + MAX_DEPTH + " deep");
        }
        int start = at;
        return switch (word().toUpperCase(Locale.ROOT)) {
            case "INT", "INTEGER", "SMALLINT", "TINYINT" -> Type.INT;
            case "BIGINT" -> Type.BIGINT;
            case "FLOAT", "REAL" -> Type.FLOAT;
            case "DOUBLE" -> Type.DOUBLE;
            case "BOOLEAN" -> Type.BOOLEAN;
            case "DEC", "DECIMAL", "NUMERIC" -> {
                List<Integer> sizes = sizes();
                yield Type.decimal(
                        sizes.isEmpty() ? Type.MAX_PRECISION : sizes.get(0), sizes.size() > 1 ? sizes.get(1) : 0);
            }
            case "CHAR", "CHARACTER", "VARCHAR" -> {
                accept("VARYING");
                yield ignoringSize(Type.VARCHAR);
            }
            case "BINARY", "VARBINARY" -> ignoringSize(Type.VARBINARY);
            case "DATE" -> Type.DATE;
            case "TIME" -> ignoringSize(Type.TIME);
            case "TIMESTAMP" -> ignoringSize(Type.TIMESTAMP);
            case "INTERVAL" -> interval();
            case "UNION", "JSON" -> Type.JSON;
            case "ARRAY" -> {
                expect("<");
                Type element = type(depth + 1);
                expect(">");
                yield Type.list(element);
            }
            case "MAP" -> map(depth + 1);
            case "STRUCT" -> {
                expect("<");
                yield Type.struct(columns(">", depth + 1).stream()
                        .map(column -> new Field(column.name(), column.type()))
                        .toList());
            }
            default -> {
                at = start;
                throw error("a type");
            }
        };
    }

    private Type map(int depth) {
        expect("<");
        Type key = type(depth);
        nullability();
        expect(",");
        Type value = type(depth);
        nullability();
        expect(">");
        return Type.map(key, value);
    }

    private Type interval() {
        if (accept("YEAR") || accept("MONTH")) {
            return Type.INTERVAL_YEAR;
        }
        Stream.of("DAY", "HOUR", "MINUTE", "SECOND").forEach(this::accept);
        return Type.INTERVAL_DAY;
    }

    private Type ignoringSize(Type type) {
        sizes();
        return type;
    }

    private List<Integer> sizes() {
        List<Integer> sizes = new ArrayList<>();
        if (accept("(")) {
            do {
                String digits = word();
                if (!digits.matches("[0-9]{1,9}")) {
                    throw error("a number");
                }
                sizes.add(Integer.valueOf(digits));
            } while (accept(","));
            expect(")");
        }
        return sizes;
    }

    private String word() {
        if (!isAtQuote()) {
            int start = at;
            while (isWordCharacter(at)) {
                at++;
            }
            if (at == start) {
                throw error("a name");
            }
            return text.substring(start, at);
        }
        char quote = text.charAt(at++);
        StringBuilder word = new StringBuilder();
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            char next = at + 1 < text.length() ? text.charAt(at + 1) : 0;
            if ((c == '\\' && (next == quote || next == '\\')) || (c == quote && next == quote)) {
                word.append(text.charAt(++at));
            } else if (c == quote) {
                at++;
                return word.toString();
            } else {
                word.append(c);
            }
        }
        throw error("a closing " + quote);
    }

    private boolean isAtQuote() {
        skipBlanks();
        return at < text.length() && "`'\"".indexOf(text.charAt(at)) >= 0;
    }

    private boolean isWordCharacter(int index) {
        return index < text.length()
                && (Character.isLetterOrDigit(text.charAt(index)) || "_$.-".indexOf(text.charAt(index)) >= 0);
    }

    private boolean accept(String token) {
        skipBlanks();
        if (!text.regionMatches(true, at, token, 0, token.length())
                || (isWordCharacter(at) && isWordCharacter(at + token.length()))) {
            return false;
        }
        at += token.length();
        return true;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw error(token);
        }
    }

    private void expectEnd() {
        skipBlanks();
        if (at < text.length()) {
            throw error("nothing more");
        }
    }

    private void skipBlanks() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private AugerException error(String expected) {
        return new AugerException("Expected " + expected + " at character " + (at + 1) + " of the schema " + text);
    }
}
