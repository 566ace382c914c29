package io.auger.server.udf;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Literal;
import io.auger.plan.function.CallSite;
import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionSet;
import io.auger.plan.function.Lazy;
import io.auger.plan.function.Overload;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.drill.exec.expr.DrillAggFunc;
import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.FunctionScope;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.NullHandling;
import org.apache.drill.exec.expr.annotations.Output;
import org.apache.drill.exec.expr.annotations.Param;
import org.apache.drill.exec.expr.annotations.Workspace;
import org.jspecify.annotations.Nullable;

/** A class with a {@link FunctionTemplate} that keeps the rules. */
public final class DrillFunction {
    // By class, since an adapter can be defined only once in the class's loader.
    private static final ClassValue<DrillFunction> KNOWN = new ClassValue<>() {
        @Override
        protected DrillFunction computeValue(Class<?> type) {
            return new DrillFunction(type);
        }
    };

    final Class<?> type;
    final FunctionTemplate template;
    final List<Slot> parameters = new ArrayList<>();
    /** The workspace, and what is injected. */
    final List<Slot> state = new ArrayList<>();

    final Slot output;
    final @Nullable Method cleanup;
    private final Lazy<Class<?>> adapter = new Lazy<>(() -> new AdapterSource(this).define());

    public static DrillFunction of(Class<?> type) {
        return KNOWN.get(type);
    }

    private DrillFunction(Class<?> type) {
        this.type = type;
        this.template = requireNonNull(type.getAnnotation(FunctionTemplate.class));
        List<Slot> outputs = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            long roles = Stream.of(Param.class, Output.class, Workspace.class, Inject.class)
                    .filter(field::isAnnotationPresent)
                    .count();
            if (field.isSynthetic() || (roles == 0 && Modifier.isStatic(field.getModifiers()))) {
                continue;
            }
            require(
                    roles == 1,
                    "field " + field.getName()
                            + " needs exactly one of @Param, @Output, @Workspace and javax.inject's @Inject");
            require(!Modifier.isStatic(field.getModifiers()), "field " + field.getName() + " must not be static");
            field.setAccessible(true);
            (field.isAnnotationPresent(Param.class)
                            ? parameters
                            : field.isAnnotationPresent(Output.class) ? outputs : state)
                    .add(new Slot(field));
        }
        require(outputs.size() == 1, "it needs exactly one @Output field");
        this.output = outputs.get(0);
        this.cleanup = cleanupOf(type);
        checkClass();
        checkFields();
    }

    /** No interface has this method: Drill finds it by name. */
    private static @Nullable Method cleanupOf(Class<?> type) {
        try {
            Method method = type.getDeclaredMethod("cleanup");
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    private void checkClass() {
        require(template.name().isEmpty() != (template.names().length == 0), "it needs either a name or names");
        require(namesOf(template).stream().noneMatch(name -> name.contains("$")), "a name must not have a $");
        require(
                template.scope() == FunctionScope.SIMPLE || isAggregate(),
                "its scope must be SIMPLE or POINT_AGGREGATE");
        Class<?> api = isAggregate() ? DrillAggFunc.class : DrillSimpleFunc.class;
        require(
                api.isAssignableFrom(type),
                "a " + template.scope() + " function must implement " + api.getSimpleName());
        require(!isAggregate() || !template.isRandom(), "an aggregate cannot be random");
        require(
                (type.getModifiers() & (Modifier.ABSTRACT | Modifier.PRIVATE)) == 0
                        && Arrays.stream(type.getDeclaredConstructors())
                                .anyMatch(each -> each.getParameterCount() == 0),
                "it must be neither abstract nor private, and needs a constructor without parameters");
    }

    private void checkFields() {
        require(
                (output.isScalar() || output.isWriter()) && !output.isArray(),
                "its @Output must be a scalar holder or a ComplexWriter");
        for (int i = 0; i < parameters.size(); i++) {
            Slot parameter = parameters.get(i);
            String name = "@Param " + parameter.field().getName();
            require(
                    parameter.isScalar() || parameter.isRepeated() || parameter.isReader(),
                    name + " must be a holder or a FieldReader");
            require(
                    parameter.isArray() == (template.isVarArg() && i == parameters.size() - 1),
                    name + " must be an array exactly if it is the last of a function with isVarArg");
        }
        for (Slot slot : state) {
            Class<?> wanted = slot.field().getType();
            require(
                    !slot.field().isAnnotationPresent(Inject.class) || DrillCall.INJECTABLE.containsKey(wanted),
                    "only a DrillBuf, a ContextInformation or an OptionManager can be injected, not a "
                            + wanted.getSimpleName());
        }
    }

    private static void require(boolean isKept, String rule) {
        if (!isKept) {
            throw new AugerException(rule);
        }
    }

    static List<String> namesOf(FunctionTemplate template) {
        return Stream.concat(Stream.of(template.name()), Stream.of(template.names()))
                .filter(name -> !name.isEmpty())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    boolean isAggregate() {
        return template.scope() == FunctionScope.POINT_AGGREGATE;
    }

    boolean isNullIfNull() {
        return template.nulls() == NullHandling.NULL_IF_NULL;
    }

    /** Whether the output's own {@code isSet} counts. */
    boolean canGiveNull() {
        return output.canBeNull()
                && (isAggregate() || !isNullIfNull() || NullResults.marksItsResult(type, output.type()));
    }

    /** Whether the function itself is to see a NULL in this argument. */
    boolean seesNulls(Slot parameter) {
        return !isNullIfNull() && parameter.canBeNull();
    }

    boolean acceptsNulls() {
        return parameters.stream().anyMatch(this::seesNulls);
    }

    Class<?> carrierOf(Slot parameter) {
        return seesNulls(parameter) ? Value.class : parameter.carrier();
    }

    /** Any column may hold NULLs, so the overload that sees most of them is preferred. */
    FunctionSet.Definition definition(String id) {
        return new FunctionSet.Definition(
                id,
                namesOf(template),
                parameters.stream().map(Slot::signature).collect(Collectors.joining(",", "(", ")")),
                (int) parameters.stream().filter(this::seesNulls).count(),
                new Lazy<>(() -> overload(id)));
    }

    private Overload overload(String id) {
        Method call = adapterMethod(isAggregate() ? "add" : "eval");
        return new Overload(
                id,
                namesOf(template),
                template.desc(),
                call,
                isAggregate() ? adapterMethod("result") : call,
                Lists.map(
                        parameters,
                        each -> new Formal(each.field().getName(), carrierOf(each), each.kinds(), each.elementKind())),
                output.kinds(),
                "type",
                acceptsNulls(),
                !template.isRandom(),
                isAggregate(),
                0);
    }

    private Method adapterMethod(String name) {
        return Arrays.stream(adapter.get().getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The adapter's type rule, which is also where a query's arguments are first seen. */
    public Type resultType(Call call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            Field field = parameters.get(Math.min(i, parameters.size() - 1)).field();
            if (requireNonNull(field.getAnnotation(Param.class)).constant()
                    && !(((CallSite) call).arguments().get(i) instanceof Literal)) {
                throw new AugerException("Argument " + (i + 1) + " of function " + call.name() + " (" + field.getName()
                        + ") must be a constant");
            }
        }
        // An interval counts months or days, never both, so one that could be either takes after an argument.
        Kind kind = IntStream.range(0, call.argumentCount())
                .mapToObj(i -> call.argumentType(i).kind())
                .filter(output.kinds()::contains)
                .findFirst()
                .orElse(output.kinds().get(0));
        return kind == Kind.DECIMAL ? DecimalResults.typeOf(template.returnType(), call) : Type.of(kind);
    }
}
