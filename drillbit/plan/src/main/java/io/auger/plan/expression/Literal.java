package io.auger.plan.expression;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A constant, written as {@link io.auger.sdk.column.Values} describes. */
public record Literal(Type type, @Nullable Object value) implements Expression {
    public static final Literal TRUE = new Literal(Type.BOOLEAN, true);
    public static final Literal FALSE = new Literal(Type.BOOLEAN, false);

    public static Literal of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Literal of(long value) {
        return new Literal(Type.BIGINT, value);
    }

    public static Literal of(String value) {
        return new Literal(Type.VARCHAR, value);
    }

    public static Literal nullOf(Type type) {
        return new Literal(type, null);
    }

    public FlatColumn toColumn() {
        return Values.column(type, value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Literal literal && type.equals(literal.type) && Objects.equals(value, literal.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    @Override
    public String toString() {
        if (value == null) {
            return "NULL";
        }
        String text = io.auger.sdk.text.ValueText.text(type, toColumn(), 0);
        return type.kind().isNumber() || type.is(Kind.BOOLEAN) ? text : "'" + text.replace("'", "''") + "'";
    }

    // A ByteBuffer cannot be serialized, so constants travel in a form that has none.
    private Object writeReplace() {
        return new Literal(type, Values.swapBinaries(value));
    }

    private Object readResolve() {
        return writeReplace();
    }
}
