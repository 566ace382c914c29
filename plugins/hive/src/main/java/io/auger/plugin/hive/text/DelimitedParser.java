package io.auger.plugin.hive.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.hive.read.RowColumns;
import io.auger.plugin.hive.type.HiveTypes;
import io.auger.plugin.hive.type.Scalars;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * LazySimpleSerDe's rows: no quotes, and a separator for each level of nesting. As in Hive, a value that is missing or
 * is not of its type is NULL.
 */
final class DelimitedParser implements TextLayout.LineParser {
    private static final int NONE = Integer.MAX_VALUE;

    private final RowColumns columns;
    private final byte[] separators;
    private final byte[] nullText;
    private final int escape;
    private final int restColumn;
    private final boolean takesShortBooleans;
    private final BytesColumn unescaped = new BytesColumn();
    private byte[] text = {};

    DelimitedParser(Map<String, String> properties, int columnCount, RowColumns columns) {
        this.columns = columns;
        ByteArrayOutputStream levels = new ByteArrayOutputStream();
        levels.write(oneByte(properties.getOrDefault("field.delim", properties.get("serialization.format")), 1));
        // Hive 2 misspelt this name, and its tables keep it.
        levels.write(oneByte(properties.getOrDefault("collection.delim", properties.get("colelction.delim")), 2));
        levels.write(oneByte(properties.get("mapkey.delim"), 3));
        IntStream.concat(IntStream.range(4, 32), IntStream.range(128, 256))
                .filter(code -> "\t\n\f\r\033".indexOf(code) < 0)
                .forEach(levels::write);
        separators = levels.toByteArray();
        nullText = properties.getOrDefault("serialization.null.format", "\\N").getBytes(UTF_8);
        escape = properties.containsKey("escape.delim") ? oneByte(properties.get("escape.delim"), '\\') : NONE;
        restColumn =
                Boolean.parseBoolean(properties.get("serialization.last.column.takes.rest")) ? columnCount - 1 : NONE;
        takesShortBooleans = Boolean.parseBoolean(properties.get("hive.lazysimple.extended_boolean_literal"));
    }

    @Override
    public boolean parse(byte[] line, int start, int end) {
        text = line;
        for (int i = 0, at = start; i < columns.width(); i++) {
            int stop = i == restColumn ? end : find(0, at, end);
            FlatColumn out = columns.target(i);
            if (out != null) {
                append(columns.type(i), 1, at, stop, out);
            }
            at = stop + 1;
        }
        return true;
    }

    /** A value that starts after its end is missing. */
    private void append(Type type, int level, int start, int end, FlatColumn out) {
        if (start > end || isNull(start, end)) {
            out.appendNull();
        } else if (out instanceof StructColumn structs) {
            appendStruct(type, level, start, end, structs);
        } else if (out instanceof ListColumn lists) {
            Set<String> keys = type.is(Kind.MAP) ? new HashSet<>() : null;
            for (int at = start, stop; start < end && at <= end; at = stop + 1) {
                stop = find(level, at, end);
                if (keys == null) {
                    append(type.element(), level + 1, at, stop, lists.elements());
                } else {
                    appendEntry(type, level + 1, at, stop, keys, (StructColumn) lists.elements());
                }
            }
            lists.endValue();
        } else if (!appendScalar(type, start, end, out)) {
            out.appendNull();
        }
    }

    private void appendStruct(Type type, int level, int start, int end, StructColumn out) {
        boolean isUnion = HiveTypes.isUnion(type);
        long tag = isUnion ? NumberText.parseLong(text, start, find(level, start, end)) : 0;
        for (int i = 0, at = start; i < out.fieldCount(); i++) {
            if (isUnion && i > 0 && i != tag + 1) {
                out.field(i).appendNull();
                continue;
            }
            int stop = find(level, at, end);
            append(type.fields().get(i).type(), level + 1, at, stop, out.field(i));
            at = stop + 1;
        }
        out.endValue();
    }

    /** The first of equal keys counts, and a NULL key does not. */
    private void appendEntry(Type map, int level, int start, int end, Set<String> keys, StructColumn out) {
        int stop = find(level, start, end);
        if (keys.add(new String(text, start, stop - start, ISO_8859_1))) {
            append(map.mapKey(), level + 1, start, stop, out.field(0));
            if (out.field(0).isNull(out.size())) {
                out.field(0).truncate(out.size());
            } else {
                append(map.mapValue(), level + 1, stop + 1, end, out.field(1));
                out.endValue();
            }
        }
    }

    private boolean appendScalar(Type type, int start, int end, FlatColumn out) {
        if (takesShortBooleans && type.is(Kind.BOOLEAN) && end == start + 1 && "tT1fF0".indexOf(text[start]) >= 0) {
            ((LongColumn) out).append(NumberText.parseBoolean(text, start, end));
            return true;
        }
        if (escape == NONE) {
            return Scalars.append(type, text, start, end, out);
        }
        unescaped.clear();
        for (int at = start; at < end; at++) {
            boolean isEscaped = text[at] == escape && at + 1 < end;
            byte next = text[isEscaped ? ++at : at];
            unescaped.write(isEscaped && next == 'n' ? '\n' : isEscaped && next == 'r' ? '\r' : next);
        }
        return Scalars.append(type, unescaped.data(), 0, unescaped.usedBytes(), out);
    }

    private boolean isNull(int start, int end) {
        return end - start == nullText.length && Arrays.equals(text, start, end, nullText, 0, nullText.length);
    }

    private int find(int level, int start, int end) {
        if (level >= separators.length) {
            throw new AugerException("The type is nested deeper than text has separators for");
        }
        byte separator = separators[level];
        int at = start;
        while (at < end && text[at] != separator) {
            at += text[at] == escape ? 2 : 1;
        }
        return Math.min(at, end);
    }

    /** A number is a byte's code, and anything else stands for its first character. */
    private static byte oneByte(@Nullable String property, int otherwise) {
        if (property == null || property.isEmpty()) {
            return (byte) otherwise;
        }
        boolean isCode =
                property.matches("-?\\d{1,3}") && Integer.parseInt(property) == (byte) Integer.parseInt(property);
        return isCode ? Byte.parseByte(property) : (byte) property.charAt(0);
    }
}
