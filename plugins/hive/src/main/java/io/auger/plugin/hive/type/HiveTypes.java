package io.auger.plugin.hive.type;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the names of Hive's types. A <i>declared</i> type is a SQL type with marks for what SQL does not tell apart:
 * the bits of a small integer as its precision, and a scale of 1 for CHAR and UNIONTYPE.
 */
public final class HiveTypes {
    private static final int MARK = 1;
    private static final int MAX_DEPTH = 100;
    private static final Pattern NAME =
            Pattern.compile("\\s*([a-zA-Z_][a-zA-Z_ ]*)(?:\\(\\s*(\\d{1,5})\\s*(?:,\\s*(\\d{1,2})\\s*)?\\))?");
    private static final Pattern FIELD = Pattern.compile("\\s*(?:`([^`]*)`|([^:<>,]+?))\\s*:");

    private final String text;
    private int at;

    private HiveTypes(String text) {
        this.text = text;
    }

    public static Type declared(String name) {
        HiveTypes parser = new HiveTypes(name.strip());
        Type type = parser.type(0);
        if (parser.at < parser.text.length()) {
            throw parser.unknown();
        }
        return type;
    }

    /** The type that queries see. */
    public static Type visible(Type declared) {
        return unmarked(declared, true);
    }

    /** The type that is asked of files, whose text has any length. */
    public static Type stored(Type declared) {
        return unmarked(declared, false);
    }

    public static boolean isPadded(Type declared) {
        return declared.is(Kind.VARCHAR) && declared.scale() == MARK;
    }

    public static boolean isUnion(Type declared) {
        return declared.is(Kind.STRUCT) && declared.scale() == MARK;
    }

    private static Type unmarked(Type type, boolean keepsLength) {
        if (type.is(Kind.DECIMAL)) {
            return type;
        }
        return new Type(
                type.kind(),
                keepsLength && type.is(Kind.VARCHAR) ? type.precision() : 0,
                0,
                type.fields().stream()
                        .map(field -> new Field(field.name(), unmarked(field.type(), keepsLength)))
                        .toList());
    }

    private Type type(int depth) {
        if (depth > MAX_DEPTH) {
            throw new AugerException("a type is nested more than " + MAX_DEPTH + " deep");
        }
        Matcher name = take(NAME);
        int size = name.group(2) == null ? 0 : Integer.parseInt(name.group(2));
        return switch (Field.fold(name.group(1).strip())) {
            case "void" -> Type.NULL;
            case "boolean" -> Type.BOOLEAN;
            case "tinyint" -> new Type(Kind.INT, Byte.SIZE, 0, List.of());
            case "smallint" -> new Type(Kind.INT, Short.SIZE, 0, List.of());
            case "int", "integer" -> Type.INT;
            case "bigint" -> Type.BIGINT;
            case "float" -> Type.FLOAT;
            case "double", "double precision" -> Type.DOUBLE;
            case "decimal", "numeric" ->
                Type.decimal(size == 0 ? 10 : size, name.group(3) == null ? 0 : Integer.parseInt(name.group(3)));
            case "string", "varchar" -> Type.varchar(size);
            case "char" -> new Type(Kind.VARCHAR, size, MARK, List.of());
            case "binary" -> Type.VARBINARY;
            case "date" -> Type.DATE;
            case "timestamp", "timestamp with local time zone" -> Type.TIMESTAMP;
            case "interval_year_month" -> Type.INTERVAL_YEAR;
            case "interval_day_time" -> Type.INTERVAL_DAY;
            case "array" -> Type.list(arguments(1, depth).get(0));
            case "map" -> {
                List<Type> pair = arguments(2, depth);
                yield Type.map(pair.get(0), pair.get(1));
            }
            case "uniontype" ->
                new Type(
                        Kind.STRUCT,
                        0,
                        MARK,
                        Type.union(members(() -> type(depth + 1))).fields());
            case "struct" ->
                Type.struct(members(() -> {
                    Matcher field = take(FIELD);
                    return new Field(field.group(1) != null ? field.group(1) : field.group(2), type(depth + 1));
                }));
            default -> throw unknown();
        };
    }

    private List<Type> arguments(int count, int depth) {
        List<Type> types = members(() -> type(depth + 1));
        if (types.size() != count) {
            throw unknown();
        }
        return types;
    }

    private <T> List<T> members(Supplier<T> member) {
        List<T> members = new ArrayList<>();
        if (!skip('<')) {
            throw unknown();
        }
        while (!skip('>')) {
            if (!members.isEmpty() && !skip(',')) {
                throw unknown();
            }
            members.add(member.get());
        }
        return members;
    }

    private boolean skip(char mark) {
        while (text.startsWith(" ", at)) {
            at++;
        }
        boolean isThere = at < text.length() && text.charAt(at) == mark;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private Matcher take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            throw unknown();
        }
        at = matcher.end();
        return matcher;
    }

    private AugerException unknown() {
        return new AugerException("the type " + text + " is not known");
    }
}
