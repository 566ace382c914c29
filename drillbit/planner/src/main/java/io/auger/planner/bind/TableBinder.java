package io.auger.planner.bind;

import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.planner.catalog.Catalog;
import io.auger.planner.catalog.TableAccess;
import io.auger.planner.catalog.TableReference;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWithItem;

/** Binds a name in FROM: a WITH item, a view or a table. */
final class TableBinder {
    private static final int MAX_VIEW_DEPTH = 64;

    private final Context context;
    private final Set<String> mentioned;

    TableBinder(Context context, Set<String> mentioned) {
        this.context = context;
        this.mentioned = mentioned;
    }

    Relation bind(SqlIdentifier name, Map<String, Object> arguments) {
        context.environment().tables().countUse();
        Context.CommonTable common = name.isSimple() ? context.commonTables().get(Field.fold(name.getSimple())) : null;
        if (common != null) {
            SqlWithItem item = common.item();
            Relation relation = QueryBinder.bind(
                    item.query, common.context().nested(common.context().outer(), mentioned));
            return context.at(
                    item,
                    () -> relation.aliased(null, item.columnList == null ? List.of() : Context.names(item.columnList)));
        }
        Object found = context.at(
                name,
                () -> context.environment()
                        .tables()
                        .resolve(
                                context.schema(),
                                name.names,
                                arguments,
                                mentioned,
                                !context.views().isEmpty()));
        return found instanceof TableReference table
                ? access(table)
                : context.at(name, () -> expand((Catalog.ViewEntry) found));
    }

    /** {@code TABLE(name(option => value, ...))}. */
    Relation bindFunction(SqlCall call) {
        SqlIdentifier name = call.getOperator().getNameAsId();
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (SqlNode argument : call.getOperandList()) {
            if (!(argument instanceof SqlCall named
                    && named.getKind() == SqlKind.ARGUMENT_ASSIGNMENT
                    && new ExpressionBinder(context, Scope.EMPTY, new Deferred(context), "a table function")
                                    .bind(named.operand(0))
                            instanceof Literal literal
                    && literal.value() != null)) {
                throw context.error(argument, "A table function takes constants by name, such as type => 'json'");
            }
            arguments.put(
                    Field.fold(named.operand(1).toString()),
                    literal.value() instanceof BigDecimal fraction ? (Object) fraction.doubleValue() : literal.value());
        }
        return bind(name, arguments);
    }

    private Relation expand(Catalog.ViewEntry view) {
        if (context.views().contains(view.name()) || context.views().size() >= MAX_VIEW_DEPTH) {
            throw new AugerException("View " + view.name() + " is defined in terms of itself, or nested more than "
                    + MAX_VIEW_DEPTH + " deep");
        }
        if (!(StatementParser.parse(view.sql(), '`') instanceof Statement.Query query)) {
            throw new AugerException("View " + view.name() + " is not a query");
        }
        Context inside = new Context(
                context.environment(),
                view.sql(),
                view.schema(),
                Map.of(),
                Scope.EMPTY,
                mentioned,
                Lists.concat(context.views(), List.of(view.name())));
        return QueryBinder.bind(query.query().node(), inside).aliased(null, view.columns());
    }

    private Relation access(TableReference reference) {
        Typing typing = context.typing();
        List<NamedColumn> named = new ArrayList<>();
        List<Symbol> outputs = new ArrayList<>();
        List<TableColumn> columns = new ArrayList<>();
        for (TableColumn column : reference.columns()) {
            Symbol symbol = typing.symbols().create(column.name(), column.type());
            named.add(new NamedColumn(
                    null, column.name(), symbol, column.is(TableColumn.Trait.HIDDEN), false, reference));
            outputs.add(symbol);
            columns.add(column);
            if (column.is(TableColumn.Trait.PARSED) && !column.type().is(Kind.VARCHAR)) {
                Symbol text = typing.symbols().create(column.name(), Type.VARCHAR);
                typing.sourceTexts().link(symbol, text);
                outputs.add(text);
                columns.add(column);
            }
            if (column.ambiguity() != null) {
                typing.sourceTexts().markAmbiguous(symbol, column.ambiguity());
            }
        }
        PlanNode plan = new TableAccess(reference, outputs, columns, Literal.TRUE);
        if (columns.stream().allMatch(column -> column.is(TableColumn.Trait.PARTITION))) {
            Symbol nothing = typing.symbols().create("null", Type.NULL);
            named.add(new NamedColumn(null, NamedColumn.ANY_NAME, nothing, true, false, reference));
            plan = ProjectNode.adding(plan, Map.of(nothing, Literal.nullOf(Type.NULL)));
        }
        return new Relation(plan, named);
    }
}
