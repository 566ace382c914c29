package io.auger.functions.nested;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.MAP;
import static io.auger.sdk.type.Kind.STRUCT;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.functions.cast.Converter;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.util.List;
import java.util.Locale;

/** Functions of maps. Structs and JSON objects are taken as maps from their names to their values that are not NULL. */
public final class Maps {
    private Maps() {}

    /** Finds a key. */
    public static final class Lookup {
        private final Equality keys;

        public Lookup(Call call) {
            keys = new Equality(call.argumentType(0).mapKey(), call.argumentType(1));
        }
    }

    /** Lists the first argument's entries. */
    public static final class Entries {
        private final List<Converter> fields;
        private final List<byte[]> names;
        private final ListColumn scratch;

        public Entries(Call call) {
            Type source = call.argumentType(0);
            Type entries = entriesType(call);
            List<Field> members = source.is(STRUCT) ? source.fields() : List.of();
            fields = members.stream()
                    .map(field -> Converter.of(field.type(), entries.mapValue()))
                    .toList();
            names = members.stream().map(field -> field.name().getBytes(UTF_8)).toList();
            scratch = (ListColumn) FlatColumn.of(entries);
        }
    }

    public static Type valueType(Call call) {
        return call.argumentType(0).mapValue();
    }

    public static Type entriesType(Call call) {
        Type type = call.argumentType(0);
        Type map = switch (type.kind()) {
            case MAP -> type;
            case STRUCT, NULL ->
                Type.map(Type.VARCHAR, type.fields().stream().map(Field::type).reduce(Type.NULL, Widening::merge));
            case JSON -> Type.map(Type.VARCHAR, Type.JSON);
            default ->
                throw new AugerException(
                        call.name().toUpperCase(Locale.ROOT) + " takes an object or a map, not " + type);
        };
        return Type.list(map.element());
    }

    public static Type sideType(Call call) {
        return Type.list(
                entriesType(call).element().fields().get(side(call.name())).type());
    }

    private static int side(String function) {
        return function.equals("map_keys") ? 0 : 1;
    }

    @Scalar(value = "$item", typeRule = "valueType")
    public static void item(@Prepared Lookup lookup, @Sql(MAP) Value map, Value key, FlatColumn out) {
        StructColumn entries = (StructColumn) Lists.elements(map);
        int row = lookup.keys.find(entries.field(0), Lists.start(map), Lists.length(map), key);
        if (row < 0) {
            out.appendNull();
        } else {
            out.append(entries.field(1), row, 1);
        }
    }

    @Scalar(
            value = {"kvgen", "mappify"},
            typeRule = "entriesType",
            acceptsNulls = true,
            doc = "An object's members as an array of structs of a key and a value.")
    public static void entries(@Prepared Entries entries, Value object, ListColumn out) {
        if (object.isNull()) {
            out.endValue();
        } else if (object.type().is(JSON)) {
            JsonFunctions.entries(JsonFunctions.bytes(object), out);
        } else if (object.column() instanceof StructColumn struct) {
            StructColumn pairs = (StructColumn) out.elements();
            for (int i = 0; i < struct.fieldCount(); i++) {
                if (!struct.field(i).isNull(object.row())) {
                    ((BytesColumn) pairs.field(0)).append(entries.names.get(i));
                    entries.fields.get(i).append(struct.field(i), object.row(), pairs.field(1));
                    pairs.endValue();
                }
            }
            out.endValue();
        } else {
            object.appendTo(out);
        }
    }

    @Scalar(
            value = {"map_keys", "map_values"},
            typeRule = "sideType",
            doc = "An object's keys, or its values, as an array.")
    public static void side(@Prepared Side side, Value object, ListColumn out) {
        ListColumn scratch = side.entries.scratch;
        scratch.clear();
        entries(side.entries, object, scratch);
        out.elements().append(((StructColumn) scratch.elements()).field(side.index), 0, scratch.lengths()[0]);
        out.endValue();
    }

    /** Lists keys or values. */
    public static final class Side {
        private final Entries entries;
        private final int index;

        public Side(Call call) {
            entries = new Entries(call);
            index = side(call.name());
        }
    }
}
