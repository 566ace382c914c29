package io.auger.planner.catalog;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.PlanNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Reads a table, in a plan that is not yet ready to run.
 *
 * @param columns the column behind each output
 */
public record TableAccess(TableReference reference, List<Symbol> outputs, List<TableColumn> columns, Expression filter)
        implements PlanNode {
    public TableColumn columnOf(Symbol output) {
        return columns.get(outputs.indexOf(output));
    }

    public List<Symbol> partitionOutputs() {
        List<Symbol> partitions = new ArrayList<>();
        for (int i = 0; i < outputs.size(); i++) {
            if (columns.get(i).is(TableColumn.Trait.PARTITION)
                    && outputs.get(i).type().equals(columns.get(i).type())) {
                partitions.add(outputs.get(i));
            }
        }
        return partitions;
    }

    /** The values of some partition columns in each part of the table. */
    public Batch partitionValues(List<Symbol> partitions) {
        Table table = reference.table();
        return new Batch(
                partitions.stream()
                        .map(symbol -> table.partitions(columnOf(symbol)))
                        .toArray(Column[]::new),
                table.partitionCount());
    }

    public TableAccess withFilter(Expression other) {
        return new TableAccess(reference, outputs, columns, other);
    }

    @Override
    public List<PlanNode> inputs() {
        return List.of();
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return withFilter(expressionChange.apply(filter));
    }

    @Override
    public String describe() {
        return "Table " + reference.name() + " " + outputs + " filter=" + filter;
    }
}
