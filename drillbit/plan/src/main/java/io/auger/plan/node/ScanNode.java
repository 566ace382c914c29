package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Reads a table's splits through its plugin, and keeps the rows that pass the filters.
 *
 * @param outputs a symbol for each of the request's columns
 * @param guessed whether the types are a guess, which reading every row is to prove
 * @param spread whether all of the query's Drillbits share the splits, rather than leave them to the foreman
 */
public record ScanNode(
        String name,
        String plugin,
        List<Symbol> outputs,
        ScanRequest request,
        List<Split> splits,
        Expression filter,
        List<RuntimeFilterUse> runtimeFilters,
        boolean guessed,
        boolean spread)
        implements PlanNode {
    /** A filter that a join or a top-N will supply while the query runs, and what it applies to. */
    public record RuntimeFilterUse(int id, RowFilter.Operand operand) implements Serializable {}

    @Override
    public List<PlanNode> inputs() {
        return List.of();
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new ScanNode(
                name,
                plugin,
                outputs,
                request,
                splits,
                expressionChange.apply(filter),
                runtimeFilters,
                guessed,
                spread);
    }

    public ScanNode with(RuntimeFilterUse use) {
        return new ScanNode(
                name,
                plugin,
                outputs,
                request,
                splits,
                filter,
                Lists.concat(runtimeFilters, List.of(use)),
                guessed,
                spread);
    }

    public ScanNode spreadOut() {
        return new ScanNode(name, plugin, outputs, request, splits, filter, runtimeFilters, guessed, true);
    }

    public ScanNode withoutSplits() {
        return new ScanNode(name, plugin, outputs, request, List.of(), filter, runtimeFilters, guessed, spread);
    }

    @Override
    public String describe() {
        return "Scan " + name + " " + outputs + " splits=" + splits.size()
                + (filter.equals(Literal.TRUE) ? "" : " filter=" + filter)
                + (runtimeFilters.isEmpty()
                        ? ""
                        : " runtime filters="
                                + Lists.map(
                                        runtimeFilters,
                                        use -> outputs.get(use.operand().column())));
    }
}
