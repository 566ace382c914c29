package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import io.auger.sdk.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSetOperator;

/** Binds UNION, INTERSECT and EXCEPT. */
final class SetOperations {
    private final Context context;
    private final Typing typing;

    SetOperations(Context context) {
        this.context = context;
        this.typing = context.typing();
    }

    Relation bind(SqlCall operation) {
        List<Relation> branches = Lists.map(branchesOf(operation), branch -> QueryBinder.bind(branch, context));
        List<NamedColumn> first = branches.get(0).visible();
        List<List<Expression>> values = Lists.map(branches, branch -> new ArrayList<>(branch.visibleSymbols()));
        for (List<Expression> branch : values) {
            if (branch.size() != first.size()) {
                throw context.error(
                        operation,
                        "The branches of " + operation.getKind() + " must have the same number of columns, but have "
                                + first.size() + " and " + branch.size());
            }
        }
        List<NamedColumn> columns = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            NamedColumn named = first.get(i);
            Symbol symbol = typing.symbols().create(named.name(), unifyColumn(values, i, context, operation));
            columns.add(new NamedColumn(null, named.name(), symbol, false, false, named.origin()));
        }
        List<Symbol> outputs = Lists.map(columns, NamedColumn::symbol);
        boolean keepsDuplicates = ((SqlSetOperator) operation.getOperator()).isAll();
        if (operation.getKind() == SqlKind.UNION) {
            PlanNode union = unionOf(Lists.map(branches, Relation::plan), values, outputs, typing);
            return new Relation(keepsDuplicates ? union : AggregateNode.distinct(union, outputs), columns);
        }
        List<Symbol> others = Lists.map(outputs, typing.symbols()::like);
        PlanNode left = new ProjectNode(branches.get(0).plan(), outputs, values.get(0));
        PlanNode right = new ProjectNode(branches.get(1).plan(), others, values.get(1));
        // With ALL, the nth copy of a row on one side pairs with the nth on the other.
        left = keepsDuplicates ? numberCopies(left) : AggregateNode.distinct(left, outputs);
        right = keepsDuplicates ? numberCopies(right) : right;
        List<Expression> same = Lists.map(
                Lists.zip(left.outputs(), right.outputs()).entrySet(),
                pair -> Operation.test(Operator.NOT_DISTINCT, pair.getKey(), pair.getValue()));
        return new Relation(
                new JoinNode(
                        operation.getKind() == SqlKind.INTERSECT ? JoinKind.SEMI : JoinKind.ANTI,
                        left,
                        right,
                        Expressions.and(same)),
                columns);
    }

    /** A chain of like unions is one operation, however long. */
    private static List<SqlNode> branchesOf(SqlCall operation) {
        Deque<SqlNode> branches = new ArrayDeque<>();
        SqlNode first = operation;
        do {
            branches.push(((SqlCall) first).operand(1));
            first = ((SqlCall) first).operand(0);
        } while (operation.getKind() == SqlKind.UNION
                && first instanceof SqlCall call
                && call.getOperator().equals(operation.getOperator()));
        branches.push(first);
        return List.copyOf(branches);
    }

    private PlanNode numberCopies(PlanNode input) {
        return new WindowNode(
                input,
                input.outputs(),
                List.of(),
                List.of(WindowCall.rowNumber(typing.symbols().create("copy", Type.BIGINT))));
    }

    /** Converts one column of all rows to a common type, and returns it. */
    static Type unifyColumn(List<List<Expression>> rows, int column, Context context, SqlNode place) {
        List<Expression> unified =
                context.at(place, () -> context.typing().conversions().unify(Lists.map(rows, row -> row.get(column))));
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).set(column, unified.get(i));
        }
        return unified.get(0).type();
    }

    static PlanNode unionOf(List<PlanNode> inputs, List<List<Expression>> values, List<Symbol> outputs, Typing typing) {
        List<PlanNode> branches = new ArrayList<>();
        List<List<Symbol>> columns = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            Projection projection = typing.projection(inputs.get(i));
            columns.add(Lists.map(values.get(i), projection::column));
            branches.add(projection.plan());
        }
        return new UnionNode(branches, columns, outputs);
    }
}
