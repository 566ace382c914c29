package io.auger.functions.nested;

import static io.auger.sdk.type.Kind.JSON;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;

/** Paths into JSON values. A step that does not apply to a value gives NULL. */
public final class JsonFunctions {
    private JsonFunctions() {}

    public static Type elementsType(Call call) {
        return Type.list(Type.JSON);
    }

    /** Names match as a struct's fields do: in any letter case, preferring the same spelling. */
    @Scalar("$item")
    @Sql(JSON)
    public static void member(@Sql(JSON) Bytes json, Bytes name, BytesColumn out) {
        if (!JsonMembers.isObject(json)
                || !(appendMember(json, name, false, out) || appendMember(json, name, true, out))) {
            out.appendNull();
        }
    }

    private static boolean appendMember(Bytes json, Bytes name, boolean ignoringCase, BytesColumn out) {
        JsonMembers members = new JsonMembers(json);
        while (members.next()) {
            if (members.isNamed(name, ignoringCase)) {
                members.appendValue(out);
                return true;
            }
        }
        return false;
    }

    @Scalar("$item")
    @Sql(JSON)
    public static void element(@Sql(JSON) Bytes json, long index, BytesColumn out) {
        JsonMembers elements = new JsonMembers(json);
        for (long i = 0; JsonMembers.isArray(json) && elements.next(); i++) {
            if (i == index) {
                elements.appendValue(out);
                return;
            }
        }
        out.appendNull();
    }

    /** A value that is no array stands for itself, so that flattening drops nothing. */
    @Scalar(value = "$elements", typeRule = "elementsType")
    public static void elements(@Sql(JSON) Bytes json, ListColumn out) {
        BytesColumn values = (BytesColumn) out.elements();
        if (JsonMembers.isArray(json)) {
            JsonMembers elements = new JsonMembers(json);
            while (elements.next()) {
                elements.appendValue(values);
            }
        } else {
            values.append(json.array(), json.start(), json.length());
        }
        out.endValue();
    }

    /** Appends an object's members that are not null, as pairs of text and JSON. */
    public static void entries(Bytes json, ListColumn out) {
        StructColumn entries = (StructColumn) out.elements();
        JsonMembers members = new JsonMembers(json);
        while (JsonMembers.isObject(json) && members.next()) {
            if (!members.isNull()) {
                members.appendName((BytesColumn) entries.field(0));
                members.appendValue((BytesColumn) entries.field(1));
                entries.endValue();
            }
        }
        out.endValue();
    }

    static Bytes bytes(Value value) {
        BytesColumn column = (BytesColumn) value.column();
        Bytes bytes = new Bytes();
        bytes.set(column.data(), column.starts()[value.row()], column.lengths()[value.row()]);
        return bytes;
    }
}
