package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.ExpressionRunner;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.catalog.TableAccess;
import io.auger.planner.catalog.TableReference;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ScanRequest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Narrows each table to the files, or other parts, that its conditions leave. */
public final class PartitionPruning {
    private PartitionPruning() {}

    /** Returns whether some table's columns changed, so that the query has to be bound again. */
    public static boolean apply(PlanNode plan, ExpressionRunner runner) {
        Map<TableReference, BitSet> survivors = new LinkedHashMap<>();
        plan.walk(node -> {
            if (node instanceof TableAccess access && access.reference().canBeNarrowed()) {
                survivors
                        .computeIfAbsent(access.reference(), reference -> new BitSet())
                        .or(survivorsOf(access, runner));
            }
        });
        boolean changed = false;
        for (Map.Entry<TableReference, BitSet> table : survivors.entrySet()) {
            changed |= table.getKey().narrow(table.getValue().stream().toArray());
        }
        return changed;
    }

    private static BitSet survivorsOf(TableAccess access, ExpressionRunner runner) {
        BitSet survivors = new BitSet();
        survivors.set(0, access.reference().table().partitionCount());
        List<Symbol> partitions = access.partitionOutputs();
        Expression condition = weakened(access.filter(), partitions);
        if (condition.equals(Literal.TRUE)) {
            return survivors;
        }
        List<Symbol> used = List.copyOf(Expressions.symbols(condition));
        Batch values = access.partitionValues(used);
        for (int part = 0; part < values.size(); part += ScanRequest.DEFAULT_BATCH_ROWS) {
            prune(
                    condition,
                    used,
                    values,
                    part,
                    Math.min(values.size(), part + ScanRequest.DEFAULT_BATCH_ROWS),
                    runner,
                    survivors);
        }
        return survivors;
    }

    /** A part on which the condition fails is kept: whether that is an error depends on its rows. */
    private static void prune(
            Expression condition,
            List<Symbol> used,
            Batch values,
            int from,
            int to,
            ExpressionRunner runner,
            BitSet survivors) {
        Column[] slice = new Column[used.size()];
        for (int i = 0; i < slice.length; i++) {
            FlatColumn copy = values.column(i).newEmpty();
            copy.append(values.column(i), from, to - from);
            slice[i] = copy;
        }
        try {
            LongColumn passes = (LongColumn) runner.run(condition, used, new Batch(slice, to - from));
            for (int part = from; part < to; part++) {
                survivors.set(part, !passes.isNull(part - from) && passes.get(part - from) != 0);
            }
        } catch (AugerException somePart) {
            if (to - from > 1) {
                prune(condition, used, values, from, (from + to) >>> 1, runner, survivors);
                prune(condition, used, values, (from + to) >>> 1, to, runner, survivors);
            }
        }
    }

    /** The most that a condition says about some columns alone. */
    private static Expression weakened(Expression condition, List<Symbol> columns) {
        if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            List<Expression> terms = Lists.map(condition.operands(), term -> weakened(term, columns));
            return condition.is(Operator.AND)
                    ? Expressions.and(terms)
                    : terms.contains(Literal.TRUE) ? Literal.TRUE : Expressions.or(terms);
        }
        return Expressions.usesOnly(condition, columns) ? condition : Literal.TRUE;
    }

    /** Answers a grouping of partition columns, such as SELECT DISTINCT dir0, from the listing alone. */
    public static PlanNode answerFromListing(PlanNode node) {
        if (node instanceof AggregateNode aggregate
                && aggregate.measures().stream()
                        .allMatch(measure -> measure.call().function().name().matches("min|max"))) {
            return aggregate.mapInputs(PartitionPruning::listing);
        }
        return node.mapInputs(PartitionPruning::answerFromListing);
    }

    private static PlanNode listing(PlanNode node) {
        if (node instanceof ProjectNode project && project.values().stream().allMatch(Expressions::isDeterministic)) {
            return node.mapInputs(PartitionPruning::listing);
        }
        if (!(node instanceof TableAccess access)
                || access.outputs().isEmpty()
                || access.reference().table().mayHaveEmptyParts()
                || !access.partitionOutputs().equals(access.outputs())) {
            return answerFromListing(node);
        }
        Batch values = access.partitionValues(access.outputs());
        Set<List<Literal>> rows = new LinkedHashSet<>();
        for (int part = 0; part < values.size(); part++) {
            List<Literal> row = new ArrayList<>();
            for (Symbol output : access.outputs()) {
                row.add(new Literal(
                        output.type(),
                        Values.get(output.type(), values.column(row.size()).flat(), part)));
            }
            rows.add(row);
        }
        return FilterNode.of(new ValuesNode(access.outputs(), List.copyOf(rows)), List.of(access.filter()));
    }
}
