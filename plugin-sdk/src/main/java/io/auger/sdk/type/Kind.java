package io.auger.sdk.type;

/** A type without its parameters. Each constant says how its values lie in a column. */
public enum Kind {
    /** The type of values that are all NULL. */
    NULL(Layout.LONG),
    /** 0 or 1. */
    BOOLEAN(Layout.LONG),
    INT(Layout.LONG),
    BIGINT(Layout.LONG),
    /** The unscaled value, in 128 bits where 64 are too few. */
    DECIMAL(Layout.LONG),
    /** A float, widened. */
    FLOAT(Layout.DOUBLE),
    DOUBLE(Layout.DOUBLE),
    /** Days since 1970. */
    DATE(Layout.LONG),
    /** Microseconds since midnight. */
    TIME(Layout.LONG),
    /** Microseconds since 1970 on a wall clock, with no zone. */
    TIMESTAMP(Layout.LONG),
    /** Months. */
    INTERVAL_YEAR(Layout.LONG),
    /** Microseconds. */
    INTERVAL_DAY(Layout.LONG),
    /** UTF-8. */
    VARCHAR(Layout.BYTES),
    VARBINARY(Layout.BYTES),
    /** A value of any shape, as JSON text in UTF-8. JSON's null at the top is SQL's NULL. */
    JSON(Layout.BYTES),
    STRUCT(Layout.STRUCT),
    LIST(Layout.LIST),
    /** A list of structs of a key and a value. */
    MAP(Layout.LIST);

    /** Which column class holds the values. */
    public enum Layout {
        LONG,
        DOUBLE,
        BYTES,
        STRUCT,
        LIST
    }

    private final Layout layout;

    Kind(Layout layout) {
        this.layout = layout;
    }

    public Layout layout() {
        return layout;
    }

    /** The name that INFORMATION_SCHEMA gives it. */
    public String sqlName() {
        return switch (this) {
            case INT -> "INTEGER";
            case VARCHAR -> "CHARACTER VARYING";
            case VARBINARY -> "BINARY VARYING";
            case INTERVAL_YEAR -> "INTERVAL YEAR TO MONTH";
            case INTERVAL_DAY -> "INTERVAL DAY TO SECOND";
            case LIST -> "ARRAY";
            default -> name();
        };
    }

    public boolean isInteger() {
        return this == INT || this == BIGINT;
    }

    public boolean isNumber() {
        return isInteger() || this == DECIMAL || layout == Layout.DOUBLE;
    }

    public boolean isNested() {
        return layout == Layout.STRUCT || layout == Layout.LIST;
    }
}
