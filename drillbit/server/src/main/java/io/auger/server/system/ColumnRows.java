package io.auger.server.system;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of INFORMATION_SCHEMA.COLUMNS. */
final class ColumnRows {
    static final String FIELDS = "COLUMN_NAME, ORDINAL_POSITION:INT, COLUMN_DEFAULT, IS_NULLABLE, DATA_TYPE,"
            + " CHARACTER_MAXIMUM_LENGTH:INT, CHARACTER_OCTET_LENGTH:INT, NUMERIC_PRECISION:INT,"
            + " NUMERIC_PRECISION_RADIX:INT, NUMERIC_SCALE:INT, DATETIME_PRECISION:INT, INTERVAL_TYPE,"
            + " INTERVAL_PRECISION:INT, COLUMN_SIZE:INT, COLUMN_FORMAT, NUM_NULLS:BIGINT, MIN_VAL, MAX_VAL, NDV:DOUBLE,"
            + " EST_NUM_NON_NULLS:DOUBLE, IS_NESTED:BOOLEAN";

    private static final int UNBOUNDED_LENGTH = 65_535;
    private static final int SECOND_DIGITS = 6;

    private ColumnRows() {}

    /** The values that are known of a column, by the names of {@link #FIELDS}. */
    static Map<String, Object> of(Field column, int position) {
        Type type = column.type();
        Map<String, Object> row = new HashMap<>();
        row.put("COLUMN_NAME", column.name());
        row.put("ORDINAL_POSITION", position);
        row.put("IS_NULLABLE", "YES");
        row.put("DATA_TYPE", type.kind().sqlName());
        row.put("IS_NESTED", false);
        switch (type.kind()) {
            case BOOLEAN -> row.put("COLUMN_SIZE", 1);
            case INT -> putNumber(row, 32, 2, 0);
            case BIGINT -> putNumber(row, 64, 2, 0);
            case FLOAT -> putNumber(row, 24, 2, null);
            case DOUBLE -> putNumber(row, 53, 2, null);
            case DECIMAL -> putNumber(row, type.precision(), 10, type.scale());
            case DATE -> putTime(row, 0, "2000-01-01");
            case TIME -> putTime(row, SECOND_DIGITS, "00:00:00.000000");
            case TIMESTAMP -> putTime(row, SECOND_DIGITS, "2000-01-01 00:00:00.000000");
            case INTERVAL_YEAR, INTERVAL_DAY -> {
                row.put("DATA_TYPE", "INTERVAL");
                row.put("INTERVAL_TYPE", type.kind().sqlName().substring("INTERVAL ".length()));
            }
            case VARCHAR, VARBINARY -> {
                long length = type.precision() == 0 ? UNBOUNDED_LENGTH : type.precision();
                row.put("CHARACTER_MAXIMUM_LENGTH", length);
                row.put(
                        "CHARACTER_OCTET_LENGTH",
                        Math.min(Integer.MAX_VALUE, type.is(Kind.VARCHAR) ? 4 * length : length));
                row.put("COLUMN_SIZE", length);
            }
            default -> {}
        }
        return row;
    }

    private static void putNumber(Map<String, Object> row, int precision, int radix, @Nullable Integer scale) {
        row.put("NUMERIC_PRECISION", precision);
        row.put("NUMERIC_PRECISION_RADIX", radix);
        row.put("COLUMN_SIZE", precision);
        if (scale != null) {
            row.put("NUMERIC_SCALE", scale);
        }
    }

    private static void putTime(Map<String, Object> row, int secondDigits, String longest) {
        row.put("DATETIME_PRECISION", secondDigits);
        row.put("COLUMN_SIZE", longest.length());
    }
}
