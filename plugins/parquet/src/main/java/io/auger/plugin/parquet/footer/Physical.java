package io.auger.plugin.parquet.footer;

/** How values are stored, whatever they mean. The names are those of the specification. */
public enum Physical {
    BOOLEAN(1),
    INT32(4),
    INT64(8),
    INT96(12),
    FLOAT(4),
    DOUBLE(8),
    BYTE_ARRAY(0),
    FIXED_LEN_BYTE_ARRAY(0);

    private final int width;

    Physical(int width) {
        this.width = width;
    }

    /** The bytes of one value, or 0 if the type alone does not say. */
    public int width() {
        return width;
    }

    public boolean isInteger() {
        return this == BOOLEAN || this == INT32 || this == INT64;
    }

    public boolean isFloat() {
        return this == FLOAT || this == DOUBLE;
    }
}
