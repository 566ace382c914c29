package io.auger.functions.nested;

import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.LIST;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.cast.Converter;
import io.auger.functions.text.Regex;
import io.auger.functions.text.RegularExpressions;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions of arrays. Indexes count from 0. Each takes a JSON array too. */
public final class Lists {
    private Lists() {}

    /** Sees the first argument as an array, even if it is JSON. */
    public static class AsList {
        private final @Nullable Value parsed;

        public AsList(Call call) {
            Type type = listType(call);
            parsed = call.argumentType(0).is(JSON) ? new Value(type, FlatColumn.of(type), 0) : null;
        }

        final Value of(Value array) {
            if (parsed == null) {
                return array;
            }
            parsed.column().clear();
            JsonFunctions.elements(JsonFunctions.bytes(array), (ListColumn) parsed.column());
            return parsed;
        }
    }

    /** Looks for the second argument in the first. */
    public static final class Search extends AsList {
        private final Equality equality;
        private final RegularExpressions.@Nullable Expression expression;
        private final BytesColumn text = new BytesColumn();

        public Search(Call call) {
            super(call);
            Type element = listType(call).element();
            boolean isPattern = call.name().equals("repeated_contains")
                    && call.argumentType(1).is(VARCHAR)
                    && (element.is(VARCHAR) || element.is(JSON));
            equality = new Equality(element, call.argumentType(1));
            expression = isPattern ? new RegularExpressions.Expression(call) : null;
        }
    }

    /** Converts each argument to the type of the result, or of its elements. */
    public static final class Gather {
        private final List<Converter> converters;
        private final FlatColumn scratch;

        public Gather(Call call) {
            Type target = call.name().equals("array_concat")
                    ? call.resultType()
                    : call.resultType().element();
            converters = IntStream.range(0, call.argumentCount())
                    .mapToObj(i -> Converter.of(call.argumentType(i), target))
                    .toList();
            scratch = FlatColumn.of(target);
        }
    }

    public static Type listType(Call call) {
        return asList(call, call.argumentType(0));
    }

    private static Type asList(Call call, Type type) {
        return switch (type.kind()) {
            case LIST, MAP -> Type.list(type.element());
            case JSON, NULL -> Type.list(type);
            default -> throw new AugerException(call.name().toUpperCase(Locale.ROOT) + " takes an array, not " + type);
        };
    }

    public static Type elementType(Call call) {
        return listType(call).element();
    }

    public static Type constructedType(Call call) {
        return Type.list(IntStream.range(0, call.argumentCount())
                .mapToObj(call::argumentType)
                .reduce(Type.NULL, Widening::merge));
    }

    public static Type joinedType(Call call) {
        return IntStream.range(0, call.argumentCount())
                .mapToObj(i -> asList(call, call.argumentType(i)))
                .reduce(Type.NULL, Widening::merge);
    }

    @Scalar(value = "$item", typeRule = "elementType")
    public static void item(@Sql(LIST) Value array, long index, FlatColumn out) {
        if (index < 0 || index >= length(array)) {
            out.appendNull();
        } else {
            out.append(elements(array), start(array) + (int) index, 1);
        }
    }

    @Scalar(
            value = {"array", "$array"},
            typeRule = "constructedType",
            acceptsNulls = true,
            doc = "An array of its arguments, as ARRAY[...] gives.")
    public static void array(@Prepared Gather gather, Value[] values, ListColumn out) {
        for (int i = 0; i < values.length; i++) {
            gather.converters.get(i).append(values[i].column(), values[i].row(), out.elements());
        }
        out.endValue();
    }

    @Scalar(value = "array_concat", typeRule = "joinedType", doc = "The elements of several arrays, in one.")
    public static void concat(@Prepared Gather gather, Value[] arrays, ListColumn out) {
        ListColumn scratch = (ListColumn) gather.scratch;
        scratch.clear();
        for (int i = 0; i < arrays.length; i++) {
            gather.converters.get(i).append(arrays[i].column(), arrays[i].row(), scratch);
        }
        out.elements().append(scratch.elements(), 0, scratch.elements().size());
        out.endValue();
    }

    @Scalar(value = "repeated_count", acceptsNulls = true, doc = "The number of elements, which is 0 for NULL.")
    public static int count(@Prepared AsList list, Value array) {
        return array.isNull() ? 0 : length(list.of(array));
    }

    @Scalar(
            value = {"cardinality", "array_length"},
            doc = "The number of elements.")
    public static int cardinality(@Prepared AsList list, Value array) {
        return count(list, array);
    }

    @Scalar(value = "is_empty", acceptsNulls = true, doc = "Whether an array is NULL or has no elements.")
    public static boolean isEmpty(@Prepared AsList list, Value array) {
        return count(list, array) == 0;
    }

    @Scalar(value = "array_contains", doc = "Whether an element equals the value.")
    public static boolean contains(@Prepared Search search, Value array, Value value) {
        return indexOf(search, search.of(array), value) >= 0;
    }

    @Scalar(value = "array_position", doc = "The index of the first element that equals the value, or NULL.")
    @Sql(INT)
    public static void position(@Prepared Search search, Value array, Value value, LongColumn out) {
        int index = indexOf(search, search.of(array), value);
        if (index < 0) {
            out.appendNull();
        } else {
            out.append(index);
        }
    }

    private static int indexOf(Search search, Value list, Value value) {
        return Math.max(-1, search.equality.find(elements(list), start(list), length(list), value) - start(list));
    }

    @Scalar(
            value = "repeated_contains",
            acceptsNulls = true,
            doc = "Whether an element equals a value or, for text, holds a match of a regular expression.")
    public static boolean repeatedContains(@Prepared Search search, Value array, Value value) {
        if (array.isNull() || value.isNull()) {
            return false;
        }
        Value list = search.of(array);
        if (search.expression == null) {
            return indexOf(search, list, value) >= 0;
        }
        Regex regex = search.expression.of(JsonFunctions.bytes(value));
        Bytes element = new Bytes();
        for (int row = start(list); row < start(list) + length(list); row++) {
            search.text.clear();
            ValueText.writeText(list.type().element(), elements(list), row, search.text);
            element.set(search.text.data(), 0, search.text.usedBytes());
            if (!elements(list).isNull(row) && regex.on(element).find()) {
                return true;
            }
        }
        return false;
    }

    @Scalar(
            value = "array_slice",
            typeRule = "listType",
            doc = "So many elements from an index, which counts from the end if it is negative.")
    public static void slice(@Prepared AsList view, Value array, long index, long count, ListColumn out) {
        Value list = view.of(array);
        int from = (int) Math.max(0, Math.min(index < 0 ? length(list) + index : index, length(list)));
        out.elements().append(elements(list), start(list) + from, (int)
                Math.max(0, Math.min(count, length(list) - from)));
        out.endValue();
    }

    @Scalar(value = "array_reverse", typeRule = "listType", doc = "The elements in reverse order.")
    public static void reverse(@Prepared AsList view, Value array, ListColumn out) {
        Value list = view.of(array);
        append(list, rows(list).map(row -> 2 * start(list) + length(list) - 1 - row), out);
    }

    @Scalar(value = "array_sort", typeRule = "listType", doc = "The elements in ascending order, with NULLs last.")
    public static void sort(@Sql(LIST) Value array, ListColumn out) {
        append(array, rows(array).boxed().sorted(order(array)).mapToInt(Integer::intValue), out);
    }

    @Scalar(value = "array_distinct", typeRule = "listType", doc = "The elements without their repeats.")
    public static void distinct(@Prepared AsList view, Value array, ListColumn out) {
        Value list = view.of(array);
        Set<Integer> seen = new TreeSet<>(order(list));
        append(list, rows(list).filter(seen::add), out);
    }

    @Scalar(
            value = {"array_min", "array_max"},
            typeRule = "elementType",
            doc = "The least or the greatest element that is not NULL.")
    public static void extreme(@Prepared Call call, @Sql(LIST) Value array, FlatColumn out) {
        rows(array)
                .filter(row -> !elements(array).isNull(row))
                .boxed()
                .min(
                        call.name().equals("array_min")
                                ? order(array)
                                : order(array).reversed())
                .ifPresentOrElse(row -> out.append(elements(array), row, 1), out::appendNull);
    }

    @Scalar(
            value = {"array_to_string", "array_join"},
            doc = "The elements that are not NULL, as text with a separator.")
    public static String join(@Prepared AsList view, Value array, String separator) {
        Value list = view.of(array);
        return rows(list)
                .filter(row -> !elements(list).isNull(row))
                .mapToObj(row -> ValueText.text(list.type().element(), elements(list), row))
                .collect(Collectors.joining(separator));
    }

    private static void append(Value list, IntStream rows, ListColumn out) {
        int[] chosen = rows.toArray();
        out.elements().append(elements(list), chosen, 0, chosen.length);
        out.endValue();
    }

    private static Comparator<Integer> order(Value list) {
        return (a, b) -> Ordering.compare(elements(list), a, elements(list), b);
    }

    private static IntStream rows(Value list) {
        return IntStream.range(start(list), start(list) + length(list));
    }

    static FlatColumn elements(Value list) {
        return ((ListColumn) list.column()).elements();
    }

    static int start(Value list) {
        return ((ListColumn) list.column()).starts()[list.row()];
    }

    static int length(Value list) {
        return ((ListColumn) list.column()).lengths()[list.row()];
    }
}
