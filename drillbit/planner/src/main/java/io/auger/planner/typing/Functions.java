package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionId;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.Overload;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Turns a name and arguments into a call of the overload that fits them best. */
public final class Functions {
    private final FunctionRegistry registry;
    private final Conversions conversions;
    private final Simplifier simplifier;

    public Functions(FunctionRegistry registry, Conversions conversions, Simplifier simplifier) {
        this.registry = registry;
        this.conversions = conversions;
        this.simplifier = simplifier;
    }

    public boolean exists(String name) {
        return !registry.overloads(name).isEmpty();
    }

    public boolean isAggregate(String name) {
        return exists(name) && registry.overloads(name).get(0).isAggregate();
    }

    public Set<String> names() {
        return registry.names();
    }

    public Overload overloadOf(Invocation call) {
        return registry.byId(call.function().method());
    }

    /** A scalar call, or its value if that is known now. */
    public Expression call(String name, Expression... arguments) {
        return simplifier.fold(resolve(name, List.of(arguments)));
    }

    public Invocation resolve(String name, List<Expression> arguments) {
        List<Overload> best = cheapest(registry.overloads(name), overload -> costOf(overload, arguments));
        if (best.isEmpty()) {
            throw new AugerException(mismatch(name, arguments));
        }
        List<Expression> converted = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = arguments.get(i);
            Formal formal = best.get(0).parameterFor(i);
            Kind kind = argument.type().kind();
            converted.add(
                    formal.accepts(kind)
                            ? argument
                            : conversions.toKind(
                                    argument,
                                    Collections.min(
                                            formal.kinds(),
                                            Comparator.comparingInt(to -> ImplicitCosts.of(kind, to)))));
        }
        FunctionId id = idOf(name, cheapest(best, overload -> costOf(overload, converted)))
                .in(registry.query());
        return new Invocation(id, registry.byId(id.method()).resultType(name, converted), converted);
    }

    /** The overloads with the lowest cost, users' first, and among each those for narrow decimals first. */
    static List<Overload> cheapest(List<Overload> overloads, ToIntFunction<Overload> costOf) {
        List<Overload> best = new ArrayList<>();
        int lowest = ImplicitCosts.IMPOSSIBLE - 1;
        for (Overload overload : overloads) {
            int cost = costOf.applyAsInt(overload);
            if (cost < lowest) {
                best.clear();
                lowest = cost;
            }
            if (cost == lowest) {
                best.add(overload);
            }
        }
        best.sort(Comparator.comparing(Overload::isBuiltIn).thenComparing(Overload::isWide));
        return best;
    }

    /** The first of some equally good overloads, with its twin for wide decimals if that is among them. */
    static FunctionId idOf(String name, List<Overload> best) {
        Overload main = best.get(0);
        Overload last = best.get(best.size() - 1);
        return new FunctionId(
                name,
                main.id(),
                last.isWide() && !main.isWide() && last.isBuiltIn() == main.isBuiltIn() ? last.id() : null,
                main.deterministic(),
                null);
    }

    private static int costOf(Overload overload, List<Expression> arguments) {
        int formals = overload.parameters().size();
        if (overload.isVariadic() ? arguments.size() < formals - 1 : arguments.size() != formals) {
            return ImplicitCosts.IMPOSSIBLE;
        }
        int total = overload.isVariadic() ? 1 : 0;
        for (int i = 0; i < arguments.size() && total < ImplicitCosts.IMPOSSIBLE; i++) {
            List<Kind> kinds = overload.parameterFor(i).kinds();
            int cost = kinds.isEmpty() ? ImplicitCosts.ANY_TYPE : ImplicitCosts.IMPOSSIBLE;
            for (Kind kind : kinds) {
                cost = Math.min(cost, ImplicitCosts.of(arguments.get(i).type().kind(), kind));
            }
            total += cost;
            Kind element = overload.parameterFor(i).element();
            if (element != null && arguments.get(i).type().is(Kind.LIST)) {
                total += ImplicitCosts.of(arguments.get(i).type().element().kind(), element);
            }
        }
        return total;
    }

    private String mismatch(String name, List<Expression> arguments) {
        String types = Expressions.describe(Lists.map(arguments, Expression::type));
        if (name.startsWith("$")) {
            return "Cannot " + name.substring(1) + " " + types;
        }
        String shown = name.replaceAll("\\$.*", "");
        return "Function " + shown + " does not take (" + types + "). It takes "
                + registry.overloads(name).stream()
                        .map(overload -> overload.signature(""))
                        .distinct()
                        .limit(6)
                        .collect(Collectors.joining(" or "));
    }
}
