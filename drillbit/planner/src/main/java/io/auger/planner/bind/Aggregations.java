package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortNode;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plans aggregates whose inputs are columns, in terms of nodes that know neither DISTINCT nor ORDER BY. */
final class Aggregations {
    private final Typing typing;

    Aggregations(Typing typing) {
        this.typing = typing;
    }

    PlanNode plan(PlanNode input, List<Symbol> keys, Map<Symbol, AggregateUse> uses) {
        // Aggregates fall into branches by the columns whose distinct values they need; the empty list is for none.
        Map<List<Symbol>, Map<Symbol, AggregateUse>> branches = new LinkedHashMap<>();
        uses.forEach((result, use) -> branches.computeIfAbsent(distinctColumns(use), columns -> new LinkedHashMap<>())
                .put(result, use));
        if (branches.size() > 1) {
            return planBranches(input, keys, branches);
        }
        List<Symbol> distinct =
                branches.isEmpty() ? List.of() : branches.keySet().iterator().next();
        return plain(
                distinct.isEmpty()
                        ? input
                        : AggregateNode.distinct(input, List.copyOf(new LinkedHashSet<>(Lists.concat(keys, distinct)))),
                keys,
                uses);
    }

    private static List<Symbol> distinctColumns(AggregateUse use) {
        if (!use.distinct() || use.call().function().name().matches("min|max")) {
            return List.of();
        }
        if (!use.order().stream().allMatch(key -> use.call().operands().contains(key.value()))) {
            throw new AugerException("A DISTINCT aggregate can be ordered only by its own argument");
        }
        return use.inputs().stream()
                .filter(Symbol.class::isInstance)
                .map(Symbol.class::cast)
                .distinct()
                .toList();
    }

    private PlanNode plain(PlanNode input, List<Symbol> keys, Map<Symbol, AggregateUse> uses) {
        List<AggregateNode.Measure> measures = Lists.map(
                uses.entrySet(),
                use -> new AggregateNode.Measure(
                        use.getKey(),
                        use.getValue().call(),
                        (Symbol) use.getValue().filter(),
                        null));
        List<AggregateUse> ordered =
                Lists.filter(uses.values(), use -> !use.order().isEmpty());
        if (ordered.isEmpty()) {
            return new AggregateNode(input, keys, measures);
        }
        List<List<Object>> orders =
                ordered.stream().map(AggregateUse::orderIdentity).distinct().toList();
        if (orders.size() > 1) {
            return planOrders(input, keys, uses, orders);
        }
        PlanNode sorted = new SortNode(input, Lists.map(ordered.get(0).order(), key -> key.on((Symbol) key.value())));
        return new AggregateNode(sorted, keys, measures, AggregateNode.Step.SINGLE, true);
    }

    /** Repeats each row for each order, with NULL for the keys of the others, so that one sort by all keys serves each. */
    private PlanNode planOrders(
            PlanNode input, List<Symbol> keys, Map<Symbol, AggregateUse> uses, List<List<Object>> orders) {
        Symbol orderNumber = typing.symbols().create("order", Type.BIGINT);
        List<Symbol> outputs = Lists.concat(input.outputs(), List.of(orderNumber));
        List<List<Expression>> variants = new ArrayList<>();
        orders.forEach(order -> variants.add(Lists.concat(input.outputs(), List.of(Literal.of(variants.size())))));
        List<OrderItem> allKeys = new ArrayList<>();
        Map<Symbol, Expression> masks = new LinkedHashMap<>();
        Map<Symbol, AggregateUse> masked = new LinkedHashMap<>();
        uses.forEach((result, use) -> {
            int own = Math.max(0, orders.indexOf(use.orderIdentity()));
            for (OrderItem key : use.order()) {
                outputs.add(typing.symbols().like(key.value()));
                allKeys.add(
                        new OrderItem(key.node(), outputs.get(outputs.size() - 1), key.descending(), key.nullsFirst()));
                for (int i = 0; i < variants.size(); i++) {
                    variants.get(i)
                            .add(
                                    i == own
                                            ? key.value()
                                            : Literal.nullOf(key.value().type()));
                }
            }
            Symbol mask = mask(Operation.test(Operator.EQUAL, orderNumber, Literal.of(own)), use.filter(), masks);
            masked.put(result, new AggregateUse(use.call(), false, mask, allKeys));
        });
        return plain(ProjectNode.adding(new ExpandNode(input, outputs, variants), masks), keys, masked);
    }

    /**
     * Repeats each row for each branch, and groups twice. The first time removes each branch's duplicates, and computes
     * the aggregates that want them all; the second computes the DISTINCT ones.
     */
    private PlanNode planBranches(
            PlanNode input, List<Symbol> keys, Map<List<Symbol>, Map<Symbol, AggregateUse>> branches) {
        Symbol branchNumber = typing.symbols().create("branch", Type.BIGINT);
        Symbol isPlain = typing.symbols().create("is_plain", Type.BOOLEAN);
        List<Symbol> slots = new ArrayList<>();
        List<Map<Symbol, Symbol>> slotsOfBranches =
                Lists.map(branches.keySet(), columns -> assignSlots(columns, slots));
        Map<Symbol, AggregateUse> first = new LinkedHashMap<>();
        Map<Symbol, AggregateUse> second = new LinkedHashMap<>();
        Map<Symbol, Expression> firstMasks = new LinkedHashMap<>();
        Map<Symbol, Expression> secondMasks = new LinkedHashMap<>();
        Map<Symbol, Expression> results = new LinkedHashMap<>();
        List<Symbol> carried = Lists.filter(input.outputs(), column -> !keys.contains(column));
        List<List<Expression>> variants = new ArrayList<>();
        for (Map<Symbol, AggregateUse> branch : branches.values()) {
            Map<Symbol, Symbol> slotOf = slotsOfBranches.get(variants.size());
            Literal number = Literal.of(variants.size());
            Expression isThisBranch = Operation.test(Operator.EQUAL, branchNumber, number);
            branch.forEach((result, use) -> {
                if (slotOf.isEmpty()) {
                    Symbol early = typing.symbols().like(result);
                    Symbol late = typing.symbols().like(result);
                    first.put(
                            early,
                            new AggregateUse(use.call(), false, mask(isPlain, use.filter(), firstMasks), use.order()));
                    second.put(
                            late,
                            new AggregateUse(
                                    typing.functions().resolve("any_value", List.of(early)),
                                    false,
                                    mask(isThisBranch, null, secondMasks),
                                    List.of()));
                    results.put(result, Typing.orEmptyResult(use.call(), late));
                } else {
                    UnaryOperator<Expression> toSlot = value -> Expressions.substitute(value, slotOf);
                    second.put(
                            result,
                            new AggregateUse(
                                    (Invocation) use.call().map(toSlot),
                                    false,
                                    mask(
                                            isThisBranch,
                                            use.filter() == null ? null : toSlot.apply(use.filter()),
                                            secondMasks),
                                    Lists.map(
                                            use.order(),
                                            key -> new OrderItem(
                                                    key.node(),
                                                    toSlot.apply(key.value()),
                                                    key.descending(),
                                                    key.nullsFirst()))));
                }
            });
            Map<Symbol, Symbol> columnOf = Lists.zip(List.copyOf(slotOf.values()), List.copyOf(slotOf.keySet()));
            List<Expression> variant =
                    Lists.concat(Lists.concat(keys, carried), List.of(number, Literal.of(slotOf.isEmpty())));
            slots.forEach(
                    slot -> variant.add(columnOf.containsKey(slot) ? columnOf.get(slot) : Literal.nullOf(slot.type())));
            variants.add(variant);
        }
        PlanNode expanded = new ExpandNode(
                input,
                Lists.concat(Lists.concat(Lists.concat(keys, carried), List.of(branchNumber, isPlain)), slots),
                variants);
        PlanNode deduplicated = plain(
                ProjectNode.adding(expanded, firstMasks),
                Lists.concat(Lists.concat(keys, List.of(branchNumber)), slots),
                first);
        return ProjectNode.adding(plain(ProjectNode.adding(deduplicated, secondMasks), keys, second), results);
    }

    /** Branches share the columns that hold their distinct values wherever the types allow, which keeps keys narrow. */
    private Map<Symbol, Symbol> assignSlots(List<Symbol> columns, List<Symbol> slots) {
        Map<Symbol, Symbol> slotOf = new LinkedHashMap<>();
        for (Symbol column : columns) {
            Symbol slot = slots.stream()
                    .filter(free -> !slotOf.containsValue(free) && free.type().equals(column.type()))
                    .findFirst()
                    .orElse(null);
            if (slot == null) {
                slot = typing.symbols().like(column);
                slots.add(slot);
            }
            slotOf.put(column, slot);
        }
        return slotOf;
    }

    private Symbol mask(Expression branch, @Nullable Expression filter, Map<Symbol, Expression> masks) {
        Expression condition = filter == null ? branch : Expressions.and(List.of(branch, filter));
        if (condition instanceof Symbol column) {
            return column;
        }
        Symbol mask = typing.symbols().create("mask", Type.BOOLEAN);
        masks.put(mask, condition);
        return mask;
    }
}
