package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.BOOLEAN;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.DOUBLE;
import static io.auger.sdk.type.Kind.FLOAT;
import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;
import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.LIST;
import static io.auger.sdk.type.Kind.MAP;
import static io.auger.sdk.type.Kind.STRUCT;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;
import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.sdk.column.FlatColumn;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;

/** The casts that have no loop of their own. Their kinds tell the planner which casts exist. */
public final class AnyCast {
    private AnyCast() {}

    /** The converter for one CAST. */
    public static final class Conversion {
        private final Converter converter;
        private final FlatColumn staging;

        public Conversion(Call call) {
            converter = Converter.of(call.argumentType(0), call.resultType());
            staging = FlatColumn.of(call.resultType());
        }
    }

    @Scalar("$cast")
    @Sql({VARCHAR, VARBINARY, JSON})
    public static void toText(@Prepared Conversion conversion, Value value, FlatColumn out) {
        conversion.converter.appendValue(value.column(), value.row(), out);
    }

    @Scalar("$cast")
    @Sql({BOOLEAN, INT, BIGINT, DECIMAL, FLOAT, DOUBLE, DATE, TIME, TIMESTAMP, INTERVAL_YEAR, INTERVAL_DAY})
    public static void fromText(
            @Prepared Conversion conversion, @Sql({VARCHAR, VARBINARY, JSON}) Value value, FlatColumn out) {
        conversion.converter.appendValue(value.column(), value.row(), out);
    }

    @Scalar("$cast")
    @Sql({BOOLEAN, INT, BIGINT, DECIMAL, FLOAT, DOUBLE})
    public static void number(
            @Prepared Conversion conversion,
            @Sql({BOOLEAN, INT, BIGINT, DECIMAL, FLOAT, DOUBLE}) Value value,
            FlatColumn out) {
        conversion.converter.appendValue(value.column(), value.row(), out);
    }

    @Scalar("$cast")
    @Sql({DATE, TIME, TIMESTAMP})
    public static void fromMillis(@Prepared Conversion conversion, @Sql({BIGINT, INT}) Value value, FlatColumn out) {
        conversion.converter.appendValue(value.column(), value.row(), out);
    }

    @Scalar("$cast")
    @Sql(BIGINT)
    public static void toMillis(
            @Prepared Conversion conversion, @Sql({DATE, TIME, TIMESTAMP}) Value value, FlatColumn out) {
        conversion.converter.appendValue(value.column(), value.row(), out);
    }

    @Scalar("$cast")
    @Sql({STRUCT, LIST, MAP})
    public static void nested(
            @Prepared Conversion conversion, @Sql({STRUCT, LIST, MAP, JSON}) Value value, FlatColumn out) {
        // TRY_CAST carries on after a failure, so half a struct must never reach the result.
        conversion.staging.clear();
        conversion.converter.appendValue(value.column(), value.row(), conversion.staging);
        out.append(conversion.staging, 0, 1);
    }
}
