package io.auger.sdk.testkit;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.RowFilter.Operand;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Says which rows pass a filter, by the engine's own order of values, and makes up filters to try. */
final class ReferenceFilters {
    private final List<Field> columns;
    private final List<List<@Nullable Object>> rows;
    private final Map<RowFilter.Call, UnaryOperator<Object>> functions;

    ReferenceFilters(
            List<Field> columns,
            List<List<@Nullable Object>> rows,
            Map<RowFilter.Call, UnaryOperator<Object>> functions) {
        this.columns = columns;
        this.rows = rows;
        this.functions = functions;
    }

    /** Every column and field that is not nested. */
    List<Operand> operands() {
        List<Operand> operands = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            collect(new Operand(i, List.of()), operands);
        }
        return operands;
    }

    private void collect(Operand operand, List<Operand> operands) {
        Type type = typeOf(operand);
        if (type.is(Kind.STRUCT)) {
            for (Field field : type.fields()) {
                List<String> path = new ArrayList<>(operand.path());
                path.add(field.name());
                collect(new Operand(operand.column(), path), operands);
            }
        } else if (!type.kind().isNested() && !type.is(Kind.JSON)) {
            operands.add(operand);
        }
    }

    /** Each kind of filter, at the least, the middle and the greatest value. */
    List<RowFilter> filtersOn(Operand operand) {
        List<Object> values = new ArrayList<>();
        for (List<?> row : rows) {
            Optional.ofNullable(valueOf(operand, row)).ifPresent(values::add);
        }
        values.sort((a, b) -> compare(operand, a, b));
        RowFilter isNull = new RowFilter.IsNull(operand, false);
        List<RowFilter> filters = new ArrayList<>(List.of(isNull, new RowFilter.IsNull(operand, true)));
        filters.add(new RowFilter.In(operand, List.of()));
        if (values.isEmpty()) {
            return filters;
        }
        Object least = values.get(0);
        Object middle = values.get(values.size() / 2);
        Object greatest = values.get(values.size() - 1);
        for (Object value : new LinkedHashSet<>(List.of(least, middle, greatest))) {
            for (RowFilter.Relation relation : RowFilter.Relation.values()) {
                filters.add(new RowFilter.Compare(operand, relation, value));
            }
        }
        RowFilter upper = new RowFilter.Compare(operand, RowFilter.Relation.GREATER_OR_EQUAL, middle);
        RowFilter lower = new RowFilter.Compare(operand, RowFilter.Relation.LESS, greatest);
        filters.add(new RowFilter.In(operand, List.of(greatest, least, greatest)));
        filters.add(new RowFilter.AllOf(List.of(upper, lower)));
        filters.add(new RowFilter.AnyOf(List.of(upper, lower)));
        filters.add(new RowFilter.AnyOf(List.of(upper, isNull)));
        return filters;
    }

    List<List<@Nullable Object>> passing(RowFilter filter, List<List<@Nullable Object>> candidates) {
        return candidates.stream().filter(row -> passes(filter, row)).toList();
    }

    private boolean passes(RowFilter filter, List<?> row) {
        if (filter instanceof RowFilter.AllOf all) {
            return all.filters().stream().allMatch(each -> passes(each, row));
        }
        if (filter instanceof RowFilter.AnyOf any) {
            return any.filters().stream().anyMatch(each -> passes(each, row));
        }
        if (filter instanceof RowFilter.IsNull test) {
            return (valueOf(test.operand(), row) == null) != test.negated();
        }
        if (filter instanceof RowFilter.In in) {
            return in.values().stream()
                    .anyMatch(
                            value -> passes(new RowFilter.Compare(in.operand(), RowFilter.Relation.EQUAL, value), row));
        }
        RowFilter.Compare test = (RowFilter.Compare) filter;
        Object value = valueOf(test.operand(), row);
        return value != null && test.relation().holds(compare(test.operand(), value, test.value()));
    }

    private int compare(Operand operand, Object a, Object b) {
        Type type = typeOf(operand);
        return Ordering.compare(Values.column(type, a), 0, Values.column(type, b), 0);
    }

    private Type typeOf(Operand operand) {
        Type type = columns.get(operand.column()).type();
        for (String name : operand.path()) {
            type = type.fields().get(Field.indexOf(type.fields(), name)).type();
        }
        return operand.calls().isEmpty()
                ? type
                : operand.calls().get(operand.calls().size() - 1).type();
    }

    private @Nullable Object valueOf(Operand operand, List<?> row) {
        Type type = columns.get(operand.column()).type();
        Object value = row.get(operand.column());
        for (String name : operand.path()) {
            int position = Field.indexOf(type.fields(), name);
            type = type.fields().get(position).type();
            value = value == null ? null : ((List<?>) value).get(position);
        }
        for (RowFilter.Call call : operand.calls()) {
            value = value == null ? null : requireNonNull(functions.get(call)).apply(value);
        }
        return value;
    }
}
