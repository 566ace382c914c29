package io.auger.server.udf;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instance of a {@link HiveFunction} that has been initialized. Its generated subclass passes rows to it. */
public abstract class HiveCall {
    private static final String INSPECTORS = "org.apache.hadoop.hive.serde2.objectinspector.";

    private interface Evaluation {
        @Nullable
        Object of(@Nullable Object[] arguments) throws ReflectiveOperationException;
    }

    /** @param inspector Hive's description of what the evaluation returns */
    private record Initialized(Evaluation evaluation, Object inspector) {}

    private final HiveValues values;
    private final @Nullable Object[] row;
    private final boolean[] isConstant;
    private final Initialized function;
    private final Method toJava;
    private final Type resultType;

    protected HiveCall(Class<?> type, Call call) {
        ClassLoader loader = requireNonNull(type.getClassLoader());
        row = new Object[call.argumentCount()];
        isConstant = new boolean[row.length];
        try {
            values = new HiveValues(loader);
            Class<?> inspector = loader.loadClass(INSPECTORS + "ObjectInspector");
            Class<?> utilities = loader.loadClass(INSPECTORS + "ObjectInspectorUtils");
            Object[] inspectors = (Object[]) Array.newInstance(inspector, row.length);
            for (int i = 0; i < row.length; i++) {
                inspectors[i] = values.inspector(call.argumentType(i));
                Object constant = call.constant(i);
                isConstant[i] = constant != null;
                if (constant != null) {
                    inspectors[i] = utilities
                            .getMethod("getConstantObjectInspector", inspector, Object.class)
                            .invoke(null, inspectors[i], values.toHive(call.argumentType(i), constant));
                    row[i] = loader.loadClass(INSPECTORS + "ConstantObjectInspector")
                            .getMethod("getWritableConstantValue")
                            .invoke(inspectors[i]);
                }
            }
            Object instance = DrillCall.instantiate(type);
            function = HiveFunction.descendsFrom(type, HiveFunction.GENERIC)
                    ? generic(loader, instance, inspectors)
                    : plain(loader, instance, inspectors);
            resultType = HiveValues.typeNamed(
                    (String) inspector.getMethod("getTypeName").invoke(function.inspector));
            toJava = utilities.getMethod("copyToStandardJavaObject", Object.class, inspector);
        } catch (ReflectiveOperationException e) {
            throw new AugerException("Function " + call.name() + " cannot be called so: " + reason(e), e);
        }
    }

    public final Type resultType() {
        return resultType;
    }

    public final void evaluate(Value[] arguments, FlatColumn out) {
        try {
            for (int i = 0; i < arguments.length; i++) {
                Value argument = arguments[i];
                if (!isConstant[i]) {
                    row[i] = values.toHive(
                            argument.type(), Values.get(argument.type(), argument.column(), argument.row()));
                }
            }
            Object result = toJava.invoke(null, function.evaluation.of(row), function.inspector);
            Values.append(resultType, HiveValues.fromHive(resultType, result), out);
        } catch (ReflectiveOperationException e) {
            throw new AugerException(reason(e), e);
        }
    }

    private static Initialized generic(ClassLoader loader, Object instance, Object[] inspectors)
            throws ReflectiveOperationException {
        Class<?> api = loader.loadClass(HiveFunction.GENERIC);
        Constructor<?> defer =
                loader.loadClass(HiveFunction.GENERIC + "$DeferredJavaObject").getConstructor(Object.class);
        Object[] deferred = (Object[])
                Array.newInstance(loader.loadClass(HiveFunction.GENERIC + "$DeferredObject"), inspectors.length);
        Method evaluate = api.getMethod("evaluate", deferred.getClass());
        return new Initialized(
                arguments -> {
                    for (int i = 0; i < deferred.length; i++) {
                        deferred[i] = defer.newInstance(arguments[i]);
                    }
                    return evaluate.invoke(instance, (Object) deferred);
                },
                api.getMethod("initialize", inspectors.getClass()).invoke(instance, (Object) inspectors));
    }

    /** Hive's own bridge to these would load its whole planner, which wants another version of Calcite. */
    private static Initialized plain(ClassLoader loader, Object instance, Object[] inspectors)
            throws ReflectiveOperationException {
        Method typeOf = loader.loadClass("org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils")
                .getMethod(
                        "getTypeInfoFromObjectInspector", inspectors.getClass().componentType());
        List<Object> types = new ArrayList<>();
        for (Object inspector : inspectors) {
            types.add(typeOf.invoke(null, inspector));
        }
        Method resolver = loader.loadClass(HiveFunction.PLAIN).getMethod("getResolver");
        Method evaluate = (Method) resolver.getReturnType()
                .getMethod("getEvalMethod", List.class)
                .invoke(resolver.invoke(instance), types);
        evaluate.setAccessible(true);
        Class<?> conversion = loader.loadClass(HiveFunction.GENERIC + "Utils$ConversionHelper");
        Object converter =
                conversion.getConstructor(Method.class, inspectors.getClass()).newInstance(evaluate, inspectors);
        Method convert = conversion.getMethod("convertIfNecessary", Object[].class);
        Class<?> options = loader.loadClass(INSPECTORS + "ObjectInspectorFactory$ObjectInspectorOptions");
        return new Initialized(
                arguments -> evaluate.invoke(instance, (Object[]) convert.invoke(converter, (Object) arguments)),
                loader.loadClass(INSPECTORS + "ObjectInspectorFactory")
                        .getMethod("getReflectionObjectInspector", java.lang.reflect.Type.class, options)
                        .invoke(
                                null,
                                evaluate.getGenericReturnType(),
                                options.getField("JAVA").get(null)));
    }

    private static String reason(ReflectiveOperationException e) {
        return String.valueOf(e instanceof InvocationTargetException ? e.getCause() : e);
    }
}
