package io.auger.sdk.type;

import io.auger.sdk.AugerException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A SQL type. Every type admits NULL.
 *
 * @param precision a DECIMAL's digits, or the declared length of a VARCHAR; otherwise 0
 * @param fields a STRUCT's members, or the one element of a LIST or MAP
 */
public record Type(Kind kind, int precision, int scale, List<Field> fields) implements Serializable {
    public static final int MAX_PRECISION = 38;

    public static final Type NULL = of(Kind.NULL);
    public static final Type BOOLEAN = of(Kind.BOOLEAN);
    public static final Type INT = of(Kind.INT);
    public static final Type BIGINT = of(Kind.BIGINT);
    public static final Type FLOAT = of(Kind.FLOAT);
    public static final Type DOUBLE = of(Kind.DOUBLE);
    public static final Type DATE = of(Kind.DATE);
    public static final Type TIME = of(Kind.TIME);
    public static final Type TIMESTAMP = of(Kind.TIMESTAMP);
    public static final Type INTERVAL_YEAR = of(Kind.INTERVAL_YEAR);
    public static final Type INTERVAL_DAY = of(Kind.INTERVAL_DAY);
    public static final Type VARCHAR = of(Kind.VARCHAR);
    public static final Type VARBINARY = of(Kind.VARBINARY);
    public static final Type JSON = of(Kind.JSON);

    public Type {
        fields = List.copyOf(fields);
    }

    /** The type of a kind that needs no parameters. */
    public static Type of(Kind kind) {
        if (kind == Kind.DECIMAL || kind.isNested()) {
            throw new IllegalArgumentException(kind + " needs parameters");
        }
        return new Type(kind, 0, 0, List.of());
    }

    public static Type decimal(int precision, int scale) {
        if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
            throw new AugerException("DECIMAL(" + precision + ", " + scale
                    + ") is not a type: the precision runs from 1 to 38, and the scale from 0 to the precision");
        }
        return new Type(Kind.DECIMAL, precision, scale, List.of());
    }

    public static Type varchar(int length) {
        return new Type(Kind.VARCHAR, length, 0, List.of());
    }

    public static Type struct(List<Field> fields) {
        return new Type(Kind.STRUCT, 0, 0, fields);
    }

    public static Type list(Type element) {
        return new Type(Kind.LIST, 0, 0, List.of(new Field("element", element)));
    }

    public static Type map(Type key, Type value) {
        Type entry = struct(List.of(new Field("key", key), new Field("value", value)));
        return new Type(Kind.MAP, 0, 0, List.of(new Field("entry", entry)));
    }

    /** A choice of types: a struct of the {@code tag} of the one in use, {@code field0}, {@code field1} and so on. */
    public static Type union(List<Type> branches) {
        List<Field> fields = new ArrayList<>(List.of(new Field("tag", INT)));
        branches.forEach(branch -> fields.add(new Field("field" + (fields.size() - 1), branch)));
        return struct(fields);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** A LIST's element, or a MAP's struct of key and value. */
    public Type element() {
        return fields.get(0).type();
    }

    public Type mapKey() {
        return element().fields.get(0).type();
    }

    public Type mapValue() {
        return element().fields.get(1).type();
    }

    /** The narrowest DECIMAL that holds every value of this integer or decimal type. */
    public Type asDecimal() {
        return kind == Kind.DECIMAL ? this : decimal(kind == Kind.BIGINT ? 19 : 10, 0);
    }

    // A record's generated methods are linked on first use, which costs tens of milliseconds at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Type type
                && kind == type.kind
                && precision == type.precision
                && scale == type.scale
                && fields.equals(type.fields);
    }

    @Override
    public int hashCode() {
        return ((kind.ordinal() * 41 + precision) * 41 + scale) * 41 + fields.hashCode();
    }

    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "DECIMAL(" + precision + ", " + scale + ")";
            case VARCHAR -> precision == 0 ? "VARCHAR" : "VARCHAR(" + precision + ")";
            case INTERVAL_YEAR, INTERVAL_DAY -> kind.sqlName();
            case LIST -> "ARRAY<" + element() + ">";
            case MAP -> "MAP<" + mapKey() + ", " + mapValue() + ">";
            case STRUCT ->
                fields.stream()
                        .map(field -> field.name() + " " + field.type())
                        .collect(Collectors.joining(", ", "STRUCT<", ">"));
            default -> kind.name();
        };
    }
}
