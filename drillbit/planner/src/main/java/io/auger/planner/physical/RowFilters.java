package io.auger.planner.physical;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Translates conditions on a scan's columns for its table. */
record RowFilters(List<Symbol> columns, Predicate<RowFilter.Call> isUnderstood) {
    private static final String LIKE = "$like";

    /** Whether {@link #of} gives the very same condition, and not a looser one. */
    static boolean isExact(Expression condition) {
        return !isLike(condition) && condition.operands().stream().allMatch(RowFilters::isExact);
    }

    /** A filter that passes every row that the condition does, or null if the SDK cannot say one. */
    @Nullable
    RowFilter of(Expression condition) {
        if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            List<RowFilter> terms = new ArrayList<>();
            for (Expression operand : condition.operands()) {
                RowFilter term = of(operand);
                if (term == null) {
                    return null;
                }
                terms.add(term);
            }
            return condition.is(Operator.AND) ? new RowFilter.AllOf(terms) : new RowFilter.AnyOf(terms);
        }
        if (isLike(condition)) {
            return prefixOf(condition);
        }
        boolean isNegated = condition.is(Operator.NOT);
        Expression test = isNegated ? condition.operand(0) : condition;
        RowFilter.Operand truth = operandOf(test);
        if (truth != null) {
            return new RowFilter.Compare(truth, RowFilter.Relation.EQUAL, !isNegated);
        }
        RowFilter.Operand operand =
                test instanceof Operation && !test.operands().isEmpty() ? operandOf(test.operand(0)) : null;
        if (operand == null || test.is(Operator.IS_NULL)) {
            return operand == null ? null : new RowFilter.IsNull(operand, isNegated);
        }
        List<Object> constants = constantsOf(test);
        Operator operator = ((Operation) test).operator();
        if (constants == null || isNegated || (operator != Operator.IN && operator.negated() == null)) {
            return null;
        }
        return operator == Operator.IN
                ? new RowFilter.In(operand, constants)
                : new RowFilter.Compare(operand, RowFilter.Relation.valueOf(operator.name()), constants.get(0));
    }

    private static boolean isLike(Expression condition) {
        return condition instanceof Invocation call && call.function().name().equals(LIKE);
    }

    /** The range of texts that start as the pattern does. */
    private @Nullable RowFilter prefixOf(Expression like) {
        RowFilter.Operand text = operandOf(like.operand(0));
        List<Object> constants = constantsOf(like);
        if (text == null || constants == null) {
            return null;
        }
        String special = "%_\\" + (constants.size() > 1 ? constants.get(1) : "");
        int[] prefix = ((String) constants.get(0))
                .codePoints()
                .takeWhile(point -> special.indexOf(point) < 0 && point + 1 < Character.MIN_SURROGATE)
                .toArray();
        if (prefix.length == 0) {
            return null;
        }
        String least = new String(prefix, 0, prefix.length);
        prefix[prefix.length - 1]++;
        return new RowFilter.AllOf(List.of(
                new RowFilter.Compare(text, RowFilter.Relation.GREATER_OR_EQUAL, least),
                new RowFilter.Compare(text, RowFilter.Relation.LESS, new String(prefix, 0, prefix.length))));
    }

    /** The operands after the first, or null unless all are simple constants. */
    private static @Nullable List<Object> constantsOf(Expression call) {
        List<Object> constants = new ArrayList<>();
        for (Expression constant : call.operands().subList(1, call.operands().size())) {
            if (!(constant instanceof Literal literal)
                    || literal.value() == null
                    || literal.type().kind().isNested()) {
                return null;
            }
            constants.add(literal.value());
        }
        return constants;
    }

    RowFilter.@Nullable Operand operandOf(Expression value) {
        if (value instanceof Symbol column) {
            return new RowFilter.Operand(columns.indexOf(column), List.of());
        }
        RowFilter.Operand inner = value.operands().isEmpty() || isLike(value) ? null : operandOf(value.operand(0));
        if (inner == null || value.type().is(Kind.NULL)) {
            return null;
        }
        if (value.is(Operator.FIELD) && inner.calls().isEmpty()) {
            return new RowFilter.Operand(
                    inner.column(), Lists.concat(inner.path(), List.of(((Operation) value).fieldName())));
        }
        RowFilter.Call call = callOf(value);
        return call == null || !isUnderstood.test(call)
                ? null
                : new RowFilter.Operand(inner.column(), inner.path(), Lists.concat(inner.calls(), List.of(call)));
    }

    private static RowFilter.@Nullable Call callOf(Expression value) {
        List<Object> constants = constantsOf(value);
        if (value.is(Operator.RETYPE)) {
            return new RowFilter.Call("cast", List.of(), value.type());
        }
        if (constants == null
                || !(value instanceof Invocation call)
                || !call.function().isBuiltIn()) {
            return null;
        }
        // A variant such as convert_from$int_be is shown as the query spells it.
        String[] name = call.function().name().replaceFirst("^\\$", "").split("\\$");
        if (name.length > 1) {
            constants.add(name[1].toUpperCase(Locale.ROOT));
        }
        return new RowFilter.Call(name[0], constants, call.type());
    }
}
