package io.auger.arrow;

/** How a column's values lie in Arrow's buffers. */
public enum Storage {
    /** No buffer: every value is NULL. */
    NONE(0),
    BIT(1),
    INT8(8),
    UINT8(8),
    INT16(16),
    UINT16(16),
    INT32(32),
    UINT32(32),
    INT64(64),
    INT128(128),
    /** Months, days and nanoseconds, of which only the months are used. More clients read this than plain months. */
    MONTHS(128),
    FLOAT32(32),
    FLOAT64(64),
    BYTES(32),
    LARGE_BYTES(64),
    LIST(32),
    STRUCT(0),
    /** A dense union, written from a struct in which one field of each row is not NULL. */
    UNION(32);

    /** The width of a value, or of its offset. */
    final int bits;

    Storage(int bits) {
        this.bits = bits;
    }

    long bytesFor(long values) {
        return (values * bits + 7) >> 3;
    }
}
