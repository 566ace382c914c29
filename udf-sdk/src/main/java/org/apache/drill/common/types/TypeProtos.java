package org.apache.drill.common.types;

/** Holds the classes that describe a type. */
public final class TypeProtos {
    private TypeProtos() {}

    /** Whether a value may be NULL, or is an array. */
    public enum DataMode {
        OPTIONAL,
        REQUIRED,
        REPEATED
    }

    /** A type without its mode. */
    public enum MinorType {
        LATE,
        MAP,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        DECIMAL9,
        DECIMAL18,
        DECIMAL28SPARSE,
        DECIMAL38SPARSE,
        MONEY,
        DATE,
        TIME,
        TIMETZ,
        TIMESTAMPTZ,
        TIMESTAMP,
        INTERVAL,
        FLOAT4,
        FLOAT8,
        BIT,
        FIXEDCHAR,
        FIXED16CHAR,
        FIXEDBINARY,
        VARCHAR,
        VAR16CHAR,
        VARBINARY,
        UINT1,
        UINT2,
        UINT4,
        UINT8,
        DECIMAL28DENSE,
        DECIMAL38DENSE,
        NULL,
        INTERVALYEAR,
        INTERVALDAY,
        LIST,
        GENERIC_OBJECT,
        UNION,
        VARDECIMAL,
        DICT
    }

    /** A whole type. */
    public record MajorType(MinorType getMinorType, DataMode getMode, int getPrecision, int getScale) {}
}
