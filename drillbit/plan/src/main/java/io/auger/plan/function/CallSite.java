package io.auger.plan.function;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.function.Consumer;
import org.apache.drill.exec.ops.ContextInformation;
import org.jspecify.annotations.Nullable;

/**
 * What a function may know about the place that it is called from.
 *
 * @param type the result's type, once it is known
 * @param query null for a built-in function
 * @param atEnd takes what is to be run once the function has had its last row
 */
public record CallSite(
        String name,
        List<Expression> arguments,
        @Nullable Type type,
        @Nullable ContextInformation query,
        Consumer<Runnable> atEnd)
        implements Call {
    @Override
    public int argumentCount() {
        return arguments.size();
    }

    @Override
    public Type argumentType(int index) {
        return arguments.get(index).type();
    }

    @Override
    public @Nullable Object constant(int index) {
        return arguments.get(index) instanceof Literal literal ? literal.value() : null;
    }

    @Override
    public Type resultType() {
        return requireNonNull(type, "a type rule cannot ask for the result's type");
    }

    /** New state for a method's prepared parameter; this call itself if it needs no other. */
    public Object prepare(Method method) {
        Parameter[] parameters = method.getParameters();
        if (parameters.length == 0
                || parameters[0].getType() == Call.class
                || Overload.roleOf(parameters, 0) != Overload.Role.PREPARED) {
            return this;
        }
        try {
            return parameters[0].getType().getConstructor(Call.class).newInstance(this);
        } catch (ReflectiveOperationException e) {
            throw failure(name, e);
        }
    }

    static AugerException failure(String name, ReflectiveOperationException e) {
        Throwable cause = e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
        return cause instanceof AugerException known
                ? known
                : new AugerException("Function " + name + " failed: " + cause, cause);
    }
}
