package io.auger.sdk.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.Base64;

/**
 * Any value as text, which is what a CAST to VARCHAR gives, or as JSON. The {@code write} methods add to a column's
 * open value, which the caller then ends. NULL is {@code null} in both forms.
 */
public final class ValueText {
    private ValueText() {}

    public static String text(Type type, FlatColumn column, int row) {
        BytesColumn out = new BytesColumn();
        writeText(type, column, row, out);
        out.endValue();
        return out.string(0);
    }

    public static String json(Type type, FlatColumn column, int row) {
        BytesColumn out = new BytesColumn();
        writeJson(type, column, row, out);
        out.endValue();
        return out.string(0);
    }

    /** Binary values are written as they are, and nested ones as JSON. */
    public static void writeText(Type type, FlatColumn column, int row, BytesColumn out) {
        if (column.isNull(row)) {
            ScalarText.writeAscii("null", out);
        } else if (column instanceof LongColumn longs) {
            writeLongKind(type, longs, row, out);
        } else if (column instanceof DoubleColumn doubles) {
            if (type.is(Kind.FLOAT)) {
                ScalarText.writeFloat((float) doubles.get(row), out);
            } else {
                ScalarText.writeDouble(doubles.get(row), out);
            }
        } else if (column instanceof BytesColumn bytes) {
            int start = bytes.starts()[row];
            int length = bytes.lengths()[row];
            if (type.is(Kind.JSON) && length > 0 && bytes.data()[start] == '"') {
                JsonStrings.unescape(bytes.data(), start + 1, start + length - 1, out);
            } else {
                out.write(bytes.data(), start, length);
            }
        } else {
            writeJson(type, column, row, out);
        }
    }

    /** Compact JSON. Maps are objects, NULL fields of structs are left out, and binary values are Base64. */
    public static void writeJson(Type type, FlatColumn column, int row, BytesColumn out) {
        writeJson(type, column, row, false, out);
    }

    /** As {@link #writeJson}, but NaN and the infinities are strings, since strict parsers refuse them as numbers. */
    public static void writeStrictJson(Type type, FlatColumn column, int row, BytesColumn out) {
        writeJson(type, column, row, true, out);
    }

    private static void writeJson(Type type, FlatColumn column, int row, boolean isStrict, BytesColumn out) {
        boolean isNumeral = type.kind().isNumber()
                && !(isStrict && column instanceof DoubleColumn doubles && !Double.isFinite(doubles.get(row)));
        if (column.isNull(row) || isNumeral || type.is(Kind.BOOLEAN) || type.is(Kind.NULL)) {
            writeText(type, column, row, out);
        } else if (column instanceof StructColumn structs) {
            writeStruct(type, structs, row, isStrict, out);
        } else if (column instanceof ListColumn lists) {
            writeList(type, lists, row, isStrict, out);
        } else if (column instanceof BytesColumn bytes) {
            writeBytesKind(type, bytes, row, out);
        } else {
            out.write('"');
            writeText(type, column, row, out);
            out.write('"');
        }
    }

    /** A map's key as a JSON string, whatever its type. */
    public static void writeJsonKey(Type type, FlatColumn keys, int row, BytesColumn out) {
        if (!keys.isNull(row) && (type.is(Kind.VARCHAR) || type.is(Kind.VARBINARY))) {
            writeJson(type, keys, row, out);
        } else {
            writeName(text(type, keys, row), out);
        }
    }

    private static void writeLongKind(Type type, LongColumn column, int row, BytesColumn out) {
        long value = column.get(row);
        switch (type.kind()) {
            case NULL -> ScalarText.writeAscii("null", out);
            case BOOLEAN -> ScalarText.writeBoolean(value != 0, out);
            case DATE -> ScalarText.writeDate(value, out);
            case TIME -> ScalarText.writeTime(value, out);
            case TIMESTAMP -> ScalarText.writeTimestamp(value, out);
            case INTERVAL_YEAR -> ScalarText.writeYearInterval(value, out);
            case INTERVAL_DAY -> ScalarText.writeDayInterval(value, out);
            default -> {
                if (column.fitsLong(row)) {
                    ScalarText.writeDecimal(value, type.scale(), out);
                } else {
                    ScalarText.writeAscii(column.decimal(row, type.scale()).toPlainString(), out);
                }
            }
        }
    }

    private static void writeBytesKind(Type type, BytesColumn column, int row, BytesColumn out) {
        int start = column.starts()[row];
        int length = column.lengths()[row];
        switch (type.kind()) {
            case JSON -> out.write(column.data(), start, length);
            case VARBINARY -> {
                byte[] encoded = Base64.getEncoder().encode(column.bytes(row));
                JsonStrings.quote(encoded, 0, encoded.length, out);
            }
            default -> JsonStrings.quote(column.data(), start, start + length, out);
        }
    }

    private static void writeStruct(Type type, StructColumn column, int row, boolean isStrict, BytesColumn out) {
        out.write('{');
        boolean isFirst = true;
        for (int i = 0; i < column.fieldCount(); i++) {
            if (column.field(i).isNull(row)) {
                continue;
            }
            if (!isFirst) {
                out.write(',');
            }
            isFirst = false;
            Field field = type.fields().get(i);
            writeName(field.name(), out);
            out.write(':');
            writeJson(field.type(), column.field(i), row, isStrict, out);
        }
        out.write('}');
    }

    private static void writeList(Type type, ListColumn column, int row, boolean isStrict, BytesColumn out) {
        boolean isMap = type.is(Kind.MAP);
        out.write(isMap ? '{' : '[');
        int first = column.starts()[row];
        for (int element = first; element < first + column.lengths()[row]; element++) {
            if (element > first) {
                out.write(',');
            }
            if (isMap) {
                StructColumn entries = (StructColumn) column.elements();
                writeJsonKey(type.mapKey(), entries.field(0), element, out);
                out.write(':');
                writeJson(type.mapValue(), entries.field(1), element, isStrict, out);
            } else {
                writeJson(type.element(), column.elements(), element, isStrict, out);
            }
        }
        out.write(isMap ? '}' : ']');
    }

    private static void writeName(String name, BytesColumn out) {
        byte[] bytes = name.getBytes(UTF_8);
        JsonStrings.quote(bytes, 0, bytes.length, out);
    }
}
