package io.auger.server.udf;

import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionSet;
import io.auger.plan.function.Overload;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** A subclass of Hive's UDF or GenericUDF. Hive's classes come with the user's jars, so they are known by name alone. */
final class HiveFunction {
    static final String PLAIN = "org.apache.hadoop.hive.ql.exec.UDF";
    static final String GENERIC = "org.apache.hadoop.hive.ql.udf.generic.GenericUDF";

    // By class, since an adapter can be defined only once in the class's loader.
    private static final ClassValue<Class<?>> ADAPTERS = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            return AdapterSource.define(type, """
                    package %1$s;
                    public final class %2$s extends %3$s {
                      public %2$s(%4$s call) { super(%5$s.class, call); }
                      public static %6$s type(%4$s call) { return new %2$s(call).resultType(); }
                      public static void eval(%2$s self, %7$s[] arguments, %8$s out) { self.evaluate(arguments, out); }
                    }
                    """.formatted(
                            type.getPackageName(),
                            AdapterSource.nameFor(type),
                            HiveCall.class.getName(),
                            Call.class.getName(),
                            type.getName(),
                            Type.class.getName(),
                            Value.class.getName(),
                            FlatColumn.class.getName()));
        }
    };

    private HiveFunction() {}

    static boolean isOne(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers()) && (descendsFrom(type, PLAIN) || descendsFrom(type, GENERIC));
    }

    static boolean descendsFrom(Class<?> type, String ancestor) {
        Class<?> parent = type.getSuperclass();
        return parent != null && (parent.getName().equals(ancestor) || descendsFrom(parent, ancestor));
    }

    /** Its names are those of its {@code @Description}, or else its class's with underscores for dots. */
    static FunctionSet.Definition definition(Class<?> type, String id) throws ReflectiveOperationException {
        String described = (String) annotated(type, "org.apache.hadoop.hive.ql.exec.Description", "name", "");
        List<String> names =
                List.of(Field.fold(described.isBlank() ? type.getName().replaceAll("[.$]", "_") : described.strip())
                        .split("\\s*,\\s*"));
        String kind = "org.apache.hadoop.hive.ql.udf.UDFType";
        boolean isDeterministic = (Boolean) annotated(type, kind, "deterministic", true)
                && !(Boolean) annotated(type, kind, "stateful", false);
        return new FunctionSet.Definition(id, names, "(ANY...)", 0, () -> {
            Method eval = Arrays.stream(ADAPTERS.get(type).getDeclaredMethods())
                    .filter(method -> method.getName().equals("eval"))
                    .findFirst()
                    .orElseThrow();
            return new Overload(
                    id,
                    names,
                    "",
                    eval,
                    eval,
                    List.of(new Formal("arguments", Value.class, List.of(), null)),
                    List.of(),
                    "type",
                    true,
                    isDeterministic,
                    false,
                    0);
        });
    }

    private static Object annotated(Class<?> type, String annotation, String member, Object otherwise)
            throws ReflectiveOperationException {
        for (Annotation each : type.getAnnotations()) {
            if (each.annotationType().getName().equals(annotation)) {
                return each.annotationType().getMethod(member).invoke(each);
            }
        }
        return otherwise;
    }
}
