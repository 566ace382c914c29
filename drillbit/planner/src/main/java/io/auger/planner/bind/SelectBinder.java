package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.SortKey;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/**
 * Binds one SELECT. All its expressions are first bound against the FROM clause, with symbols standing in for
 * aggregates, windows and subqueries; the plan is then stacked up in the order in which SQL evaluates the clauses.
 */
final class SelectBinder {
    private static final int MAX_CUBE_KEYS = 12;

    private final SqlSelect select;
    private final QueryBinder.Ending ending;
    private final Context context;
    private final Typing typing;
    private final Deferred deferred;
    private final Grouping grouping;
    private final Relation from;
    private final Scope scope;
    private final ExpressionBinder outputBinder;
    private final SelectList list;

    SelectBinder(SqlSelect select, QueryBinder.Ending ending, Context context) {
        this.select = select;
        this.ending = ending;
        this.context = context;
        this.typing = context.typing();
        this.deferred = new Deferred(context);
        this.grouping = new Grouping(context);
        this.from = select.getFrom() == null
                ? new Relation(ValuesNode.UNIT, List.of())
                : new FromBinder(context, new Mentions(select, ending.orderBy(), context.mentionedAbove()))
                        .bind(select.getFrom(), List.of());
        this.scope = new Scope(from.columns(), context.outer());
        this.outputBinder = new ExpressionBinder(context, scope, deferred, "SELECT")
                .aggregating(grouping)
                .windowing(select.getWindowList());
        this.list = new SelectList(select.getSelectList(), scope, outputBinder, context);
    }

    Relation bind() {
        PlanNode plan = from.plan();
        if (select.getWhere() != null) {
            plan = deferred.filter(
                    plan, new ExpressionBinder(context, scope, deferred, "WHERE").bindCondition(select.getWhere()));
        }
        if (select.getGroup() != null) {
            grouping.addSets(product(select.getGroup()));
        }
        Expression having = afterGrouping(select.getHaving(), true);
        Expression qualify = afterGrouping(select.getQualify(), true);
        List<OrderItem> order = Lists.map(ending.orderBy(), key -> OrderItem.of(key, this::orderValue));
        boolean isGrouped = grouping.isNeeded() || select.getHaving() != null;
        if (isGrouped) {
            plan = grouping.plan(plan, deferred);
            deferred.rewriteInputsWith(grouping::rewrite);
        }
        if (select.getHaving() != null) {
            plan = deferred.filter(plan, grouped(select.getHaving(), having));
        }
        List<Expression> values = Lists.map(list.items(), item -> grouped(item.node(), item.value()));
        List<Expression> keys = Lists.map(order, key -> grouped(key.node(), key.value()));
        if (select.getQualify() != null) {
            Expression condition = grouped(select.getQualify(), qualify);
            plan = deferred.filter(
                    deferred.attach(plan, Lists.concat(values, Lists.concat(keys, List.of(condition)))), condition);
        }
        return project(
                deferred.attach(plan, Lists.concat(values, keys)),
                values,
                order,
                keys,
                !isGrouped && !select.isDistinct());
    }

    private Expression grouped(SqlNode node, Expression value) {
        return context.at(node, () -> grouping.rewrite(value));
    }

    /** In a clause that sees the select list, a name is a column if that makes sense, and otherwise an alias. */
    private Expression afterGrouping(@Nullable SqlNode node, boolean isCondition) {
        if (node == null) {
            return Literal.TRUE;
        }
        Expression value = outputBinder.withAliases(list, grouping::hides).bind(node);
        return isCondition ? context.at(node, () -> typing.conversions().toBoolean(value)) : value;
    }

    private Expression orderValue(SqlNode key) {
        SelectList.Item item = list.referredToBy(key);
        return item != null ? item.value() : afterGrouping(key, false);
    }

    private Relation project(
            PlanNode input, List<Expression> values, List<OrderItem> order, List<Expression> keys, boolean keepsRows) {
        Projection projection = typing.projection(input);
        List<NamedColumn> columns = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            SelectList.Item item = list.items().get(i);
            columns.add(
                    new NamedColumn(null, item.name(), projection.column(values.get(i)), false, false, item.origin()));
        }
        if (keepsRows) {
            list.hiddenItems()
                    .forEach(item -> columns.add(
                            new NamedColumn(null, item.name(), (Symbol) item.value(), true, false, item.origin())));
        }
        Set<Symbol> outputs = new LinkedHashSet<>();
        for (NamedColumn column : columns) {
            outputs.add(column.symbol());
            Symbol sourceText = typing.sourceTexts().of(column.symbol());
            if (sourceText != null && keepsRows && input.outputs().contains(sourceText)) {
                outputs.add(sourceText);
            } else if (sourceText != null) {
                typing.sourceTexts().unlink(column.symbol());
            }
        }
        if (select.isDistinct()) {
            Map<Expression, Symbol> selected = Lists.zip(values, Lists.map(columns, NamedColumn::symbol));
            projection = typing.projection(AggregateNode.distinct(projection.plan(), List.copyOf(outputs)));
            for (int i = 0; i < keys.size(); i++) {
                keys.set(i, inTermsOf(selected, keys.get(i), order.get(i).node()));
            }
        }
        List<SortKey> sortKeys = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            sortKeys.add(order.get(i).on(projection.column(keys.get(i))));
        }
        return withOwnSymbols(
                ProjectNode.keeping(ending.apply(projection.plan(), sortKeys), List.copyOf(outputs)), columns);
    }

    /** A value that is selected twice is two columns, of which a grouping set may blank just one. */
    private Relation withOwnSymbols(PlanNode plan, List<NamedColumn> columns) {
        Set<Symbol> taken = new HashSet<>();
        Map<Symbol, Expression> copies = new LinkedHashMap<>();
        List<NamedColumn> distinct = Lists.map(columns, column -> {
            if (column.hidden() || taken.add(column.symbol())) {
                return column;
            }
            Symbol copy = typing.symbols().like(column.symbol());
            copies.put(copy, column.symbol());
            typing.sourceTexts().copy(column.symbol(), copy);
            return new NamedColumn(
                    column.table(), column.name(), copy, false, column.needsQualifier(), column.origin());
        });
        return new Relation(ProjectNode.adding(plan, copies), distinct);
    }

    private Expression inTermsOf(Map<Expression, Symbol> selected, Expression key, SqlNode place) {
        Symbol column = selected.get(key);
        if (column == null && key instanceof Symbol) {
            throw context.error(place, "With SELECT DISTINCT, ORDER BY can use only what is selected");
        }
        return column != null ? column : key.map(operand -> inTermsOf(selected, operand, place));
    }

    /** The grouping sets of a list of GROUP BY items: each way to take one set from each. */
    private List<List<Expression>> product(List<SqlNode> items) {
        List<List<Expression>> sets = List.of(List.of());
        for (SqlNode item : items) {
            List<List<Expression>> choices = setsOf(item);
            sets = sets.stream()
                    .flatMap(set -> choices.stream().map(choice -> Lists.<Expression>concat(set, choice)))
                    .toList();
            if (sets.size() > 1 << MAX_CUBE_KEYS) {
                throw context.error(item, "A query can have at most " + (1 << MAX_CUBE_KEYS) + " grouping sets");
            }
        }
        return sets;
    }

    private List<List<Expression>> setsOf(SqlNode item) {
        if (item instanceof SqlNodeList keys) {
            return product(keys);
        }
        List<SqlNode> operands = item instanceof SqlCall call ? call.getOperandList() : List.of();
        List<List<Expression>> sets = new ArrayList<>();
        switch (item.getKind()) {
            case ROW -> sets.addAll(product(operands));
            case GROUPING_SETS -> operands.forEach(operand -> sets.addAll(setsOf(operand)));
            case GROUP_BY_DISTINCT -> sets.addAll(new LinkedHashSet<>(product(operands)));
            case ROLLUP ->
                IntStream.iterate(operands.size(), length -> length >= 0, length -> length - 1)
                        .forEach(length -> sets.addAll(product(operands.subList(0, length))));
            case CUBE -> {
                if (operands.size() > MAX_CUBE_KEYS) {
                    throw context.error(item, "CUBE can have at most " + MAX_CUBE_KEYS + " keys");
                }
                for (int omitted = 0; omitted < 1 << operands.size(); omitted++) {
                    int mask = omitted;
                    sets.addAll(product(IntStream.range(0, operands.size())
                            .filter(i -> (mask >> i & 1) == 0)
                            .mapToObj(operands::get)
                            .toList()));
                }
            }
            default -> sets.add(List.of(groupKey(item)));
        }
        return sets;
    }

    private Expression groupKey(SqlNode key) {
        SelectList.Item item = key instanceof SqlIdentifier name
                        && name.isSimple()
                        && list.items().stream()
                                        .filter(named -> named.name().equalsIgnoreCase(name.getSimple()))
                                        .count()
                                > 1
                ? null
                : list.referredToBy(key);
        if (item != null && (key instanceof SqlLiteral || !grouping.usesAggregate(item.value()))) {
            if (grouping.usesAggregate(item.value()) || deferred.usesWindow(item.value())) {
                throw context.error(key, "GROUP BY cannot use an aggregate or a window function");
            }
            return item.value();
        }
        return new ExpressionBinder(context, scope, deferred, "GROUP BY")
                .withAliases(list, column -> false)
                .bind(key);
    }
}
