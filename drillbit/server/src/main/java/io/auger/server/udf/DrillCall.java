package io.auger.server.udf;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.function.CallSite;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import io.auger.server.option.Option;
import io.auger.server.option.OptionCatalog;
import io.auger.udf.Call;
import io.auger.udf.Value;
import io.netty.buffer.DrillBuf;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.inject.Inject;
import org.apache.drill.exec.expr.DrillAggFunc;
import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.apache.drill.exec.expr.holders.ObjectHolder;
import org.apache.drill.exec.expr.holders.RepeatedValueHolder;
import org.apache.drill.exec.expr.holders.ScalarHolder;
import org.apache.drill.exec.ops.ContextInformation;
import org.apache.drill.exec.server.options.OptionManager;
import org.apache.drill.exec.server.options.OptionValue;
import org.apache.drill.exec.vector.complex.reader.FieldReader;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** An instance of a Drill-style function that has been set up. Its generated subclass passes rows to it. */
public abstract class DrillCall {
    static final Map<Class<?>, Function<CallSite, Object>> INJECTABLE = Map.of(
            DrillBuf.class, site -> new DrillBuf(),
            ContextInformation.class, site -> requireNonNull(site.query()),
            OptionManager.class, site -> optionsOf(requireNonNull(site.query())));

    protected final Object function;
    protected final Type resultType;
    private final DrillFunction description;

    protected DrillCall(Class<?> type, Call call) {
        CallSite site = (CallSite) call;
        description = DrillFunction.of(type);
        resultType = call.resultType();
        function = instantiate(type);
        Slot output = description.output;
        output.set(function, output.isWriter() ? new JsonResult() : instantiate(output.type()));
        description.state.forEach(slot -> fill(slot, site));
        for (int i = 0; i < description.parameters.size(); i++) {
            allocate(i, site.arguments());
        }
        if (description.isAggregate()) {
            ((DrillAggFunc) function).setup();
        } else if (!isAlwaysNull(site.arguments())) {
            ((DrillSimpleFunc) function).setup();
        } else {
            return;
        }
        Method cleanup = description.cleanup;
        if (cleanup != null) {
            site.atEnd().accept(() -> cleanUp(cleanup));
        }
    }

    /** The query has its answer by now, so a failure is only logged. */
    private void cleanUp(Method cleanup) {
        try {
            cleanup.invoke(function);
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(DrillCall.class).warn("{} failed", cleanup, e);
        }
    }

    private boolean isAlwaysNull(List<Expression> arguments) {
        return IntStream.range(0, arguments.size())
                .anyMatch(i -> arguments.get(i) instanceof Literal literal
                        && literal.value() == null
                        && !description.seesNulls(
                                description.parameters.get(Math.min(i, description.parameters.size() - 1))));
    }

    private void fill(Slot slot, CallSite site) {
        Class<?> type = slot.field().getType();
        if (slot.field().isAnnotationPresent(Inject.class)) {
            slot.set(function, requireNonNull(INJECTABLE.get(type)).apply(site));
        } else if (((slot.isScalar() && !slot.isArray()) || type == ObjectHolder.class) && slot.get(function) == null) {
            slot.set(function, instantiate(type));
        }
    }

    private static OptionManager optionsOf(ContextInformation query) {
        return name -> {
            Option option = OptionCatalog.named(name);
            return new OptionValue(
                    option.name(), query.changedOptions().getOrDefault(option.name(), option.defaultValue()));
        };
    }

    /** Gives a parameter its holders, with the value of each argument that is a constant. */
    private void allocate(int parameter, List<Expression> arguments) {
        Slot slot = description.parameters.get(parameter);
        Object[] holders = (Object[]) Array.newInstance(slot.type(), slot.isArray() ? arguments.size() - parameter : 1);
        for (int i = 0; i < holders.length; i++) {
            Expression argument = arguments.get(parameter + i);
            Literal known = argument instanceof Literal literal ? literal : Literal.nullOf(argument.type());
            holders[i] = loaded(
                    slot.isReader() ? null : instantiate(slot.type()), new Value(known.type(), known.toColumn(), 0));
        }
        slot.set(function, slot.isArray() ? holders : holders[0]);
    }

    protected final void load(int parameter, Value argument) {
        Slot slot = description.parameters.get(parameter);
        slot.set(function, loaded(slot.get(function), argument));
    }

    protected final void load(int parameter, Value[] arguments) {
        Object[] holders = (Object[]) privateField(parameter);
        for (int i = 0; i < arguments.length; i++) {
            holders[i] = loaded(holders[i], arguments[i]);
        }
    }

    private static Object loaded(@Nullable Object holder, Value argument) {
        if (holder instanceof ScalarHolder scalar) {
            scalar.load(argument.type(), argument.column(), argument.row());
            return scalar;
        }
        FieldReader reader = ValueReader.of(argument);
        if (holder instanceof RepeatedValueHolder repeated) {
            repeated.load(reader);
            return repeated;
        }
        return reader;
    }

    protected static boolean hasNull(Value[] arguments) {
        return Arrays.stream(arguments).anyMatch(Value::isNull);
    }

    /** A parameter's field by its position, or the output's for -1. */
    protected final Object privateField(int parameter) {
        return requireNonNull(
                (parameter < 0 ? description.output : description.parameters.get(parameter)).get(function));
    }

    protected final JsonResult writer() {
        return (JsonResult) privateField(-1);
    }

    static Object instantiate(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AugerException(
                    "Class " + type.getName() + " cannot be instantiated: "
                            + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        }
    }
}
