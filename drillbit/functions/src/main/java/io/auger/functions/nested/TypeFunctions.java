package io.auger.functions.nested;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.LIST;

import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Value;

/** Questions about a value's type, answered with Drill's names. */
public final class TypeFunctions {
    private TypeFunctions() {}

    @Scalar(
            value = "typeof",
            acceptsNulls = true,
            doc = "Drill's internal name for a value's type, or 'NULL'. A JSON value gives the type of what it holds.")
    public static String typeOf(Value value) {
        if (value.isNull()) {
            return "NULL";
        }
        if (!value.type().is(JSON)) {
            return drillTypeOf(value);
        }
        Bytes json = JsonFunctions.bytes(value);
        return switch (json.array()[json.start()]) {
            case '{' -> "MAP";
            case '[' -> "LIST";
            case '"' -> "VARCHAR";
            case 't', 'f' -> "BIT";
            default -> NumberText.isLong(json.array(), json.start(), json.end()) ? "BIGINT" : "FLOAT8";
        };
    }

    @Scalar(
            value = "drilltypeof",
            acceptsNulls = true,
            doc = "Drill's internal name for a column's type, whether or not the value is NULL.")
    public static String drillTypeOf(Value value) {
        return internalName(value.type());
    }

    private static String internalName(Type type) {
        return switch (type.kind()) {
            case NULL -> "INT";
            case BOOLEAN -> "BIT";
            case DECIMAL -> "VARDECIMAL";
            case FLOAT -> "FLOAT4";
            case DOUBLE -> "FLOAT8";
            case INTERVAL_YEAR -> "INTERVALYEAR";
            case INTERVAL_DAY -> "INTERVALDAY";
            case JSON -> "UNION";
            case STRUCT -> "MAP";
            case MAP -> "DICT";
            case LIST -> type.element().is(LIST) ? "LIST" : internalName(type.element());
            default -> type.kind().name();
        };
    }

    @Scalar(value = "sqltypeof", acceptsNulls = true, doc = "The SQL name of a column's type.")
    public static String sqlTypeOf(Value value) {
        return value.type().is(Kind.DECIMAL)
                ? value.type().toString()
                : value.type().kind().sqlName();
    }

    @Scalar(value = "modeof", acceptsNulls = true, doc = "'ARRAY' for an array, and otherwise 'NULLABLE'.")
    public static String modeOf(Value value) {
        return value.type().is(LIST) ? "ARRAY" : "NULLABLE";
    }

    @Scalar(value = "is_list", acceptsNulls = true, doc = "Whether the value is an array.")
    public static boolean isList(Value value) {
        return !value.isNull() && (value.type().is(LIST) || typeOf(value).equals("LIST"));
    }

    @Scalar(value = "is_map", acceptsNulls = true, doc = "Whether the value is an object or a map.")
    public static boolean isMap(Value value) {
        return !isList(value) && (typeOf(value).equals("MAP") || typeOf(value).equals("DICT"));
    }

    @Scalar(
            value = {"is_bigint", "is_int", "is_float8", "is_float4", "is_varchar", "is_bit"},
            acceptsNulls = true,
            doc = "Whether TYPEOF gives this type.")
    public static boolean isType(@Prepared Call call, Value value) {
        return !isList(value) && call.name().substring("is_".length()).equalsIgnoreCase(typeOf(value));
    }
}
