package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.UnionNode;
import io.auger.planner.catalog.TableAccess;
import io.auger.sdk.table.TableColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Computes an aggregation once if the plan has it several times, as it does when a WITH item or a view is used twice. */
public final class SubplanSharing {
    private final IdentityHashMap<PlanNode, Object> signatures = new IdentityHashMap<>();
    private final Map<Object, Integer> counts = new HashMap<>();
    private final Map<Object, SharedNode> definitions = new HashMap<>();

    private SubplanSharing() {}

    public static PlanNode apply(PlanNode plan) {
        SubplanSharing sharing = new SubplanSharing();
        sharing.count(plan);
        return sharing.counts.values().stream().anyMatch(count -> count > 1) ? sharing.share(plan) : plan;
    }

    private void count(PlanNode node) {
        Object signature = node instanceof AggregateNode ? signatureOf(node, new HashMap<>()) : null;
        if (signature != null) {
            signatures.put(node, signature);
        }
        // What lies within a repeat will not run again, so it does not count again.
        if (signature == null || counts.merge(signature, 1, Integer::sum) == 1) {
            node.inputs().forEach(this::count);
        }
    }

    private PlanNode share(PlanNode node) {
        Object signature = signatures.get(node);
        if (signature == null || counts.getOrDefault(signature, 0) < 2) {
            return node.mapInputs(this::share);
        }
        SharedNode definition = definitions.get(signature);
        if (definition == null) {
            PlanNode input = node.mapInputs(this::share);
            definition = new SharedNode(definitions.size(), input, node.outputs());
            definitions.put(signature, definition);
        }
        return new SharedNode(definition.id(), definition.input(), node.outputs());
    }

    /** A value that is equal for plans that differ only in their symbols; null if the plan is not fit to be shared. */
    private static @Nullable Object signatureOf(PlanNode node, Map<Symbol, Symbol> renumbered) {
        List<@Nullable Object> parts = new ArrayList<>();
        parts.add(detailsOf(node));
        node.inputs().forEach(input -> parts.add(signatureOf(input, renumbered)));
        if (parts.contains(null) || !node.expressions().stream().allMatch(Expressions::isDeterministic)) {
            return null;
        }
        parts.add(node.getClass());
        parts.add(Lists.map(
                node.outputs(),
                output -> renumbered.computeIfAbsent(output, key -> new Symbol(renumbered.size(), "", key.type()))));
        parts.add(Lists.map(node.expressions(), expression -> Expressions.substitute(expression, renumbered)));
        return parts;
    }

    /** What a node's outputs and expressions leave unsaid. */
    private static @Nullable Object detailsOf(PlanNode node) {
        if (node instanceof TableAccess access) {
            return List.of(
                    access.reference().name(),
                    Lists.map(access.columns(), TableColumn::name),
                    Lists.map(access.outputs(), Symbol::type));
        }
        if (node instanceof AggregateNode aggregate) {
            return Lists.map(
                    aggregate.measures(),
                    measure -> List.of(
                            measure.call().function().name(),
                            Lists.map(measure.call().operands(), Expression::type),
                            measure.mask() == null));
        }
        if (node instanceof JoinNode join) {
            return List.of(join.kind(), Lists.map(join.keys(), JoinNode.Key::nullsEqual));
        }
        return node instanceof FilterNode
                        || node instanceof ProjectNode
                        || node instanceof UnionNode
                        || node instanceof ExpandNode
                ? ""
                : null;
    }
}
