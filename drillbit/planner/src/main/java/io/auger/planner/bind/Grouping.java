package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The keys and aggregates of one SELECT, and the plan that computes them. */
final class Grouping {
    private final Context context;
    private final Typing typing;
    private final List<List<Expression>> sets = new ArrayList<>();
    private final Map<List<Object>, Symbol> known = new HashMap<>();
    private final Map<Symbol, AggregateUse> aggregates = new LinkedHashMap<>();
    private final Map<Symbol, List<Expression>> groupingCalls = new LinkedHashMap<>();
    private final Map<Expression, Symbol> keys = new LinkedHashMap<>();
    private Set<Symbol> ungrouped = Set.of();

    Grouping(Context context) {
        this.context = context;
        this.typing = context.typing();
    }

    void addSets(List<List<Expression>> more) {
        sets.addAll(more);
    }

    /** The symbol that will hold an aggregate's result. */
    Symbol add(AggregateUse use) {
        Symbol result =
                known.computeIfAbsent(use.identity(), key -> typing.symbols().like(use.call()));
        aggregates.putIfAbsent(result, use);
        return result;
    }

    /** The symbol that will hold GROUPING of some keys. */
    Symbol addGroupingCall(List<Expression> arguments) {
        Symbol result = known.computeIfAbsent(
                List.of(arguments), key -> typing.symbols().create("grouping", Type.BIGINT));
        groupingCalls.put(result, arguments);
        return result;
    }

    boolean isNeeded() {
        return !sets.isEmpty() || !known.isEmpty();
    }

    boolean usesAggregate(Expression value) {
        return Expressions.usesAny(value, known.values());
    }

    /** Whether a column of FROM cannot be seen after the grouping, not even within a key. */
    boolean hides(Symbol column) {
        return isNeeded()
                && sets.stream()
                        .flatMap(List::stream)
                        .noneMatch(key -> Expressions.symbols(key).contains(column));
    }

    /** An expression over FROM's columns as one over the keys. Until there is a plan, it changes nothing. */
    Expression rewrite(Expression value) {
        Symbol key = value instanceof Literal ? null : keys.get(value);
        if (key != null) {
            return key;
        }
        if (value instanceof Symbol column && ungrouped.contains(column)) {
            Symbol parsed = typing.sourceTexts().originalOf(column);
            if (parsed != null && keys.containsKey(parsed)) {
                return typing.conversions().cast(keys.get(parsed), Type.VARCHAR);
            }
            throw new AugerException("Column '" + column.name() + "' is neither in GROUP BY nor in an aggregate");
        }
        return value.map(this::rewrite);
    }

    PlanNode plan(PlanNode from, Deferred deferred) {
        List<Expression> keyValues =
                sets.stream().flatMap(List::stream).distinct().toList();
        List<Expression> inputs = Lists.concat(
                keyValues,
                aggregates.values().stream()
                        .flatMap(use -> use.inputs().stream())
                        .toList());
        Projection projection = typing.projection(deferred.attach(from, inputs));
        keyValues.forEach(value -> keys.put(value, projection.column(value)));
        keys.values().forEach(typing.sourceTexts()::unlink);
        ungrouped = new HashSet<>(from.outputs());
        groupingCalls.values().stream()
                .flatMap(List::stream)
                .filter(argument -> !keys.containsKey(argument))
                .findFirst()
                .ifPresent(stray -> {
                    throw new AugerException("GROUPING takes only keys of GROUP BY, and " + stray + " is not one");
                });
        Map<Symbol, AggregateUse> uses = new LinkedHashMap<>();
        aggregates.forEach(
                (result, use) -> uses.put(result, overColumns(use, projection::columnOrLiteral, projection::column)));
        if (sets.size() > 1) {
            return planSets(projection.plan(), uses);
        }
        PlanNode plan = new Aggregations(typing).plan(projection.plan(), List.copyOf(keys.values()), uses);
        return ProjectNode.adding(
                plan,
                Lists.zip(
                        List.copyOf(groupingCalls.keySet()), Collections.nCopies(groupingCalls.size(), Literal.of(0))));
    }

    private static AggregateUse overColumns(
            AggregateUse use, UnaryOperator<Expression> argument, Function<Expression, Symbol> column) {
        return new AggregateUse(
                (Invocation) use.call().map(argument),
                use.distinct(),
                use.filter() == null ? null : column.apply(use.filter()),
                Lists.map(
                        use.order(),
                        key -> new OrderItem(
                                key.node(), column.apply(key.value()), key.descending(), key.nullsFirst())));
    }

    /** Repeats each row for each set, with the set's number and NULL for the keys that it lacks, and groups once. */
    private PlanNode planSets(PlanNode input, Map<Symbol, AggregateUse> uses) {
        Symbol setNumber = typing.symbols().create("set", Type.BIGINT);
        Symbol isRow = typing.symbols().create("is_row", Type.BOOLEAN);
        // Aggregates need their own copies of columns, since the keys' are blanked.
        Map<Expression, Symbol> copies = new LinkedHashMap<>(Map.of(Literal.TRUE, isRow));
        Function<Expression, Symbol> copy = column -> copies.computeIfAbsent(column, typing.symbols()::like);
        uses.replaceAll((result, use) -> {
            AggregateUse copied =
                    overColumns(use, argument -> argument instanceof Literal ? argument : copy.apply(argument), copy);
            boolean seesBlankRow = use.filter() == null
                    && (typing.functions().overloadOf(use.call()).acceptsNulls()
                            || use.call().operands().stream().allMatch(Literal.class::isInstance));
            return seesBlankRow ? new AggregateUse(copied.call(), use.distinct(), isRow, copied.order()) : copied;
        });
        List<Symbol> allKeys = Lists.concat(keys.values(), List.of(setNumber));
        List<List<Expression>> variants = new ArrayList<>();
        List<List<Literal>> blankRows = new ArrayList<>();
        for (List<Expression> set : sets) {
            Literal number = Literal.of(variants.size());
            List<Expression> variant = Lists.map(
                    keys.entrySet(),
                    key -> set.contains(key.getKey())
                            ? key.getValue()
                            : Literal.nullOf(key.getValue().type()));
            variant.add(number);
            variant.addAll(copies.keySet());
            variants.add(variant);
            // An empty set has its group even if there is no input.
            if (set.isEmpty()) {
                blankRows.add(Lists.map(
                        variant,
                        value -> value instanceof Literal && value.equals(number)
                                ? number
                                : Literal.nullOf(value.type())));
            }
        }
        List<Symbol> outputs = Lists.concat(allKeys, copies.values());
        List<Symbol> expanded = Lists.map(outputs, typing.symbols()::like);
        List<Symbol> blank = Lists.map(outputs, typing.symbols()::like);
        PlanNode rows = new UnionNode(
                List.of(new ExpandNode(input, expanded, variants), new ValuesNode(blank, blankRows)),
                List.of(expanded, blank),
                outputs);
        Map<Symbol, Expression> flags = new LinkedHashMap<>();
        groupingCalls.forEach((result, arguments) -> flags.put(result, omittedKeys(arguments, setNumber)));
        return ProjectNode.adding(new Aggregations(typing).plan(rows, allKeys, uses), flags);
    }

    private Expression omittedKeys(List<Expression> arguments, Symbol setNumber) {
        List<Long> bitsOfSets = Lists.map(
                sets,
                set -> arguments.stream()
                        .mapToLong(argument -> set.contains(argument) ? 0 : 1)
                        .reduce(0, (bits, bit) -> bits * 2 + bit));
        return context.typing().functions().call("$item", new Literal(Type.list(Type.BIGINT), bitsOfSets), setNumber);
    }
}
