package io.auger.plan.function;

import io.auger.sdk.AugerException;
import io.auger.udf.Aggregate;
import io.auger.udf.Scalar;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions of one origin: the built-in ones, or a jar's. It is filled once, and then only read. */
public final class FunctionSet {
    /**
     * An overload that may be costly to make, and is made when its name is first used.
     *
     * @param preference the higher wins between overloads that fit a call equally well
     */
    public record Definition(
            String id, List<String> names, String parameters, int preference, Supplier<Overload> overload) {}

    // Reflection lists methods in no fixed order, and ties between overloads must always fall the same way.
    private static final Comparator<Definition> ORDER =
            Comparator.comparingInt(Definition::preference).reversed().thenComparing(Definition::id);

    private final String origin;
    private final Map<String, List<Definition>> byName = new TreeMap<>();
    private final Map<String, Definition> byId = new HashMap<>();
    private final Map<String, String> faults = new HashMap<>();
    private final Map<String, List<Overload>> made = new ConcurrentHashMap<>();

    /** @param origin what any Drillbit finds the jar by; empty for the built-in functions */
    public FunctionSet(String origin) {
        this.origin = origin;
    }

    /** The id of one of these functions, given a text that is unique among them. */
    public String idOf(String member) {
        return origin.isEmpty() ? member : origin + FunctionId.ORIGIN_END + member;
    }

    /** Adds the annotated methods of a class and of the aggregates that it encloses; none, if one breaks a rule. */
    public void read(Class<?> listed) {
        List<Overload> overloads = new ArrayList<>();
        collect(listed, overloads);
        for (Class<?> nested : listed.getClasses()) {
            if (nested.isAnnotationPresent(Aggregate.class)) {
                collect(nested, overloads);
            }
        }
        if (!origin.isEmpty()) {
            overloads.forEach(Overload::checkRules);
        }
        for (Overload overload : overloads) {
            define(new Definition(
                    overload.id(),
                    overload.names(),
                    origin.isEmpty() ? "" : overload.signature(""),
                    0,
                    () -> overload));
        }
    }

    private void collect(Class<?> owner, List<Overload> overloads) {
        Aggregate aggregate = owner.getAnnotation(Aggregate.class);
        for (Method method : owner.getDeclaredMethods()) {
            Scalar scalar = method.getAnnotation(Scalar.class);
            if (scalar != null) {
                overloads.add(Overload.ofScalar(idOf(method.toString()), method, scalar));
            } else if (aggregate != null
                    && method.getName().equals("add")
                    && Modifier.isPublic(method.getModifiers())) {
                overloads.add(Overload.ofAggregate(idOf(method.toString()), method, aggregate));
            }
        }
    }

    public void define(Definition definition) {
        if (byId.putIfAbsent(definition.id(), definition) == null) {
            for (String name : definition.names()) {
                byName.computeIfAbsent(name, key -> new ArrayList<>()).add(definition);
            }
        }
    }

    /** Records why a function was left out, for whoever calls it. */
    public void refuse(String name, String reason) {
        faults.put(name, reason);
    }

    @Nullable
    String faultOf(String name) {
        return faults.get(name);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** Each name with its parameters, in order. */
    public List<String> signatures() {
        List<String> signatures = new ArrayList<>();
        byName.forEach((name, definitions) -> definitions.forEach(each -> signatures.add(name + each.parameters())));
        return signatures.stream().sorted().distinct().toList();
    }

    public List<Overload> overloads(String name) {
        List<Definition> definitions = byName.get(name);
        return definitions == null
                ? List.of()
                : made.computeIfAbsent(
                        name,
                        key -> definitions.stream()
                                .sorted(ORDER)
                                .map(each -> each.overload().get())
                                .toList());
    }

    Overload byId(String id) {
        Definition definition = byId.get(id);
        if (definition == null) {
            throw new AugerException("A Drillbit lacks the function " + id + ". Do all have the same jars?");
        }
        return definition.overload().get();
    }
}
