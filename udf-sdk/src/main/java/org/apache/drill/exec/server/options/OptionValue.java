package org.apache.drill.exec.server.options;

import org.jspecify.annotations.Nullable;

/** An option's value. Of the four typed fields, only that of its type is set. */
public final class OptionValue {
    public final String name;
    public final @Nullable Boolean bool_val;
    public final @Nullable Long num_val;
    public final @Nullable Double float_val;
    public final @Nullable String string_val;
    private final Object value;

    public OptionValue(String name, Object value) {
        this.name = name;
        this.value = value;
        bool_val = value instanceof Boolean flag ? flag : null;
        num_val = value instanceof Long whole ? whole : null;
        float_val = value instanceof Double real ? real : null;
        string_val = value instanceof String text ? text : null;
    }

    public String getName() {
        return name;
    }

    public Object getValue() {
        return value;
    }
}
