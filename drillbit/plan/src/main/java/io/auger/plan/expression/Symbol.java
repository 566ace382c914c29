package io.auger.plan.expression;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of a plan node's output. The id alone tells symbols apart; the name is for people. */
public record Symbol(int id, String name, Type type) implements Expression {
    public static List<Field> fieldsOf(List<Symbol> symbols) {
        return symbols.stream()
                .map(symbol -> new Field(symbol.name, symbol.type))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol && id == symbol.id;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return name;
    }
}
