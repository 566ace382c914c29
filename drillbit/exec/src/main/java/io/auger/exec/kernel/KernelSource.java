package io.auger.exec.kernel;

import io.auger.plan.function.Overload;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the Java source of a {@link Kernel}: one loop template, filled in for a method's types. */
final class KernelSource {
    private static final String IMPORTS = Stream.of(
                    Kernel.class,
                    Frame.class,
                    FlatColumn.class,
                    LongColumn.class,
                    DoubleColumn.class,
                    BytesColumn.class,
                    Bytes.class,
                    Value.class)
            .map(type -> "import " + type.getName() + ";\n")
            .collect(Collectors.joining());

    private final Overload overload;
    private final String owner;
    private final List<ArgumentSource> arguments = new ArrayList<>();

    KernelSource(Overload overload, boolean[] constant) {
        this.overload = overload;
        this.owner = overload.method().getDeclaringClass().getCanonicalName();
        for (int i = 0; i < constant.length; i++) {
            arguments.add(
                    ArgumentSource.of(i, overload.parameterFor(i).javaType(), constant[i], overload.acceptsNulls()));
        }
    }

    /** Named after the method, so that profiles show which function a loop runs. */
    String className() {
        return overload.method().getDeclaringClass().getSimpleName() + "_"
                + overload.method().getName() + "_Loop";
    }

    String text() {
        return IMPORTS + "public final class " + className() + " extends Kernel {\n"
                + (overload.isAggregate() ? aggregateMethods() : scalarMethods()) + "}\n";
    }

    private String scalarMethods() {
        CallText call = call(overload.method(), owner, "");
        Class<?> returned = overload.method().getReturnType();
        String setup = call.setup;
        String store = append(returned, call.text);
        String skip = "result.appendNull();";
        String head = "";
        if (returned.isPrimitive() && returned != void.class) {
            // Plain array stores keep the loop bare enough to vectorize.
            setup += isFloating(returned)
                    ? "double[] values = ((DoubleColumn) result).values();"
                    : "long[] values = ((LongColumn) result).values();";
            store = "values[i] = " + widened(returned, call.text) + ";";
            skip = "";
            head = "public boolean writesInPlace() { return true; }\n";
        }
        return head
                + loop("apply(Frame frame, int from, int to, FlatColumn result)", setup, call.step + store)
                + loop(
                        "applySkipping(Frame frame, int from, int to, FlatColumn result, boolean[] skip)",
                        setup,
                        "if (skip[i]) {" + skip + "} else {" + call.step + store + "}");
    }

    private String aggregateMethods() {
        int slots = overload.slots();
        String states = "long[] slots = frame.slots; Object[] states = frame.states;";
        CallText add = call(overload.method(), receiver("groups[i]"), "groups[i] * " + slots);
        CallText result = call(overload.result(), receiver("i"), "i * " + slots);
        String text =
                loop("add(Frame frame, int from, int to, int[] groups)", states + add.setup, add.step + add.text + ";")
                        + loop(
                                "addSkipping(Frame frame, int from, int to, int[] groups, boolean[] skip)",
                                states + add.setup,
                                "if (!skip[i]) {" + add.step + add.text + ";}")
                        + loop(
                                "finish(Frame frame, int from, int to, FlatColumn result)",
                                states + result.setup,
                                append(overload.result().getReturnType(), result.text));
        if (slots == 0) {
            boolean takesCall = Arrays.stream(
                            overload.method().getDeclaringClass().getConstructors())
                    .anyMatch(constructor -> constructor.getParameterCount() == 1);
            text += loop(
                    "create(Frame frame, int from, int to)",
                    states,
                    "states[i] = new " + owner + (takesCall ? "(frame.call);" : "();"));
        }
        return overload.canMerge() ? text + mergingMethods(states) : text;
    }

    private String mergingMethods(String states) {
        String merge = "merge(Frame frame, Object saved, int from, int count, int[] groups)";
        String setup = states + "int to = from + count;";
        int slots = overload.slots();
        if (slots > 0) {
            return loop(
                    merge,
                    setup + "long[] other = (long[]) saved;",
                    owner + ".merge(slots, groups[i - from] * " + slots + ", other, i * " + slots + ");");
        }
        return loop(
                        merge,
                        setup + "BytesColumn other = (BytesColumn) saved; Bytes bytes = new Bytes();",
                        "bytes.set(other.data(), other.starts()[i], other.lengths()[i]);" + receiver("groups[i - from]")
                                + ".merge(bytes);")
                + loop("save(Frame frame, int from, int to, BytesColumn out)", states, receiver("i") + ".save(out);");
    }

    private String receiver(String group) {
        return overload.slots() > 0 ? owner : "((" + owner + ") states[" + group + "])";
    }

    private record CallText(String setup, String step, String text) {}

    private CallText call(Method method, String receiver, String slotOffset) {
        StringBuilder setup = new StringBuilder();
        StringBuilder step = new StringBuilder();
        StringJoiner text = new StringJoiner(", ", receiver + "." + method.getName() + "(", ")");
        Parameter[] parameters = method.getParameters();
        int next = 0;
        for (int p = 0; p < parameters.length; p++) {
            Class<?> javaType = parameters[p].getType();
            String type = javaType.getCanonicalName();
            switch (Overload.roleOf(parameters, p)) {
                case SLOTS -> text.add("slots");
                case SLOT_OFFSET -> text.add(slotOffset);
                case PREPARED ->
                    text.add(
                            declare(setup, type, "prepared", javaType == Call.class ? "frame.call" : "frame.prepared"));
                case OUTPUT -> text.add(declare(setup, type, "out", "result"));
                case ARGUMENT -> {
                    List<ArgumentSource> taken =
                            arguments.subList(next, javaType.isArray() ? arguments.size() : next + 1);
                    next += taken.size();
                    taken.forEach(argument -> setup.append(argument.setup()));
                    taken.forEach(argument -> step.append(argument.step()));
                    String values = String.join(", ", Lists.map(taken, ArgumentSource::value));
                    text.add(
                            javaType.isArray()
                                    ? declare(setup, type, "rest", "new " + type + " {" + values + "}")
                                    : values);
                }
            }
        }
        return new CallText(setup.toString(), step.toString(), text.toString());
    }

    private static String declare(StringBuilder setup, String type, String name, String value) {
        setup.append(type)
                .append(' ')
                .append(name)
                .append(" = (")
                .append(type)
                .append(") ")
                .append(value)
                .append(';');
        return name;
    }

    private static String append(Class<?> returned, String call) {
        if (returned == void.class) {
            return call + ";";
        }
        if (returned == String.class) {
            return "appendText((BytesColumn) result, " + call + ");";
        }
        if (returned == BigDecimal.class) {
            return "appendDecimal((LongColumn) result, " + call + ", frame.call.resultType());";
        }
        return "((" + (isFloating(returned) ? "DoubleColumn" : "LongColumn") + ") result).append("
                + widened(returned, call) + ");";
    }

    private static String widened(Class<?> primitive, String value) {
        return primitive == boolean.class
                ? value + " ? 1L : 0L"
                : (isFloating(primitive) ? "(double) " : "(long) ") + value;
    }

    private static boolean isFloating(Class<?> primitive) {
        return primitive == double.class || primitive == float.class;
    }

    private String loop(String signature, String setup, String body) {
        String guarded = body;
        if (!overload.isBuiltIn()) {
            boolean readsArguments = signature.startsWith("apply") || signature.startsWith("add");
            guarded = "try {" + body + "} catch (Throwable t) { throw frame.failure(t, " + (readsArguments ? "i" : "-1")
                    + "); }";
        }
        return "public void " + signature + " {\n  " + setup + "\n  for (int i = from; i < to; i++) {\n    " + guarded
                + "\n  }\n}\n";
    }
}
