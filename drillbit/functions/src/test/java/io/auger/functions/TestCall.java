package io.auger.functions;

import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import java.util.List;

/** A call with no constant arguments. */
public record TestCall(String name, Type resultType, List<Type> arguments) implements Call {
    public static TestCall of(String name, Type result, Type... arguments) {
        return new TestCall(name, result, List.of(arguments));
    }

    @Override
    public int argumentCount() {
        return arguments.size();
    }

    @Override
    public Type argumentType(int index) {
        return arguments.get(index);
    }

    @Override
    public Object constant(int index) {
        return null;
    }
}
