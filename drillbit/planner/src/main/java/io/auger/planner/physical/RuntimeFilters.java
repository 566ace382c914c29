package io.auger.planner.physical;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.TopNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Connects joins and top-Ns with the scans that can use what they learn while the query runs. */
public final class RuntimeFilters {
    private final Map<Integer, PlanNode> sharedInputs = new HashMap<>();
    private final Function<ScanNode, Table> tables;
    private int nextId;
    private boolean hasReachedScan;

    public RuntimeFilters(Function<ScanNode, Table> tables) {
        this.tables = tables;
    }

    public PlanNode apply(PlanNode node) {
        if (node instanceof SharedNode shared) {
            if (!sharedInputs.containsKey(shared.id())) {
                sharedInputs.put(shared.id(), apply(shared.input()));
            }
            return shared.mapInputs(old -> requireNonNull(sharedInputs.get(shared.id())));
        }
        if (node instanceof TopNode top) {
            int id = nextId++;
            return new TopNode(
                    apply(offer(top.input(), top.keys().get(0).column(), id, false)), top.keys(), top.count(), id);
        }
        if (!(node instanceof JoinNode join) || join.kind().keepsUnmatchedLeft() || !isFiltered(join.right())) {
            return node.mapInputs(this::apply);
        }
        PlanNode left = join.left();
        List<JoinNode.Key> keys = new ArrayList<>();
        for (JoinNode.Key key : join.keys()) {
            int id = nextId++;
            hasReachedScan = false;
            left = offer(left, key.left(), id, true);
            keys.add(new JoinNode.Key(key.left(), key.right(), key.nullsEqual(), hasReachedScan ? id : -1));
        }
        return new JoinNode(join.kind(), apply(left), apply(join.right()), keys, join.condition(), join.mark());
    }

    /** The keys of a whole large table seldom rule anything out, and are costly to summarize. */
    private static boolean isFiltered(PlanNode node) {
        if (node instanceof ScanNode scan) {
            return !scan.filter().equals(Literal.TRUE)
                    || !scan.runtimeFilters().isEmpty()
                    || scan.splits().size() <= 1;
        }
        return node instanceof FilterNode
                || node instanceof LimitNode
                || node instanceof ValuesNode
                || node.inputs().stream().anyMatch(RuntimeFilters::isFiltered);
    }

    /** @param isEarly whether the filter is complete before anything beneath this node runs */
    private PlanNode offer(PlanNode node, Expression value, int id, boolean isEarly) {
        if (node instanceof ScanNode scan) {
            RowFilter.Operand operand =
                    new RowFilters(scan.outputs(), tables.apply(scan)::understands).operandOf(value);
            hasReachedScan |= operand != null;
            return operand == null ? scan : scan.with(new ScanNode.RuntimeFilterUse(id, operand));
        }
        if (node instanceof ProjectNode project) {
            return project.mapInputs(
                    input -> offer(input, Expressions.substitute(value, project.assignments()), id, isEarly));
        }
        if (node instanceof FilterNode) {
            return node.mapInputs(input -> offer(input, value, id, isEarly));
        }
        if (!(value instanceof Symbol column)) {
            return node;
        }
        if (node instanceof JoinNode join) {
            return offerToJoin(join, column, id, isEarly);
        }
        if (node instanceof UnionNode union) {
            Iterator<List<Symbol>> columns = union.columns().iterator();
            return union.mapInputs(
                    input -> offer(input, columns.next().get(union.outputs().indexOf(column)), id, isEarly));
        }
        boolean passes =
                (node instanceof UnnestNode unnest && unnest.input().outputs().contains(column))
                        || (isEarly
                                && (node instanceof AggregateNode aggregate
                                        ? aggregate.keys().contains(column)
                                        : node instanceof WindowNode window
                                                && window.partitionBy().contains(column)));
        return passes ? node.mapInputs(input -> offer(input, column, id, isEarly)) : node;
    }

    private PlanNode offerToJoin(JoinNode join, Symbol column, int id, boolean isEarly) {
        JoinKind kind = join.kind();
        boolean isLeft = join.left().outputs().contains(column);
        // Filtering the padded side of an outer join would make more padded rows.
        if (column.equals(join.mark())
                || (isLeft ? kind.keepsUnmatchedRight() : kind.keepsUnmatchedLeft() || !isEarly)) {
            return join;
        }
        Symbol partner = null;
        for (JoinNode.Key key : join.keys()) {
            if (isEarly && kind != JoinKind.NULL_AWARE_MARK && column.equals(isLeft ? key.left() : key.right())) {
                partner = isLeft ? key.right() : key.left();
            }
        }
        Symbol onLeft = isLeft ? column : partner;
        Symbol onRight = isLeft ? partner : column;
        return join.with(
                onLeft == null ? join.left() : offer(join.left(), onLeft, id, isEarly),
                onRight == null ? join.right() : offer(join.right(), onRight, id, isEarly),
                join.condition());
    }
}
