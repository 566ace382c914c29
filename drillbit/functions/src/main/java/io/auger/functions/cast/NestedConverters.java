package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.LIST;
import static io.auger.sdk.type.Kind.MAP;
import static io.auger.sdk.type.Kind.STRUCT;

import io.auger.functions.nested.JsonFunctions;
import io.auger.functions.nested.JsonMembers;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import java.util.List;
import java.util.stream.IntStream;

/** The casts to lists, maps and structs. Fields are matched by name, and those that the source lacks are NULL. */
final class NestedConverters {
    private NestedConverters() {}

    static Converter of(Type from, Type to) {
        if (from.is(JSON)) {
            return fromJson(to);
        }
        if (from.is(STRUCT) && to.is(MAP)) {
            return chain(Converter.of(from, Type.JSON), fromJson(to));
        }
        if (from.kind() != to.kind()) {
            throw ScalarConverters.impossible(from, to);
        }
        return to.is(STRUCT) ? structs(from, to) : lists(Converter.of(from.element(), to.element()));
    }

    private static Converter chain(Converter toJson, Converter fromJson) {
        BytesColumn json = new BytesColumn();
        return (in, row, out) -> {
            json.clear();
            toJson.append(in, row, json);
            fromJson.append(json, 0, out);
        };
    }

    private static Converter lists(Converter element) {
        return (in, row, out) -> {
            ListColumn source = (ListColumn) in;
            ListColumn target = (ListColumn) out;
            for (int i = 0; i < source.lengths()[row]; i++) {
                element.append(source.elements(), source.starts()[row] + i, target.elements());
            }
            target.endValue();
        };
    }

    private static Converter structs(Type from, Type to) {
        int[] sources = to.fields().stream()
                .mapToInt(field -> Field.indexOf(from.fields(), field.name()))
                .toArray();
        List<Converter> fields = IntStream.range(0, sources.length)
                .mapToObj(i -> Converter.of(
                        sources[i] < 0
                                ? Type.NULL
                                : from.fields().get(sources[i]).type(),
                        to.fields().get(i).type()))
                .toList();
        return (in, row, out) -> {
            StructColumn target = (StructColumn) out;
            for (int i = 0; i < sources.length; i++) {
                fields.get(i).append(sources[i] < 0 ? in : ((StructColumn) in).field(sources[i]), row, target.field(i));
            }
            target.endValue();
        };
    }

    private static Converter fromJson(Type to) {
        Bytes json = new Bytes();
        Type parts = switch (to.kind()) {
            case LIST -> Type.list(Type.JSON);
            case MAP -> Type.map(Type.VARCHAR, Type.JSON);
            default ->
                Type.struct(to.fields().stream()
                        .map(field -> new Field(field.name(), Type.JSON))
                        .toList());
        };
        FlatColumn split = FlatColumn.of(parts);
        Converter rest = Converter.of(parts, to);
        List<Bytes> names =
                to.fields().stream().map(field -> Bytes.of(field.name())).toList();
        return (in, row, out) -> {
            BytesColumn source = (BytesColumn) in;
            json.set(source.data(), source.starts()[row], source.lengths()[row]);
            if (!(to.is(LIST) ? JsonMembers.isArray(json) : JsonMembers.isObject(json))) {
                throw TextCasts.invalid(json, to);
            }
            split.clear();
            if (split instanceof StructColumn struct) {
                for (int i = 0; i < names.size(); i++) {
                    JsonFunctions.member(json, names.get(i), (BytesColumn) struct.field(i));
                }
                struct.endValue();
            } else if (to.is(LIST)) {
                JsonFunctions.elements(json, (ListColumn) split);
            } else {
                JsonFunctions.entries(json, (ListColumn) split);
            }
            rest.append(split, 0, out);
        };
    }
}
