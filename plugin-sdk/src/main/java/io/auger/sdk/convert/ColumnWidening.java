package io.auger.sdk.convert;

import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Widens a column from its own type to one that {@link io.auger.sdk.type.Widening} merged from it. Structs go by field name, with absent
 * fields NULL. A value that the wider type would round is an error.
 */
public final class ColumnWidening {
    private ColumnWidening() {}

    public static ColumnConverter of(Type from, Type to) {
        return of(from, to, ScalarWidening::of);
    }

    /**
     * Walks two types for as long as both are structs, lists or maps.
     *
     * @param leaves the converter for any other pair of different types, of which the first is not NULL
     */
    public static ColumnConverter of(Type from, Type to, BiFunction<Type, Type, ColumnConverter> leaves) {
        if (from.equals(to)) {
            return ColumnConverter.IDENTITY;
        }
        if (from.is(Kind.NULL)) {
            return nulls(to);
        }
        if (from.kind() != to.kind() || !from.kind().isNested()) {
            return leaves.apply(from, to);
        }
        return from.is(Kind.STRUCT) ? structs(from, to, leaves) : lists(from, to, leaves);
    }

    /** The part of a type that is needed to give another: its structs keep only the fields that the other has. */
    public static Type neededOf(Type from, Type to) {
        if (from.kind() != to.kind() || !from.kind().isNested()) {
            return from;
        }
        List<Field> needed = new ArrayList<>();
        int[] sources = match(from.fields(), to.fields());
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] >= 0) {
                Field source = from.fields().get(sources[i]);
                needed.add(new Field(
                        source.name(),
                        neededOf(source.type(), to.fields().get(i).type())));
            }
        }
        return new Type(from.kind(), 0, 0, needed);
    }

    /** For each wanted field, its position among the given ones, or -1. Of names that differ in case, each gets its own. */
    public static int[] match(List<Field> given, List<Field> wanted) {
        int[] sources = new int[wanted.size()];
        for (int i = 0; i < sources.length; i++) {
            String name = wanted.get(i).name();
            int source = Field.indexOf(given, name);
            boolean isAnothers = source >= 0
                    && !given.get(source).name().equals(name)
                    && !wanted.get(Field.indexOf(wanted, given.get(source).name()))
                            .name()
                            .equals(name);
            sources[i] = isAnothers ? -1 : source;
        }
        return sources;
    }

    private static ColumnConverter nulls(Type type) {
        FlatColumn value = Values.column(type, null);
        long stamp = DictionaryColumn.newStamp();
        DictionaryColumn out = new DictionaryColumn();
        return source -> {
            out.repeat(value, stamp, source.size());
            return out;
        };
    }

    private static ColumnConverter structs(Type from, Type to, BiFunction<Type, Type, ColumnConverter> leaves) {
        int[] sources = match(from.fields(), to.fields());
        ColumnConverter[] fields = new ColumnConverter[sources.length];
        boolean isSame = sources.length == from.fields().size();
        for (int i = 0; i < fields.length; i++) {
            Type wanted = to.fields().get(i).type();
            fields[i] = sources[i] < 0
                    ? nulls(wanted)
                    : of(from.fields().get(sources[i]).type(), wanted, leaves);
            isSame &= sources[i] == i && fields[i] == ColumnConverter.IDENTITY;
        }
        if (isSame) {
            return ColumnConverter.IDENTITY;
        }
        StructColumn out = (StructColumn) FlatColumn.of(to);
        return source -> {
            StructColumn in = (StructColumn) source.flat();
            resizeLike(in, out);
            for (int i = 0; i < fields.length; i++) {
                out.field(i).append(fields[i].convert(sources[i] < 0 ? in : in.field(sources[i])), 0, in.size());
            }
            return out;
        };
    }

    private static ColumnConverter lists(Type from, Type to, BiFunction<Type, Type, ColumnConverter> leaves) {
        ColumnConverter elements = of(from.element(), to.element(), leaves);
        if (elements == ColumnConverter.IDENTITY) {
            return elements;
        }
        ListColumn compact = (ListColumn) FlatColumn.of(from);
        ListColumn out = (ListColumn) FlatColumn.of(to);
        return source -> {
            // The source may share elements with rows that it does not have, and those must not cause an error.
            compact.clear();
            compact.append(source, 0, source.size());
            resizeLike(compact, out);
            System.arraycopy(compact.starts(), 0, out.starts(), 0, compact.size());
            System.arraycopy(compact.lengths(), 0, out.lengths(), 0, compact.size());
            out.elements()
                    .append(
                            elements.convert(compact.elements()),
                            0,
                            compact.elements().size());
            return out;
        };
    }

    private static void resizeLike(FlatColumn in, FlatColumn out) {
        out.resize(in.size());
        boolean[] nulls = in.nulls();
        if (nulls != null) {
            System.arraycopy(nulls, 0, out.writableNulls(), 0, in.size());
        }
    }
}
