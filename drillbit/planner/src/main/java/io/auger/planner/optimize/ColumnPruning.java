package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.planner.catalog.TableAccess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Removes the columns that nothing uses, so that they are neither read, computed nor buffered. */
public final class ColumnPruning {
    private ColumnPruning() {}

    /** A plan with exactly these outputs. */
    public static PlanNode apply(PlanNode plan, List<Symbol> outputs) {
        return ProjectNode.keeping(prune(plan, new HashSet<>(outputs)), outputs);
    }

    /** A node with at least the needed outputs. More cost nothing while rows only stream past. */
    private static PlanNode prune(PlanNode node, Set<Symbol> needed) {
        PlanNode slim = withoutUnneeded(node, needed);
        if (slim == null) {
            return prune(((UnaryNode) node).input(), needed);
        }
        boolean passesColumns = !(slim instanceof ProjectNode
                || slim instanceof AggregateNode
                || slim instanceof ExpandNode
                || slim instanceof UnionNode);
        Set<Symbol> read = passesColumns ? new HashSet<>(needed) : new HashSet<>();
        slim.expressions().forEach(expression -> Expressions.collectSymbols(expression, read));
        if (slim instanceof JoinNode join) {
            return join.with(prune(join.left(), read), exactly(join.right(), read), join.condition());
        }
        boolean buffers = slim instanceof SortNode
                || slim instanceof WindowNode
                || slim instanceof LimitNode
                || slim instanceof AggregateNode;
        return slim.mapInputs(input -> buffers ? exactly(input, read) : prune(input, read));
    }

    private static PlanNode exactly(PlanNode node, Set<Symbol> needed) {
        PlanNode pruned = prune(node, needed);
        return ProjectNode.keeping(pruned, Lists.filter(pruned.outputs(), needed::contains));
    }

    /** The node making only the needed ones of its own outputs; null if then it does nothing. */
    private static @Nullable PlanNode withoutUnneeded(PlanNode node, Set<Symbol> needed) {
        if (node instanceof TableAccess access) {
            Set<Symbol> filtered = Expressions.symbols(access.filter());
            Picker kept = new Picker(access.outputs(), column -> needed.contains(column) || filtered.contains(column));
            return new TableAccess(
                    access.reference(), kept.from(access.outputs()), kept.from(access.columns()), access.filter());
        }
        if (node instanceof AggregateNode aggregate) {
            return aggregate.with(
                    aggregate.input(),
                    aggregate.keys(),
                    Lists.filter(aggregate.measures(), measure -> needed.contains(measure.output())));
        }
        if (node instanceof WindowNode window) {
            List<WindowCall> calls = Lists.filter(window.calls(), call -> needed.contains(call.output()));
            return calls.isEmpty()
                    ? null
                    : new WindowNode(window.input(), window.partitionBy(), window.orderBy(), calls);
        }
        if (node instanceof ProjectNode project) {
            Picker kept = new Picker(project.outputs(), needed::contains);
            List<Expression> values = kept.from(project.values());
            return values.equals(kept.from(project.outputs()))
                    ? null
                    : new ProjectNode(project.input(), kept.from(project.outputs()), values);
        }
        if (node instanceof ExpandNode expand) {
            Picker kept = new Picker(expand.outputs(), needed::contains);
            return new ExpandNode(
                    expand.input(), kept.from(expand.outputs()), Lists.map(expand.variants(), kept::from));
        }
        if (node instanceof UnionNode union) {
            Picker kept = new Picker(union.outputs(), needed::contains);
            return new UnionNode(union.inputs(), Lists.map(union.columns(), kept::from), kept.from(union.outputs()));
        }
        return node;
    }

    /** Takes from any list the items at the positions of the wanted outputs. */
    private record Picker(List<Symbol> outputs, Predicate<Symbol> wanted) {
        <T> List<T> from(List<T> items) {
            List<T> picked = new ArrayList<>();
            for (int i = 0; i < items.size(); i++) {
                if (wanted.test(outputs.get(i))) {
                    picked.add(items.get(i));
                }
            }
            return picked;
        }
    }
}
