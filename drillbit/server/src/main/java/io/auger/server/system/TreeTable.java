package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A table whose rows are found level by level, as columns are through schemas and tables. Each level's keys are partition
 * columns, so a branch that the query's conditions rule out is never opened.
 *
 * @param levels the key columns of this level, and then of each one below it
 */
record TreeTable(List<Field> fields, List<List<String>> levels, List<Node> nodes) implements Table {
    /** @param values a branch's keys or, below the last level, a row */
    record Node(List<?> values, Supplier<List<Node>> children) {
        static Node leaf(List<?> row) {
            return new Node(row, List::of);
        }
    }

    @Override
    public List<TableColumn> columns() {
        return Lists.map(
                fields,
                field -> levels.get(0).contains(field.name())
                        ? new TableColumn(field.name(), field.type(), TableColumn.Trait.PARTITION)
                        : new TableColumn(field.name(), field.type()));
    }

    @Override
    public int partitionCount() {
        return nodes.size();
    }

    @Override
    public FlatColumn partitions(TableColumn column) {
        int key = levels.get(0).indexOf(column.name());
        FlatColumn values = FlatColumn.of(column.type());
        nodes.forEach(node -> Values.append(column.type(), node.values().get(key), values));
        return values;
    }

    @Override
    public Table narrow(int[] parts) {
        List<Node> children = new ArrayList<>();
        for (int part : parts) {
            children.addAll(nodes.get(part).children().get());
        }
        return levels.size() == 1
                ? new RowsTable(fields, Lists.map(children, Node::values))
                : new TreeTable(fields, levels.subList(1, levels.size()), children);
    }

    @Override
    public ScanPlan scan(ScanRequest request) throws IOException {
        return narrow(IntStream.range(0, nodes.size()).toArray()).scan(request);
    }
}
