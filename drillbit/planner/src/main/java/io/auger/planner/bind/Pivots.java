package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.planner.typing.Typing;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlPivot;
import org.apache.calcite.sql.SqlUnpivot;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;

/** Binds PIVOT, as aggregates with filters, and UNPIVOT, as an expansion. */
final class Pivots {
    private final Context context;
    private final Typing typing;

    Pivots(Context context) {
        this.context = context;
        this.typing = context.typing();
    }

    Relation pivot(SqlPivot pivot, Relation input) {
        Deferred deferred = new Deferred(context);
        Grouping grouping = new Grouping(context);
        ExpressionBinder binder =
                new ExpressionBinder(context, new Scope(input.columns(), context.outer()), deferred, "PIVOT");
        List<NamedColumn> columns = untouched(input, pivot.usedColumnNames());
        grouping.addSets(List.of(Lists.map(columns, NamedColumn::symbol)));
        pivot.forEachNameValues((name, values) -> pivot.forEachAgg((alias, aggregate) -> {
            SqlParserPos position = values.getParserPosition();
            SqlNode matches = SqlStdOperatorTable.EQUALS.createCall(
                    position,
                    SqlStdOperatorTable.ROW.createCall(position, pivot.axisList.getList()),
                    SqlStdOperatorTable.ROW.createCall(position, values.getList()));
            Expression result = binder.aggregating(grouping)
                    .bind(SqlStdOperatorTable.FILTER.createCall(position, aggregate, matches));
            if (!(result instanceof Symbol symbol)) {
                throw context.error(aggregate, "PIVOT takes plain aggregates");
            }
            columns.add(NamedColumn.of(alias == null ? name : name + "_" + alias, symbol));
        }));
        return new Relation(grouping.plan(input.plan(), deferred), columns);
    }

    Relation unpivot(SqlUnpivot unpivot, Relation input) {
        ExpressionBinder binder = new ExpressionBinder(
                context, new Scope(input.columns(), context.outer()), new Deferred(context), "UNPIVOT");
        List<NamedColumn> columns = untouched(input, unpivot.usedColumnNames());
        List<Symbol> kept = Lists.map(columns, NamedColumn::symbol);
        List<String> names = Context.names(Lists.concat(unpivot.axisList, unpivot.measureList));
        List<List<Expression>> variants = new ArrayList<>();
        unpivot.forEachNameValues((sources, labels) -> {
            variants.add(Lists.concat(
                    labels == null
                            ? Collections.nCopies(unpivot.axisList.size(), Literal.of(SqlUnpivot.aliasValue(sources)))
                            : Lists.map(labels, binder::bind),
                    Lists.map(sources, binder::bind)));
            if (variants.get(variants.size() - 1).size() != names.size()) {
                throw context.error(sources, "Each entry of UNPIVOT must have a value for each of " + names);
            }
        });
        for (int i = 0; i < names.size(); i++) {
            columns.add(NamedColumn.of(
                    names.get(i),
                    typing.symbols().create(names.get(i), SetOperations.unifyColumn(variants, i, context, unpivot))));
        }
        List<Symbol> outputs = Lists.map(columns, NamedColumn::symbol);
        PlanNode plan =
                new ExpandNode(input.plan(), outputs, Lists.map(variants, variant -> Lists.concat(kept, variant)));
        Expression hasValue = Expressions.or(Lists.map(
                outputs.subList(outputs.size() - unpivot.measureList.size(), outputs.size()),
                measure -> Expressions.not(Expressions.isNull(measure))));
        return new Relation(unpivot.includeNulls ? plan : new FilterNode(plan, hasValue), columns);
    }

    private List<NamedColumn> untouched(Relation input, Set<String> usedNames) {
        SelectList.markStarred(input.columns());
        context.environment().tables().markDerivedColumns();
        Set<String> used = new HashSet<>(Lists.map(usedNames, Field::fold));
        List<NamedColumn> columns = Lists.filter(input.visible(), column -> !used.contains(Field.fold(column.name())));
        columns.forEach(column -> typing.sourceTexts().unlink(column.symbol()));
        return columns;
    }
}
