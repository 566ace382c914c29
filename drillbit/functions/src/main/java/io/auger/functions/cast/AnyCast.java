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
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import org.jspecify.annotations.Nullable;

/** The casts that have no loop of their own. */
public final class AnyCast {
    private AnyCast() {}

    /** The converter for one CAST. */
    public static final class Conversion {
        private final Converter converter;
        private final @Nullable FlatColumn staging;

        public Conversion(Call call) {
            Type target = call.resultType();
            converter = Converter.of(call.argumentType(0), target);
            staging = target.kind().isNested() ? FlatColumn.of(target) : null;
        }
    }

    @Scalar("$cast")
    @Sql({
        BOOLEAN,
        INT,
        BIGINT,
        DECIMAL,
        FLOAT,
        DOUBLE,
        DATE,
        TIME,
        TIMESTAMP,
        INTERVAL_YEAR,
        INTERVAL_DAY,
        VARCHAR,
        VARBINARY,
        JSON,
        STRUCT,
        LIST,
        MAP
    })
    public static void cast(@Prepared Conversion conversion, Value value, FlatColumn out) {
        FlatColumn staging = conversion.staging;
        if (staging == null) {
            conversion.converter.appendValue(value.column(), value.row(), out);
            return;
        }
        // TRY_CAST carries on after a failure, so half a struct must never reach the result.
        staging.clear();
        conversion.converter.appendValue(value.column(), value.row(), staging);
        out.append(staging, 0, 1);
    }
}
