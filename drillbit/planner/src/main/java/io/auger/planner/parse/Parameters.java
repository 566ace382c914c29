package io.auger.planner.parse;

import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a statement's question marks stand for: values, or only types while the statement is being described. */
public final class Parameters {
    public static final Parameters NONE = of(List.of());

    private final List<Literal> values;
    private final boolean areUnknown;

    private Parameters(List<Literal> values, boolean areUnknown) {
        this.values = values;
        this.areUnknown = areUnknown;
    }

    public static Parameters of(List<Literal> values) {
        return new Parameters(List.copyOf(values), false);
    }

    /** NULLs, which take the types that their places suggest as the statement is bound. */
    public static Parameters unknown(int count) {
        return new Parameters(new ArrayList<>(Collections.nCopies(count, Literal.nullOf(Type.NULL))), true);
    }

    public Literal get(int index) {
        if (index >= values.size()) {
            throw new AugerException("A parameter has no value");
        }
        return values.get(index);
    }

    public boolean areUnknown() {
        return areUnknown;
    }

    public boolean lacksType(int index) {
        return areUnknown && get(index).type().is(Kind.NULL);
    }

    public void suggestType(int index, Type type) {
        values.set(index, Literal.nullOf(type));
    }

    /** Text where nothing suggested a type, since text converts to any scalar. */
    public List<Type> types() {
        return values.stream()
                .map(value -> value.type().is(Kind.NULL) || value.type().is(Kind.VARCHAR) ? Type.VARCHAR : value.type())
                .toList();
    }
}
