package io.auger.plugin.hbase.keys;

import io.auger.sdk.column.Values;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/**
 * Translates filters on the row key, on a prefix of it, or on either decoded as text or as a number.
 *
 * @param keyColumn the row key's position in the request, or -1
 */
public record KeyFilters(int keyColumn) {

    public static boolean understands(RowFilter.Call call) {
        return List.of("byte_substr", "bytesubstring", "convert_from", "cast").contains(call.function());
    }

    public KeyRanges passingAll(List<RowFilter> filters) {
        return filters.stream().map(this::passing).reduce(KeyRanges.ALL, KeyRanges::intersect);
    }

    private KeyRanges passing(RowFilter filter) {
        if (filter instanceof RowFilter.AllOf all) {
            return passingAll(all.filters());
        }
        if (filter instanceof RowFilter.AnyOf any) {
            return KeyRanges.union(any.filters().stream().map(this::passing));
        }
        if (filter instanceof RowFilter.In in) {
            return KeyRanges.union(in.values().stream()
                    .map(value -> passing(new RowFilter.Compare(in.operand(), RowFilter.Relation.EQUAL, value))));
        }
        return filter instanceof RowFilter.Compare compare && compare.operand().column() == keyColumn
                ? comparing(compare.operand().calls(), compare.relation(), compare.value())
                : KeyRanges.ALL;
    }

    /** @param calls those that are still to be applied to some bytes */
    private static KeyRanges comparing(List<RowFilter.Call> calls, RowFilter.Relation relation, Object value) {
        if (calls.stream().allMatch(call -> keepsTheComparison(call, value))) {
            return comparingBytes(
                    relation,
                    value instanceof String text
                            ? text.getBytes(StandardCharsets.UTF_8)
                            : Values.bytes((ByteBuffer) value));
        }
        RowFilter.Call first = calls.get(0);
        List<RowFilter.Call> rest = calls.subList(1, calls.size());
        if (first.function().startsWith("byte") && first.arguments().get(0).equals(1L)) {
            return comparing(rest, relation, value)
                    .asPrefixes(Math.max(0, (Long) first.arguments().get(1)));
        }
        NumberKeys numbers = first.function().equals("convert_from")
                ? NumberKeys.of((String) first.arguments().get(0))
                : null;
        boolean onlyWidens =
                rest.stream().allMatch(call -> call.function().equals("cast") && widens(first.type(), call.type()));
        return numbers != null && onlyWidens ? numbers.comparing(relation, (Number) value) : KeyRanges.ALL;
    }

    /** Text is compared by its bytes. Cutting it changes no comparison with a constant that is shorter. */
    private static boolean keepsTheComparison(RowFilter.Call call, Object value) {
        Type type = call.type();
        boolean isWhole = type.precision() == 0 || (value instanceof String text && text.length() < type.precision());
        return call.function().equals("cast")
                ? (type.is(Kind.VARCHAR) || type.is(Kind.VARBINARY)) && isWhole
                : call.arguments().equals(List.of("UTF8"));
    }

    private static boolean widens(Type from, Type to) {
        return (from.is(Kind.INT) && to.is(Kind.BIGINT)) || from.equals(to);
    }

    private static KeyRanges comparingBytes(RowFilter.Relation relation, byte[] value) {
        return KeyRanges.union(Stream.of(
                relation.holds(-1) ? KeyRanges.between(KeyRanges.LEAST, value) : KeyRanges.NONE,
                relation.holds(0) ? KeyRanges.between(value, KeyRanges.after(value)) : KeyRanges.NONE,
                relation.holds(1) ? KeyRanges.between(KeyRanges.after(value), null) : KeyRanges.NONE));
    }
}
