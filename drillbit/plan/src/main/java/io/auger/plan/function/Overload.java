package io.auger.plan.function;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Value;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One annotated method.
 *
 * @param method the scalar function, or an aggregate's {@code add}
 * @param result the method that gives the result: the same one, or an aggregate's {@code result}
 * @param resultKinds the kinds that the result may have, as far as they are declared
 * @param slots how many longs an aggregate's state takes; 0 if it is an object
 */
public record Overload(
        String id,
        List<String> names,
        String doc,
        Method method,
        Method result,
        List<Formal> parameters,
        List<Kind> resultKinds,
        String typeRule,
        boolean acceptsNulls,
        boolean deterministic,
        boolean isAggregate,
        int slots) {
    static Overload ofScalar(String id, Method method, Scalar scalar) {
        if (!Modifier.isStatic(method.getModifiers())) {
            throw new AugerException(method + ": a scalar function must be static");
        }
        return new Overload(
                id,
                List.of(scalar.value()),
                scalar.doc(),
                method,
                method,
                formals(method),
                kindsOf(method),
                scalar.typeRule(),
                scalar.acceptsNulls(),
                scalar.deterministic(),
                false,
                0);
    }

    static Overload ofAggregate(String id, Method add, Aggregate aggregate) {
        Method result = named(add.getDeclaringClass(), "result");
        if (result == null) {
            throw new AugerException(add.getDeclaringClass().getName() + ": an aggregate needs a public result method");
        }
        return new Overload(
                id,
                List.of(aggregate.value()),
                aggregate.doc(),
                add,
                result,
                formals(add),
                kindsOf(result),
                aggregate.typeRule(),
                aggregate.acceptsNulls(),
                true,
                true,
                aggregate.slots());
    }

    private static @Nullable Method named(Class<?> owner, String name) {
        return Arrays.stream(owner.getMethods())
                .filter(method -> method.getName().equals(name) && !method.isBridge())
                .findFirst()
                .orElse(null);
    }

    private static List<Formal> formals(Method method) {
        List<Formal> formals = new ArrayList<>();
        Parameter[] all = method.getParameters();
        for (int i = 0; i < all.length; i++) {
            if (roleOf(all, i) == Role.ARGUMENT) {
                formals.add(Formal.of(all[i]));
            }
        }
        return List.copyOf(formals);
    }

    /** What a Java parameter is for. */
    public enum Role {
        ARGUMENT,
        PREPARED,
        SLOTS,
        SLOT_OFFSET,
        OUTPUT
    }

    public static Role roleOf(Parameter[] parameters, int index) {
        Class<?> type = parameters[index].getType();
        // A method's own class can only be its state.
        if (type == Call.class
                || type == parameters[index].getDeclaringExecutable().getDeclaringClass()
                || parameters[index].isAnnotationPresent(Prepared.class)) {
            return Role.PREPARED;
        }
        if (type == long[].class) {
            return Role.SLOTS;
        }
        if (index > 0 && parameters[index - 1].getType() == long[].class) {
            return Role.SLOT_OFFSET;
        }
        return FlatColumn.class.isAssignableFrom(type) ? Role.OUTPUT : Role.ARGUMENT;
    }

    public boolean isBuiltIn() {
        return FunctionId.originOf(id).isEmpty();
    }

    /** Refuses a user's method that no loop could call. */
    void checkRules() {
        if (!Modifier.isPublic(
                method.getModifiers() & method.getDeclaringClass().getModifiers())) {
            throw new AugerException(method.getName() + " must be a public method of a public class");
        }
        if (names.stream().anyMatch(name -> name.contains("$") || !name.equals(Field.fold(name)))) {
            throw new AugerException("the names of " + method.getName() + " must be in lower case, and have no $");
        }
        if (typeRule.isEmpty()
                && (resultKinds.isEmpty()
                        || resultKinds.get(0) == Kind.DECIMAL
                        || resultKinds.get(0).isNested())) {
            throw new AugerException(method.getName() + " needs a typeRule to give its result's type");
        }
    }

    /** Whether the last parameter takes any number of arguments. */
    public boolean isVariadic() {
        return Arrays.stream(method.getParameterTypes())
                .anyMatch(type -> type == Bytes[].class || type == Value[].class);
    }

    public Formal parameterFor(int argument) {
        return parameters.get(Math.min(argument, parameters.size() - 1));
    }

    /** Whether an aggregate can run in two phases. */
    public boolean canMerge() {
        return named(method.getDeclaringClass(), "merge") != null;
    }

    /** Whether this is the twin that works on decimals of any size. */
    public boolean isWide() {
        return method.getReturnType() == BigDecimal.class
                || parameters.stream().anyMatch(formal -> formal.javaType() == BigDecimal.class);
    }

    private static List<Kind> kindsOf(Method result) {
        Class<?>[] types = result.getParameterTypes();
        return Formal.kindsOf(
                result,
                result.getReturnType() == void.class && types.length > 0
                        ? types[types.length - 1]
                        : result.getReturnType());
    }

    public Type resultType(String name, List<Expression> arguments) {
        if (typeRule.isEmpty()) {
            return Type.of(resultKinds().get(0));
        }
        try {
            return (Type) method.getDeclaringClass()
                    .getMethod(typeRule, Call.class)
                    .invoke(null, new CallSite(name, arguments, null, null, cleanup -> {}));
        } catch (ReflectiveOperationException e) {
            throw CallSite.failure(name, e);
        }
    }

    public String signature(String name) {
        return name + "(" + Expressions.describe(parameters) + (isVariadic() ? "..." : "") + ")";
    }
}
