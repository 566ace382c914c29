package io.auger.plan.function;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.udf.FunctionLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.drill.exec.ops.ContextInformation;
import org.jspecify.annotations.Nullable;

/**
 * All functions, by name for the planner and by id for the executor. Nothing is read until it is asked for, to keep
 * start-up short. A user's function hides a built-in one of its signature.
 *
 * @param jars those whose functions can be named
 * @param origins finds a jar's functions for an id, even if the jar is newer or older than {@code jars}
 * @param query what users' functions may know of the query that is being planned
 */
public record FunctionRegistry(
        Supplier<FunctionSet> builtIn,
        List<? extends Jar> jars,
        Function<String, FunctionSet> origins,
        @Nullable ContextInformation query) {
    /** A source of users' functions. */
    public interface Jar {
        /** Cheaper than {@link #functions}, where it can be. */
        Set<String> functionNames();

        FunctionSet functions();

        /** Whether {@link #functions} has been read. */
        boolean hasReadFunctions();
    }

    /** A registry of these libraries alone. */
    public static FunctionRegistry of(Iterable<FunctionLibrary> libraries) {
        Lazy<FunctionSet> functions = new Lazy<>(() -> {
            FunctionSet set = new FunctionSet("");
            libraries.forEach(library -> library.classes().forEach(set::read));
            return set;
        });
        return new FunctionRegistry(functions, List.of(), origin -> functions.get(), null);
    }

    /** The overloads of a folded name, users' first; none if it is unknown. */
    public List<Overload> overloads(String name) {
        List<Overload> own = builtIn.get().overloads(name);
        if (jars.isEmpty()) {
            return own;
        }
        List<Overload> users = new ArrayList<>();
        for (Jar jar : jars) {
            if (jar.functionNames().contains(name)) {
                users.addAll(jar.functions().overloads(name));
            }
        }
        if (users.isEmpty()) {
            return own.isEmpty() ? noneCalled(name) : own;
        }
        List<String> hidden = Lists.map(users, overload -> overload.signature(""));
        return Lists.filter(
                Lists.concat(users, Lists.filter(own, overload -> !hidden.contains(overload.signature("")))),
                overload -> overload.isAggregate() == users.get(0).isAggregate());
    }

    private List<Overload> noneCalled(String name) {
        for (Jar jar : jars) {
            String fault = jar.hasReadFunctions() ? jar.functions().faultOf(name) : null;
            if (fault != null) {
                throw new AugerException("Function " + name + " cannot be used. " + fault);
            }
        }
        return List.of();
    }

    public Set<String> names() {
        if (jars.isEmpty()) {
            return builtIn.get().names();
        }
        Set<String> names = new TreeSet<>(builtIn.get().names());
        jars.forEach(jar -> names.addAll(jar.functionNames()));
        return names;
    }

    public Overload byId(String id) {
        String origin = FunctionId.originOf(id);
        return (origin.isEmpty() ? builtIn.get() : origins.apply(origin)).byId(id);
    }
}
