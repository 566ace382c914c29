package io.auger.sdk.type;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/** A named member of a struct or a row. Names keep their spelling and match in any letter case. */
public record Field(String name, Type type) implements Serializable {
    /** The form in which names are compared. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** The position of the field of this name, preferring the same spelling, or -1. */
    public static int indexOf(List<Field> fields, String name) {
        int found = -1;
        for (int i = 0; i < fields.size(); i++) {
            String candidate = fields.get(i).name;
            if (candidate.equals(name)) {
                return i;
            }
            if (found < 0 && candidate.equalsIgnoreCase(name)) {
                found = i;
            }
        }
        return found;
    }
}
