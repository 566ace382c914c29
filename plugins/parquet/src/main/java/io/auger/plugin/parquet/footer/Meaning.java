package io.auger.plugin.parquet.footer;

/** What has to be done to a stored value to give the SQL value. */
public enum Meaning {
    AS_STORED,
    UNSIGNED_32,
    UNSIGNED_64,
    MILLIS,
    NANOS,
    /** A date that Drill before 1.9 may have written, thousands of years late. */
    SHIFTED_DATE,
    JULIAN_TIMESTAMP,
    BIG_ENDIAN_DECIMAL,
    /** A decimal of more digits than SQL has. */
    DECIMAL_TEXT,
    HALF_FLOAT,
    UUID_TEXT,
    INTERVAL,
    ALWAYS_NULL
}
