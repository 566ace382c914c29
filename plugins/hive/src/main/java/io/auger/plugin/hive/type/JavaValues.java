package io.auger.plugin.hive.type;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Appends what a JSON parser or one of Hive's SerDes gives: lists, maps, and scalars that print as Hive's text. */
public final class JavaValues {
    private JavaValues() {}

    /** @throws AugerException if the value is not of the type */
    public static void append(Type declared, @Nullable Object value, FlatColumn out) throws IOException {
        if (value == null || declared.is(Kind.NULL)) {
            out.appendNull();
        } else if (out instanceof StructColumn structs && (value instanceof Map || value instanceof List)) {
            List<? extends @Nullable Object> members = members(declared.fields(), value);
            for (int i = 0; i < structs.fieldCount(); i++) {
                append(declared.fields().get(i).type(), i < members.size() ? members.get(i) : null, structs.field(i));
            }
            structs.endValue();
        } else if (declared.is(Kind.LIST) && value instanceof List<?> elements) {
            for (Object element : elements) {
                append(declared.element(), element, ((ListColumn) out).elements());
            }
            ((ListColumn) out).endValue();
        } else if (declared.is(Kind.MAP) && value instanceof Map<?, ?> entries) {
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                append(
                        declared.element(),
                        Arrays.asList(entry.getKey(), entry.getValue()),
                        ((ListColumn) out).elements());
            }
            ((ListColumn) out).endValue();
        } else if (declared.is(Kind.VARBINARY) && value instanceof byte[] bytes) {
            ((BytesColumn) out).append(bytes);
        } else {
            String text = value instanceof Map || value instanceof List
                    ? JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(value)
                    : value.toString();
            if (declared.kind().isNested() || !Scalars.append(declared, text, out)) {
                throw new AugerException("The value " + text + " is not of type " + HiveTypes.visible(declared));
            }
        }
    }

    /** The values of some fields, from a list of them or a map by name. */
    public static List<? extends @Nullable Object> members(List<Field> fields, Object value) {
        if (value instanceof List<?> list) {
            return list;
        }
        List<@Nullable Object> members = new ArrayList<>(Collections.nCopies(fields.size(), null));
        ((Map<?, ?>) value).forEach((name, member) -> {
            int at = Field.indexOf(fields, String.valueOf(name));
            if (at >= 0) {
                members.set(at, member);
            }
        });
        return members;
    }
}
