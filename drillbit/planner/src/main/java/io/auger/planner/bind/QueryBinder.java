package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.parse.ParsedQuery;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Binds queries: WITH, set operations, VALUES, ORDER BY and LIMIT, and through {@link SelectBinder}, SELECT. */
public final class QueryBinder {
    private QueryBinder() {}

    public static Relation bind(ParsedQuery query, Environment environment) {
        return bind(
                query.node(),
                new Context(
                        environment,
                        query.source(),
                        environment.catalog().currentSchema(),
                        Map.of(),
                        Scope.EMPTY,
                        Set.of(),
                        List.of()));
    }

    static Relation bind(SqlNode query, Context context) {
        return bind(query, Ending.NONE, context);
    }

    /** ORDER BY, OFFSET and LIMIT. */
    record Ending(List<SqlNode> orderBy, long offset, long count) {
        static final Ending NONE = new Ending(List.of(), 0, LimitNode.ALL);

        PlanNode apply(PlanNode input, List<SortKey> keys) {
            PlanNode sorted = keys.isEmpty() ? input : new SortNode(input, keys);
            return offset == 0 && count == LimitNode.ALL ? sorted : new LimitNode(sorted, offset, count);
        }
    }

    private static Relation bind(SqlNode query, Ending ending, Context context) {
        if (query instanceof SqlSelect select) {
            return new SelectBinder(select, ending, context).bind();
        }
        if (query instanceof SqlWith with) {
            Context inner = context;
            for (SqlNode item : with.withList) {
                if (((SqlWithItem) item).recursive.booleanValue()) {
                    throw context.error(item, "WITH RECURSIVE is not supported");
                }
                inner = inner.with((SqlWithItem) item);
            }
            return bind(with.body, ending, inner);
        }
        if (!ending.equals(Ending.NONE)) {
            return new SelectBinder(starFrom(query), ending, context).bind();
        }
        if (query instanceof SqlOrderBy ordered) {
            return bind(
                    ordered.query,
                    new Ending(
                            ordered.orderList,
                            rowCount(ordered.offset, 0, context),
                            rowCount(ordered.fetch, LimitNode.ALL, context)),
                    context);
        }
        return switch (query.getKind()) {
            case UNION, INTERSECT, EXCEPT -> new SetOperations(context).bind((SqlCall) query);
            case VALUES -> values((SqlCall) query, context);
            case EXPLICIT_TABLE -> bind(starFrom(((SqlCall) query).operand(0)), context);
            default -> throw context.unsupported(query);
        };
    }

    private static SqlSelect starFrom(SqlNode from) {
        SqlParserPos position = from.getParserPosition();
        return new SqlSelect(
                position,
                null,
                new SqlNodeList(List.of(SqlIdentifier.star(position)), position),
                from,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    private static long rowCount(@Nullable SqlNode node, long otherwise, Context context) {
        if (node == null) {
            return otherwise;
        }
        if (node instanceof SqlNumericLiteral number
                && number.getValue() instanceof BigDecimal count
                && count.scale() <= 0) {
            return count.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
        }
        long given = node instanceof SqlDynamicParam mark
                ? context.at(node, () -> new ParameterBinder(context).rowCount(mark))
                : -1;
        if (given >= 0) {
            return given;
        }
        throw context.error(node, "LIMIT and OFFSET take a whole number");
    }

    private static Relation values(SqlCall values, Context context) {
        Deferred deferred = new Deferred(context);
        ExpressionBinder binder =
                new ExpressionBinder(context, new Scope(List.of(), context.outer()), deferred, "VALUES");
        List<List<Expression>> rows = new ArrayList<>();
        for (SqlNode row : values.getOperandList()) {
            rows.add(binder.bindRow(row));
            if (rows.get(rows.size() - 1).size() != rows.get(0).size()) {
                throw context.error(row, "All rows of VALUES must have the same number of columns");
            }
        }
        List<Symbol> outputs = new ArrayList<>();
        for (int i = 0; i < rows.get(0).size(); i++) {
            outputs.add(context.typing()
                    .symbols()
                    .create("EXPR$" + i, SetOperations.unifyColumn(rows, i, context, values)));
        }
        List<NamedColumn> columns = Lists.map(outputs, output -> NamedColumn.of(output.name(), output));
        if (rows.stream().flatMap(List::stream).allMatch(Literal.class::isInstance)) {
            return new Relation(
                    new ValuesNode(outputs, Lists.map(rows, row -> Lists.map(row, Literal.class::cast))), columns);
        }
        return new Relation(
                SetOperations.unionOf(
                        Lists.map(rows, row -> deferred.attach(ValuesNode.UNIT, row)), rows, outputs, context.typing()),
                columns);
    }
}
