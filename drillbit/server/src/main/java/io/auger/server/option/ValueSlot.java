package io.auger.server.option;

/** Drill keeps a setting's value in one of four fields, by its type: in the store, and in tables such as sys.boot. */
public enum ValueSlot {
    LONG("num_val"),
    STRING("string_val"),
    BOOLEAN("bool_val"),
    DOUBLE("float_val");

    private final String column;

    ValueSlot(String column) {
        this.column = column;
    }

    String column() {
        return column;
    }

    public static ValueSlot of(Object value) {
        if (value instanceof Number) {
            return value instanceof Double ? DOUBLE : LONG;
        }
        return value instanceof Boolean ? BOOLEAN : STRING;
    }
}
