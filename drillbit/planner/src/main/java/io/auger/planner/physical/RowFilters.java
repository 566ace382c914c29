package io.auger.planner.physical;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates conditions for plugins. */
final class RowFilters {
    private RowFilters() {}

    /** The very same condition, or null if the SDK cannot say it. */
    static @Nullable RowFilter of(Expression condition, List<Symbol> columns) {
        if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            List<RowFilter> terms = new ArrayList<>();
            for (Expression operand : condition.operands()) {
                RowFilter term = of(operand, columns);
                if (term == null) {
                    return null;
                }
                terms.add(term);
            }
            return condition.is(Operator.AND) ? new RowFilter.AllOf(terms) : new RowFilter.AnyOf(terms);
        }
        boolean isNegated = condition.is(Operator.NOT);
        Expression test = isNegated ? condition.operand(0) : condition;
        RowFilter.Operand truth = operandOf(test, columns);
        if (truth != null) {
            return new RowFilter.Compare(truth, RowFilter.Relation.EQUAL, !isNegated);
        }
        RowFilter.Operand operand =
                test instanceof Operation && !test.operands().isEmpty() ? operandOf(test.operand(0), columns) : null;
        if (operand == null || test.is(Operator.IS_NULL)) {
            return operand == null ? null : new RowFilter.IsNull(operand, isNegated);
        }
        List<Object> constants = new ArrayList<>();
        for (Expression constant : test.operands().subList(1, test.operands().size())) {
            // Binary constants are left out because a ByteBuffer cannot travel with the plan.
            if (!(constant instanceof Literal literal)
                    || literal.value() == null
                    || literal.type().kind().isNested()
                    || literal.type().is(Kind.VARBINARY)) {
                return null;
            }
            constants.add(literal.value());
        }
        Operator operator = ((Operation) test).operator();
        if (isNegated || (operator != Operator.IN && operator.negated() == null)) {
            return null;
        }
        return operator == Operator.IN
                ? new RowFilter.In(operand, constants)
                : new RowFilter.Compare(operand, RowFilter.Relation.valueOf(operator.name()), constants.get(0));
    }

    private static RowFilter.@Nullable Operand operandOf(Expression value, List<Symbol> columns) {
        if (value instanceof Symbol column) {
            return new RowFilter.Operand(columns.indexOf(column), List.of());
        }
        RowFilter.Operand parent =
                value.is(Operator.FIELD) && !value.type().is(Kind.NULL) ? operandOf(value.operand(0), columns) : null;
        return parent == null
                ? null
                : new RowFilter.Operand(
                        parent.column(), Lists.concat(parent.path(), List.of(((Operation) value).fieldName())));
    }
}
