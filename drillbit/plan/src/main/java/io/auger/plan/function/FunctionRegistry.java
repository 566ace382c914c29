package io.auger.plan.function;

import static java.util.Objects.requireNonNull;

import io.auger.udf.Aggregate;
import io.auger.udf.FunctionLibrary;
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

/** All functions, by name for the planner and by id for the executor. It is read on first use, to keep start-up short. */
public final class FunctionRegistry {
    private final Iterable<FunctionLibrary> libraries;
    private final Map<String, List<Overload>> byName = new TreeMap<>();
    private final Map<String, Overload> byId = new HashMap<>();

    public FunctionRegistry(Iterable<FunctionLibrary> libraries) {
        this.libraries = libraries;
    }

    /** The overloads of a folded name; none if it is unknown. */
    public List<Overload> overloads(String name) {
        return loaded().getOrDefault(name, List.of());
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(loaded().keySet());
    }

    public Overload byId(String id) {
        loaded();
        return requireNonNull(byId.get(id), id);
    }

    private synchronized Map<String, List<Overload>> loaded() {
        if (byName.isEmpty()) {
            for (FunctionLibrary library : libraries) {
                for (Class<?> listed : library.classes()) {
                    read(listed);
                    for (Class<?> nested : listed.getClasses()) {
                        if (nested.isAnnotationPresent(Aggregate.class)) {
                            read(nested);
                        }
                    }
                }
            }
            // Reflection lists methods in no fixed order, and ties between overloads must always fall the same way.
            byName.values().forEach(overloads -> overloads.sort(Comparator.comparing(Overload::id)));
        }
        return byName;
    }

    private void read(Class<?> owner) {
        Aggregate aggregate = owner.getAnnotation(Aggregate.class);
        for (Method method : owner.getDeclaredMethods()) {
            Scalar scalar = method.getAnnotation(Scalar.class);
            if (scalar != null) {
                register(Overload.ofScalar(method, scalar));
            } else if (aggregate != null
                    && method.getName().equals("add")
                    && Modifier.isPublic(method.getModifiers())) {
                register(Overload.ofAggregate(method, aggregate));
            }
        }
    }

    private void register(Overload overload) {
        if (byId.putIfAbsent(overload.id(), overload) == null) {
            overload.names()
                    .forEach(name -> byName.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(overload));
        }
    }
}
