package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Operation;
import io.auger.plan.node.Lists;
import io.auger.planner.catalog.TableReference;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with stars expanded. */
final class SelectList {
    /**
     * @param node what was written, without its alias
     * @param origin the table that a star took it from
     */
    record Item(
            String name,
            SqlNode node,
            Expression value,
            boolean hidden,
            @Nullable TableReference origin) {
        Item(String name, SqlNode node, Expression value) {
            this(name, node, value, false, null);
        }
    }

    private final List<Item> items = new ArrayList<>();
    private final List<Item> hidden = new ArrayList<>();
    private final Context context;

    SelectList(SqlNodeList list, Scope scope, ExpressionBinder binder, Context context) {
        this.context = context;
        for (SqlNode node : list) {
            if (node instanceof SqlIdentifier name && isStar(name)) {
                expand(name, scope);
            } else if (node instanceof SqlCall call && call.getKind() == SqlKind.AS) {
                items.add(new Item(
                        Context.names(List.of(call.<SqlNode>operand(1))).get(0),
                        call.operand(0),
                        binder.bind(call.operand(0))));
            } else {
                Expression value = binder.bind(node);
                items.add(new Item(nameOf(node, scope), node, value));
            }
        }
    }

    /** Views that Drill stored spell the star as {@code **}. */
    static boolean isStar(SqlIdentifier name) {
        return name.isStar() || name.names.get(name.names.size() - 1).equals("**");
    }

    static void markStarred(List<NamedColumn> columns) {
        columns.stream().map(NamedColumn::origin).filter(Objects::nonNull).forEach(TableReference::markStarred);
    }

    private String nameOf(SqlNode node, Scope scope) {
        if (node instanceof SqlIdentifier name) {
            Scope.Match match = scope.find(name.names);
            if (match == null ? name.names.size() <= 2 : match.length() == name.names.size()) {
                return name.names.get(name.names.size() - 1);
            }
        }
        return "EXPR$" + items.size();
    }

    private void expand(SqlIdentifier star, Scope scope) {
        String table = star.names.size() == 1 ? null : star.names.get(star.names.size() - 2);
        List<NamedColumn> columns =
                Lists.filter(scope.columns(), column -> table == null ? !column.needsQualifier() : column.isIn(table));
        if (columns.isEmpty()) {
            expandStruct(star, scope);
        }
        markStarred(columns);
        columns.forEach(column -> (column.hidden() ? hidden : items)
                .add(new Item(column.name(), star, column.symbol(), column.hidden(), column.origin())));
    }

    private void expandStruct(SqlIdentifier star, Scope scope) {
        if (star.names.size() == 1) {
            throw context.error(star, "SELECT * needs a FROM clause");
        }
        Expression struct =
                new ExpressionBinder(context, scope, new Deferred(context), "SELECT").bind(star.skipLast(1));
        if (!struct.type().is(Kind.STRUCT)) {
            throw context.error(star, "Only a table or a struct has a *, but this is " + struct.type());
        }
        context.environment().tables().markDerivedColumns();
        struct.type()
                .fields()
                .forEach(field -> items.add(new Item(field.name(), star, Operation.field(struct, field.name()))));
    }

    List<Item> items() {
        return items;
    }

    /** What a star passes on without showing, such as {@code filename}. */
    List<Item> hiddenItems() {
        return hidden;
    }

    @Nullable
    Item named(String name) {
        List<Item> found = Lists.filter(items, item -> item.name.equalsIgnoreCase(name));
        if (found.stream().anyMatch(item -> !item.value.equals(found.get(0).value))) {
            throw new AugerException("Column '" + name + "' is ambiguous: the select list has it more than once");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** The item that a key of GROUP BY or ORDER BY stands for, if it is a position or an item's bare name. */
    @Nullable
    Item referredToBy(SqlNode key) {
        if (key instanceof SqlNumericLiteral number && number.isInteger()) {
            BigDecimal position = number.getValueAs(BigDecimal.class);
            if (position.signum() <= 0 || position.compareTo(BigDecimal.valueOf(items.size())) > 0) {
                throw context.error(
                        key,
                        "Position " + position + " is not in the select list, which has " + items.size() + " columns");
            }
            return items.get(position.intValue() - 1);
        }
        return key instanceof SqlIdentifier name && name.isSimple()
                ? context.at(key, () -> named(name.getSimple()))
                : null;
    }
}
