package io.auger.planner.bind;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.subquery.SubqueryJoins;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlPivot;
import org.apache.calcite.sql.SqlUnnestOperator;
import org.apache.calcite.sql.SqlUnpivot;
import org.jspecify.annotations.Nullable;

/** Binds a FROM clause. */
final class FromBinder {
    private final Context context;
    private final Typing typing;
    private final Mentions mentions;

    FromBinder(Context context, Mentions mentions) {
        this.context = context;
        this.typing = context.typing();
        this.mentions = mentions;
    }

    /** @param beside the columns to the left, which LATERAL and UNNEST can see */
    Relation bind(SqlNode from, List<NamedColumn> beside) {
        if (from instanceof SqlJoin join) {
            return join(regrouped(join), beside);
        }
        if (from instanceof SqlCall call && call.getKind() == SqlKind.AS) {
            List<String> names = Context.names(call.getOperandList().subList(1, call.operandCount()));
            SqlNode aliased = call.operand(0);
            Relation relation = item(aliased, names.get(0), beside);
            boolean isBareUnnest = names.size() == 1
                    && aliased.getKind() == SqlKind.UNNEST
                    && relation.columns().size() == 1;
            if (isBareUnnest) {
                return unnestedUnder(names.get(0), relation);
            }
            return context.at(call, () -> relation.aliased(names.get(0), names.subList(1, names.size())));
        }
        String alias = from instanceof SqlIdentifier name ? name.names.get(name.names.size() - 1) : null;
        Relation relation = item(from, alias, beside);
        return alias == null ? relation : relation.aliased(alias, List.of());
    }

    private Relation item(SqlNode item, @Nullable String alias, List<NamedColumn> beside) {
        Set<String> mentioned = mentions.of(alias);
        if (item instanceof SqlIdentifier name) {
            return new TableBinder(context, mentioned).bind(name, Map.of());
        }
        SqlCall call = (SqlCall) item;
        return switch (item.getKind()) {
            case JOIN, AS -> bind(item, beside);
            case COLLECTION_TABLE -> new TableBinder(context, mentioned).bindFunction(call.operand(0));
            case UNNEST -> unnest(call, beside);
            case PIVOT -> new Pivots(context).pivot((SqlPivot) call, bind(call.operand(0), beside));
            case UNPIVOT -> new Pivots(context).unpivot((SqlUnpivot) call, bind(call.operand(0), beside));
            case LATERAL ->
                call.operand(0).isA(SqlKind.QUERY)
                        ? QueryBinder.bind(
                                call.operand(0), context.nested(new Scope(beside, context.outer()), mentioned))
                        : item(call.operand(0), alias, beside);
            default -> QueryBinder.bind(item, context.nested(context.outer(), mentioned));
        };
    }

    private Relation unnest(SqlCall call, List<NamedColumn> beside) {
        if (call.operandCount() != 1) {
            throw context.error(call, "UNNEST takes one array");
        }
        Deferred deferred = new Deferred(context);
        Expression list = new ExpressionBinder(context, new Scope(beside, context.outer()), deferred, "UNNEST")
                .bindList(call.operand(0));
        Projection projection = typing.projection(deferred.attach(ValuesNode.UNIT, List.of(list)));
        Symbol column = projection.column(list);
        Symbol element = typing.symbols().create("element", list.type().element());
        Symbol position = typing.symbols().create("ORDINALITY", Type.BIGINT);
        List<NamedColumn> columns = new ArrayList<>(List.of(NamedColumn.of("EXPR$0", element)));
        if (((SqlUnnestOperator) call.getOperator()).withOrdinality) {
            columns.add(NamedColumn.of(position.name(), position));
        }
        return new Relation(new UnnestNode(projection.plan(), column, element, position, false), columns);
    }

    /** After {@code UNNEST(list) AS x}, x is the element, and x.name a field of it. */
    private Relation unnestedUnder(String alias, Relation unnested) {
        return new Relation(
                unnested.plan(),
                List.of(NamedColumn.of(alias, unnested.columns().get(0).symbol())));
    }

    /** The grammar gives the ON of {@code a LEFT JOIN b CROSS JOIN c ON x} to the cross join, but it is the other's. */
    private SqlJoin regrouped(SqlJoin join) {
        boolean hasCondition = join.getConditionType() != JoinConditionType.NONE;
        if (hasCondition == needsCondition(join)) {
            return join;
        }
        if (hasCondition
                && join.getLeft() instanceof SqlJoin open
                && needsCondition(open)
                && open.getCondition() == null) {
            SqlJoin inner = new SqlJoin(
                    join.getParserPosition(),
                    open.getRight(),
                    join.isNaturalNode(),
                    join.getJoinTypeNode(),
                    join.getRight(),
                    open.getConditionTypeNode(),
                    null);
            return new SqlJoin(
                    open.getParserPosition(),
                    open.getLeft(),
                    open.isNaturalNode(),
                    open.getJoinTypeNode(),
                    inner,
                    join.getConditionTypeNode(),
                    join.getCondition());
        }
        throw context.error(
                join, hasCondition ? "A cross or natural join takes no condition" : "This join needs ON or USING");
    }

    private static boolean needsCondition(SqlJoin join) {
        return !join.isNatural() && join.getJoinType() != JoinType.CROSS && join.getJoinType() != JoinType.COMMA;
    }

    private Relation join(SqlJoin join, List<NamedColumn> beside) {
        JoinKind kind = switch (join.getJoinType()) {
            case INNER, CROSS, COMMA -> JoinKind.INNER;
            case LEFT -> JoinKind.LEFT;
            case RIGHT -> JoinKind.RIGHT;
            case FULL -> JoinKind.FULL;
            default -> throw context.error(join, join.getJoinType() + " joins are not supported");
        };
        Relation left = bind(join.getLeft(), beside);
        Relation right =
                bind(join.getRight(), kind.keepsUnmatchedRight() ? beside : Lists.concat(beside, left.columns()));
        refuseRepeatedAlias(join, left, right);
        if (join.isNatural() || join.getConditionType() == JoinConditionType.USING) {
            return context.at(
                    join,
                    () -> joinUsing(
                            kind,
                            left,
                            right,
                            join.isNatural()
                                    ? commonNames(left, right)
                                    : Context.names((SqlNodeList) requireNonNull(join.getCondition()))));
        }
        List<NamedColumn> columns = Lists.concat(left.columns(), right.columns());
        SqlNode on = join.getCondition();
        Deferred deferred = new Deferred(context);
        Expression condition = on == null
                ? Literal.TRUE
                : new ExpressionBinder(context, new Scope(columns, context.outer()), deferred, "ON").bindCondition(on);
        if (kind == JoinKind.INNER) {
            return new Relation(
                    deferred.filter(joined(kind, left.plan(), right.plan(), Literal.TRUE), condition), columns);
        }
        List<PlanNode> sides = context.at(join, () -> deferred.attachToSides(left.plan(), right.plan(), condition));
        return new Relation(joined(kind, sides.get(0), sides.get(1), condition), columns);
    }

    private void refuseRepeatedAlias(SqlJoin join, Relation left, Relation right) {
        String alias = right.columns().isEmpty() ? null : right.columns().get(0).table();
        if (alias != null
                && join.getRight().getKind() == SqlKind.AS
                && left.columns().stream().anyMatch(column -> column.isIn(alias))) {
            throw context.error(join.getRight(), "Two tables are called '" + alias + "'");
        }
    }

    private PlanNode joined(JoinKind kind, PlanNode left, PlanNode right, Expression condition) {
        return new SubqueryJoins(typing).join(kind, left, right, condition, null);
    }

    private static List<String> commonNames(Relation left, Relation right) {
        SelectList.markStarred(Lists.concat(left.columns(), right.columns()));
        Set<String> inRight = new HashSet<>(Lists.map(right.visible(), column -> Field.fold(column.name())));
        return left.visible().stream()
                .filter(column -> !column.needsQualifier() && inRight.contains(Field.fold(column.name())))
                .map(NamedColumn::name)
                .toList();
    }

    private Relation joinUsing(JoinKind kind, Relation left, Relation right, List<String> names) {
        List<Expression> conditions = new ArrayList<>();
        List<NamedColumn> columns = new ArrayList<>();
        Set<NamedColumn> merged = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Symbol, Expression> either = new LinkedHashMap<>();
        for (String name : names) {
            NamedColumn a = required(left, name);
            NamedColumn b = required(right, name);
            conditions.add(typing.conversions().compare(Operator.EQUAL, a.symbol(), b.symbol()));
            Symbol value = kind == JoinKind.RIGHT ? b.symbol() : a.symbol();
            if (kind == JoinKind.FULL) {
                List<Expression> both = typing.conversions().unify(List.of(a.symbol(), b.symbol()));
                value = typing.symbols().create(name, both.get(0).type());
                either.put(value, new Operation(Operator.COALESCE, value.type(), both));
            }
            columns.add(NamedColumn.of(a.name(), value));
            merged.add(a);
            merged.add(b);
        }
        for (NamedColumn column : Lists.concat(left.columns(), right.columns())) {
            columns.add(
                    merged.contains(column)
                            ? new NamedColumn(
                                    column.table(),
                                    column.name(),
                                    column.symbol(),
                                    column.hidden(),
                                    true,
                                    column.origin())
                            : column);
        }
        return new Relation(
                ProjectNode.adding(joined(kind, left.plan(), right.plan(), Expressions.and(conditions)), either),
                columns);
    }

    private static NamedColumn required(Relation side, String name) {
        Scope scope = new Scope(side.columns(), null);
        NamedColumn column = scope.find(null, name);
        if (column == null) {
            throw new AugerException(scope.describeMissing(List.of(name)));
        }
        return column;
    }
}
