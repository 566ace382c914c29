package io.auger.plugin.file.config;

import io.auger.sdk.AugerException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON that has been parsed into maps, lists and scalars. A member that is null counts as absent. */
public final class JsonObjects {
    private JsonObjects() {}

    /** The members of an object, in order; none if it is absent. */
    public static Map<String, Object> members(@Nullable Object json, String what) {
        Map<String, Object> members = new LinkedHashMap<>();
        if (json instanceof Map<?, ?> object) {
            object.forEach((key, value) -> {
                if (value != null) {
                    members.put(String.valueOf(key), value);
                }
            });
        } else if (json != null) {
            throw new AugerException(what + " must be a JSON object, but is " + json);
        }
        return members;
    }

    public static boolean isTrue(@Nullable Object json) {
        return Boolean.parseBoolean(String.valueOf(json));
    }
}
