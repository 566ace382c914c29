package io.auger.plugin.json;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.discovery.Numerals;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects of one member, such as {@code {"$date": "2024-01-31T07:05:41Z"}}, that stand for typed values. */
enum ExtendedType {
    TIMESTAMP("$date", Type.TIMESTAMP),
    DATE("$dateDay", Type.DATE),
    TIME("$time", Type.TIME),
    BIGINT("$numberLong", Type.BIGINT),
    INT("$numberInt", Type.INT),
    DOUBLE("$numberDouble", Type.DOUBLE),
    BINARY("$binary", Type.VARBINARY);

    final String key;

    @SuppressWarnings("ImmutableEnumChecker") // A type copies its list of fields.
    final Type type;

    ExtendedType(String key, Type type) {
        this.key = key;
        this.type = type;
    }

    static @Nullable ExtendedType named(String key) {
        return Arrays.stream(values())
                .filter(type -> type.key.equals(key))
                .findFirst()
                .orElse(null);
    }

    /** The wrapper for a type that plain JSON would not keep, or null. */
    static @Nullable ExtendedType of(Type type) {
        return Arrays.stream(values())
                .filter(extended -> extended.type.equals(type) && extended != DOUBLE && extended != INT)
                .findFirst()
                .orElse(null);
    }

    /** The same type, with each struct of one such member replaced by the type that it stands for. */
    static Type unwrap(Type type) {
        List<Field> fields = type.fields();
        ExtendedType extended =
                type.is(Kind.STRUCT) && fields.size() == 1 ? named(fields.get(0).name()) : null;
        if (extended != null && unwrap(fields.get(0).type()).fields().isEmpty()) {
            return extended.type;
        }
        return new Type(type.kind(), type.precision(), type.scale(), unwrap(fields));
    }

    static List<Field> unwrap(List<Field> fields) {
        return fields.stream()
                .map(field -> new Field(field.name(), unwrap(field.type())))
                .toList();
    }

    /** Appends the value that a number, or a string's content, spells. Returns false if it spells none. */
    boolean append(byte[] text, int start, int end, FlatColumn out) {
        if (this == BINARY) {
            try {
                ((BytesColumn) out).append(Base64.getDecoder().decode(Arrays.copyOfRange(text, start, end)));
                return true;
            } catch (IllegalArgumentException notBase64) {
                return false;
            }
        }
        if (type.kind().isNumber()) {
            return (this != INT || Math.abs(NumberText.parseDouble(text, start, end) + 0.5) < 0x1p31)
                    && Numerals.append(type, text, start, end, out);
        }
        long value = parseTemporal(text, start, end);
        if (value != TimeText.INVALID) {
            ((LongColumn) out).append(value);
        }
        return value != TimeText.INVALID;
    }

    private long parseTemporal(byte[] text, int start, int end) {
        if (this == DATE) {
            return TimeText.parseDate(text, start, end);
        }
        if (this == TIME) {
            return TimeText.parseTime(text, start, text[end - 1] == 'Z' ? end - 1 : end);
        }
        long millis = NumberText.parseLong(text, start, end);
        return millis > Long.MIN_VALUE / 1000 && millis < Long.MAX_VALUE / 1000
                ? millis * 1000
                : TimeText.parseTimestamp(text, start, end);
    }
}
