package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.MAP;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.text.JsonStrings;
import io.auger.sdk.text.ScalarText;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Type;

/** JSON in which, as in MongoDB's, an object such as <code>{"$numberLong":1}</code> names a value's type. */
final class ExtendedJson {
    private ExtendedJson() {}

    static void write(Type type, FlatColumn column, int row, BytesColumn out) {
        String tag = column.isNull(row) ? "" : tag(type);
        if (!tag.isEmpty()) {
            ScalarText.writeAscii("{\"$" + tag + "\":", out);
            if (type.is(TIMESTAMP) || type.is(TIME)) {
                ScalarText.writeAscii('"' + ValueText.text(type, column, row).replace(' ', 'T') + "Z\"", out);
            } else {
                ValueText.writeJson(type, column, row, out);
            }
            out.write('}');
        } else if (column.isNull(row) || !type.kind().isNested()) {
            ValueText.writeJson(type, column, row, out);
        } else if (column instanceof ListColumn list) {
            writeList(type, list, row, out);
        } else {
            writeStruct(type, (StructColumn) column, row, out);
        }
    }

    private static String tag(Type type) {
        return switch (type.kind()) {
            case BIGINT -> "numberLong";
            case DATE -> "dateDay";
            case TIME -> "time";
            case TIMESTAMP -> "date";
            case INTERVAL_DAY, INTERVAL_YEAR -> "interval";
            case VARBINARY -> "binary";
            default -> "";
        };
    }

    private static void writeList(Type type, ListColumn list, int row, BytesColumn out) {
        out.write(type.is(MAP) ? '{' : '[');
        for (int i = 0; i < list.lengths()[row]; i++) {
            int element = list.starts()[row] + i;
            ScalarText.writeAscii(i == 0 ? "" : ",", out);
            if (type.is(MAP)) {
                StructColumn entries = (StructColumn) list.elements();
                ValueText.writeJsonKey(type.mapKey(), entries.field(0), element, out);
                out.write(':');
                write(type.mapValue(), entries.field(1), element, out);
            } else {
                write(type.element(), list.elements(), element, out);
            }
        }
        out.write(type.is(MAP) ? '}' : ']');
    }

    private static void writeStruct(Type type, StructColumn struct, int row, BytesColumn out) {
        out.write('{');
        String separator = "";
        for (int i = 0; i < struct.fieldCount(); i++) {
            if (!struct.field(i).isNull(row)) {
                byte[] name = type.fields().get(i).name().getBytes(UTF_8);
                ScalarText.writeAscii(separator, out);
                JsonStrings.quote(name, 0, name.length, out);
                out.write(':');
                write(type.fields().get(i).type(), struct.field(i), row, out);
                separator = ",";
            }
        }
        out.write('}');
    }
}
