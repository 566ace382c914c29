package io.auger.jdbc.results;

import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Period;
import java.util.List;
import java.util.Map;

/**
 * A kind of value as JDBC sees it.
 *
 * @param code from {@link Types}
 * @param name Drill's name for it
 * @param precision its digits or characters, where the type does not say
 */
public record ColumnKind(int code, String name, Class<?> javaClass, int precision) {
    private static final int UNBOUNDED = 65_535;

    public static ColumnKind of(Kind kind) {
        return switch (kind) {
            case NULL -> new ColumnKind(Types.NULL, "NULL", Object.class, 0);
            case BOOLEAN -> new ColumnKind(Types.BOOLEAN, "BOOLEAN", Boolean.class, 1);
            case INT -> new ColumnKind(Types.INTEGER, "INTEGER", Integer.class, 10);
            case BIGINT -> new ColumnKind(Types.BIGINT, "BIGINT", Long.class, 19);
            case DECIMAL -> new ColumnKind(Types.DECIMAL, "DECIMAL", BigDecimal.class, Type.MAX_PRECISION);
            case FLOAT -> new ColumnKind(Types.FLOAT, "FLOAT", Float.class, 9);
            case DOUBLE -> new ColumnKind(Types.DOUBLE, "DOUBLE", Double.class, 17);
            case DATE -> new ColumnKind(Types.DATE, "DATE", Date.class, 10);
            case TIME -> new ColumnKind(Types.TIME, "TIME", Time.class, 15);
            case TIMESTAMP -> new ColumnKind(Types.TIMESTAMP, "TIMESTAMP", Timestamp.class, 26);
            case INTERVAL_YEAR -> new ColumnKind(Types.OTHER, "INTERVAL YEAR TO MONTH", Period.class, 16);
            case INTERVAL_DAY -> new ColumnKind(Types.OTHER, "INTERVAL DAY TO SECOND", Duration.class, 32);
            case VARCHAR -> new ColumnKind(Types.VARCHAR, "CHARACTER VARYING", String.class, UNBOUNDED);
            case VARBINARY -> new ColumnKind(Types.VARBINARY, "BINARY VARYING", byte[].class, UNBOUNDED);
            case JSON -> new ColumnKind(Types.OTHER, "JSON", String.class, UNBOUNDED);
            case STRUCT, MAP -> new ColumnKind(Types.OTHER, kind.name(), Map.class, UNBOUNDED);
            case LIST -> new ColumnKind(Types.OTHER, "ARRAY", List.class, UNBOUNDED);
        };
    }
}
