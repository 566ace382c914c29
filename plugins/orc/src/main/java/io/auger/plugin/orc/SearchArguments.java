package io.auger.plugin.orc;

import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.SchemaEvolution;
import org.jspecify.annotations.Nullable;

/**
 * Filters as the library's search arguments, wherever it orders values as SQL does. That leaves out floats (NaN and
 * -0.0), timestamps (kept to the millisecond), padded text, and dates of the Julian calendar.
 */
final class SearchArguments {
    private static final long FIRST_PLAIN_DAY = LocalDate.of(1900, 1, 2).toEpochDay();
    private static final long LAST_PLAIN_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
    private static final Configuration NO_SETTINGS = new Configuration(false);

    private record Target(String name, PredicateLeaf.Type type) {}

    private final TypeDescription schema;
    private final List<Field> columns;
    private final SearchArgument.Builder builder = SearchArgumentFactory.newBuilder(NO_SETTINGS);

    private SearchArguments(TypeDescription schema, List<Field> columns) {
        this.schema = schema;
        this.columns = columns;
    }

    static @Nullable SearchArgument of(TypeDescription schema, ScanRequest request) {
        // The library resolves names in a transactional file against its inner row.
        if (request.filters().isEmpty()
                || schema.getCategory() != TypeDescription.Category.STRUCT
                || SchemaEvolution.checkAcidSchema(schema)) {
            return null;
        }
        SearchArguments arguments = new SearchArguments(schema, request.columns());
        arguments.add(new RowFilter.AllOf(request.filters()));
        return arguments.builder.build();
    }

    private void add(RowFilter filter) {
        if (filter instanceof RowFilter.AllOf all && !all.filters().isEmpty()) {
            builder.startAnd();
            all.filters().forEach(this::add);
            builder.end();
        } else if (filter instanceof RowFilter.AnyOf any && !any.filters().isEmpty()) {
            builder.startOr();
            any.filters().forEach(this::add);
            builder.end();
        } else if (!addLeaf(filter)) {
            builder.literal(SearchArgument.TruthValue.YES_NO_NULL);
        }
    }

    private boolean addLeaf(RowFilter filter) {
        if (filter instanceof RowFilter.IsNull test) {
            return addTest(test.operand(), List.of(), test.negated(), (on, values) -> builder.isNull(on.name, on.type));
        }
        if (filter instanceof RowFilter.In in && !in.values().isEmpty()) {
            return addTest(in.operand(), in.values(), false, (on, values) -> builder.in(on.name, on.type, values));
        }
        if (!(filter instanceof RowFilter.Compare compare)) {
            return false;
        }
        RowFilter.Relation relation = compare.relation();
        return addTest(compare.operand(), List.of(compare.value()), relation.holds(1), (on, values) -> {
            switch (relation) {
                case EQUAL, NOT_EQUAL -> builder.equals(on.name, on.type, values[0]);
                case LESS, GREATER_OR_EQUAL -> builder.lessThan(on.name, on.type, values[0]);
                case LESS_OR_EQUAL, GREATER -> builder.lessThanEquals(on.name, on.type, values[0]);
            }
        });
    }

    private boolean addTest(
            RowFilter.Operand operand, List<Object> constants, boolean isNegated, BiConsumer<Target, Object[]> test) {
        Target target = target(operand);
        // A field's statistics do not count the rows in which its struct is NULL.
        if (target == null || (constants.isEmpty() && !operand.path().isEmpty())) {
            return false;
        }
        Object[] values = constants.stream()
                .map(constant -> literal(target.type, constant))
                .filter(Objects::nonNull)
                .toArray();
        if (values.length < constants.size()) {
            return false;
        }
        if (isNegated) {
            builder.startNot();
        }
        test.accept(target, values);
        if (isNegated) {
            builder.end();
        }
        return true;
    }

    private @Nullable Target target(RowFilter.Operand operand) {
        List<String> path = new ArrayList<>(operand.path());
        path.add(0, columns.get(operand.column()).name());
        TypeDescription type = schema;
        for (String name : path) {
            int at = type.getCategory() == TypeDescription.Category.STRUCT
                    ? type.getFieldNames().indexOf(name)
                    : -1;
            if (at < 0 || !name.matches("[A-Za-z_]\\w*")) {
                return null;
            }
            type = type.getChildren().get(at);
        }
        PredicateLeaf.Type leaf = switch (type.getCategory()) {
            case BYTE, SHORT, INT, LONG -> PredicateLeaf.Type.LONG;
            case STRING, VARCHAR -> PredicateLeaf.Type.STRING;
            case DECIMAL -> PredicateLeaf.Type.DECIMAL;
            case DATE -> PredicateLeaf.Type.DATE;
            default -> null;
        };
        return leaf == null ? null : new Target(String.join(".", path), leaf);
    }

    private static @Nullable Object literal(PredicateLeaf.Type type, Object constant) {
        if (constant instanceof BigDecimal decimal) {
            return new HiveDecimalWritable(HiveDecimal.create(decimal));
        }
        if (constant instanceof String text) {
            // From the surrogates on, Java's order of text is not that of UTF-8.
            return text.chars().allMatch(unit -> unit < Character.MIN_SURROGATE) ? text : null;
        }
        if (type == PredicateLeaf.Type.DATE && constant instanceof Long day) {
            return day < FIRST_PLAIN_DAY || day > LAST_PLAIN_DAY
                    ? null
                    : java.sql.Date.valueOf(LocalDate.ofEpochDay(day));
        }
        return constant;
    }
}
