package io.auger.flight;

import io.auger.sdk.type.Type;
import java.sql.DatabaseMetaData;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that a tool may offer in a CAST, as JDBC's getTypeInfo and Flight SQL's GetXdbcTypeInfo list them. */
public final class ScalarTypes {
    /**
     * @param code from {@link Types}
     * @param prefix what opens a literal; null for a number
     */
    public record Facts(
            String name, int code, int size, @Nullable String prefix, List<String> parameters) {
        /** JDBC's eighteen columns, and Flight SQL's one more. */
        public List<@Nullable Object> row() {
            boolean isNumber = prefix == null && code != Types.BOOLEAN;
            return Arrays.asList(
                    name,
                    code,
                    size,
                    prefix,
                    prefix == null ? null : "'",
                    parameters.isEmpty() ? null : parameters,
                    DatabaseMetaData.typeNullable,
                    code == Types.VARCHAR,
                    DatabaseMetaData.typeSearchable,
                    false,
                    false,
                    false,
                    name,
                    0,
                    code == Types.DECIMAL ? size : 0,
                    code,
                    null,
                    isNumber ? 10 : null,
                    null);
        }
    }

    /** In the order of their codes. */
    public static final List<Facts> ALL = List.of(
            new Facts("BIGINT", Types.BIGINT, 19, null, List.of()),
            new Facts("VARBINARY", Types.VARBINARY, 65_535, "X'", List.of()),
            new Facts("DECIMAL", Types.DECIMAL, Type.MAX_PRECISION, null, List.of("precision", "scale")),
            new Facts("INTEGER", Types.INTEGER, 10, null, List.of()),
            new Facts("FLOAT", Types.FLOAT, 9, null, List.of()),
            new Facts("DOUBLE", Types.DOUBLE, 17, null, List.of()),
            new Facts("VARCHAR", Types.VARCHAR, 65_535, "'", List.of("length")),
            new Facts("BOOLEAN", Types.BOOLEAN, 1, null, List.of()),
            new Facts("DATE", Types.DATE, 10, "DATE '", List.of()),
            new Facts("TIME", Types.TIME, 15, "TIME '", List.of()),
            new Facts("TIMESTAMP", Types.TIMESTAMP, 26, "TIMESTAMP '", List.of()));

    private ScalarTypes() {}
}
