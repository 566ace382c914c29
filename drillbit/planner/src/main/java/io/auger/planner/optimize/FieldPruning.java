package io.auger.planner.optimize;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.UnnestNode;
import io.auger.planner.catalog.TableAccess;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the nested fields that a plan uses, so that it can be bound again to tables that seem to have no others. */
public final class FieldPruning {
    private final Map<Symbol, Usage> usages = new HashMap<>();

    private FieldPruning() {}

    /** Tells the plan's tables what is needed of their nested columns. Returns whether that differs from what they have. */
    public static boolean apply(PlanNode plan) {
        List<TableAccess> nested = new ArrayList<>();
        plan.walk(node -> {
            if (node instanceof TableAccess access
                    && access.outputs().stream()
                            .anyMatch(column -> column.type().kind().isNested())) {
                nested.add(access);
            }
        });
        if (nested.isEmpty()) {
            return false;
        }
        FieldPruning pruning = new FieldPruning();
        plan.outputs().forEach(output -> pruning.usageOf(output).isWhole = true);
        // Consumers come before producers, so each symbol's usage is complete by the time that it is passed down.
        plan.walk(pruning::visit);
        boolean changed = false;
        for (TableAccess access : nested) {
            for (Symbol column : access.outputs()) {
                Usage usage = pruning.usageOf(column);
                Type needed = access.columnOf(column).is(TableColumn.Trait.KEYED)
                        ? usage.restrictKeys(column.type())
                        : usage.restrict(column.type());
                if (!needed.equals(column.type())) {
                    access.reference().restrict(access.columnOf(column).name(), needed);
                    changed = true;
                }
            }
        }
        return changed;
    }

    private void visit(PlanNode node) {
        if (node instanceof ProjectNode project) {
            project.assignments().forEach((output, value) -> {
                if (!output.equals(value)) {
                    reach(value).absorb(usageOf(output));
                }
            });
        } else if (node instanceof UnnestNode unnest) {
            usageOf(unnest.list()).element().absorb(usageOf(unnest.element()));
        } else {
            node.expressions().forEach(expression -> reach(expression).isWhole = true);
        }
    }

    /** The part of a column that an expression's value is. If it is none, its operands are marked as used. */
    private Usage reach(Expression value) {
        if (value instanceof Symbol column) {
            return usageOf(column);
        }
        if (value.is(Operator.FIELD)) {
            return reach(value.operand(0)).field(((Operation) value).fieldName());
        }
        if (value instanceof Invocation call
                && call.function().name().equals("$item")
                && call.operand(0).type().is(Kind.LIST)) {
            reach(call.operand(1)).isWhole = true;
            return reach(call.operand(0)).element();
        }
        if (value instanceof Invocation call
                && call.function().name().equals("$item")
                && call.operand(0).type().is(Kind.MAP)
                && call.operand(1) instanceof Literal key
                && key.value() instanceof String name) {
            return reach(call.operand(0)).field(name);
        }
        value.operands().forEach(operand -> reach(operand).isWhole |= !value.is(Operator.IS_NULL));
        return new Usage();
    }

    private Usage usageOf(Symbol column) {
        return usages.computeIfAbsent(column, key -> new Usage());
    }

    private static final class Usage {
        boolean isWhole;
        final Map<String, Usage> fields = new LinkedHashMap<>();

        @Nullable
        Usage element;

        Usage field(String name) {
            return fields.computeIfAbsent(name, key -> new Usage());
        }

        Usage element() {
            if (element == null) {
                element = new Usage();
            }
            return element;
        }

        void absorb(Usage other) {
            isWhole |= other.isWhole;
            other.fields.forEach((name, usage) -> field(name).absorb(usage));
            if (other.element != null) {
                element().absorb(other.element);
            }
        }

        /** A struct's fields cannot differ by case alone, as a map's keys can. */
        Type restrictKeys(Type map) {
            boolean areDistinct =
                    fields.keySet().stream().map(Field::fold).distinct().count() == fields.size();
            return isWhole || fields.isEmpty() || !areDistinct
                    ? map
                    : Type.struct(Lists.map(fields.keySet(), key -> new Field(key, map.mapValue())));
        }

        Type restrict(Type type) {
            if (isWhole || !(type.is(Kind.STRUCT) || type.is(Kind.LIST))) {
                return type;
            }
            if (type.is(Kind.LIST)) {
                return Type.list(element().restrict(type.element()));
            }
            // Whether a struct is NULL can be told only from some field of it.
            boolean needsAnyField = type.fields().stream().noneMatch(field -> fields.containsKey(field.name()));
            List<Field> kept = new ArrayList<>();
            for (Field field : type.fields()) {
                if (fields.containsKey(field.name()) || (needsAnyField && kept.isEmpty())) {
                    kept.add(new Field(field.name(), field(field.name()).restrict(field.type())));
                }
            }
            // A field that the guess lacks is asked for all the same, so that the scan notices if it turns up.
            fields.keySet().stream()
                    .filter(name -> Field.indexOf(kept, name) < 0)
                    .forEachOrdered(name -> kept.add(new Field(name, Type.NULL)));
            return Type.struct(kept);
        }
    }
}
