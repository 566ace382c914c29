package io.auger.jdbc;

import io.auger.flight.ScalarTypes;
import io.auger.jdbc.results.ColumnKind;
import io.auger.sdk.type.Kind;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The SQL behind DatabaseMetaData's result sets. It quotes no names, so it runs whichever quotes a session uses. */
final class CatalogQueries {
    static final String ESCAPE = "\\";

    private static final String TABLE = "TABLE_CATALOG AS TABLE_CAT, TABLE_SCHEMA AS TABLE_SCHEM, TABLE_NAME, ";
    private static final String KEYS =
            "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME"
                    + " FKCOLUMN_NAME KEY_SEQ UPDATE_RULE DELETE_RULE FK_NAME PK_NAME DEFERRABILITY";

    private static final String ROUTINE_COLUMN =
            "COLUMN_NAME COLUMN_TYPE DATA_TYPE TYPE_NAME PRECISION LENGTH SCALE RADIX NULLABLE REMARKS";
    private static final String ROUTINE_TAIL = "CHAR_OCTET_LENGTH ORDINAL_POSITION IS_NULLABLE SPECIFIC_NAME";
    private static final String GRANT = "GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE";
    private static final List<String> TYPE_COLUMNS =
            List.of(("TYPE_NAME DATA_TYPE PRECISION LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE"
                            + " CASE_SENSITIVE SEARCHABLE UNSIGNED_ATTRIBUTE FIXED_PREC_SCALE AUTO_INCREMENT"
                            + " LOCAL_TYPE_NAME MINIMUM_SCALE MAXIMUM_SCALE SQL_DATA_TYPE SQL_DATETIME_SUB NUM_PREC_RADIX")
                    .split(" "));

    private CatalogQueries() {}

    static String sql(String method, List<@Nullable Object> arguments) throws SQLException {
        return switch (method) {
            case "getCatalogs" -> "SELECT " + literal(AugerConnection.CATALOG) + " AS TABLE_CAT";
            case "getTableTypes" -> "SELECT * FROM (VALUES ('SYSTEM TABLE'), ('TABLE'), ('VIEW')) AS t(TABLE_TYPE)";
            case "getSchemas" ->
                "SELECT SCHEMA_NAME AS TABLE_SCHEM, CATALOG_NAME AS TABLE_CATALOG FROM INFORMATION_SCHEMA.SCHEMATA"
                        + where(arguments, "CATALOG_NAME", "SCHEMA_NAME") + " ORDER BY 1";
            case "getTables" ->
                "SELECT " + TABLE + "TABLE_TYPE, "
                        + nulls("REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME SELF_REFERENCING_COL_NAME REF_GENERATION")
                        + " FROM INFORMATION_SCHEMA.TABLES"
                        + where(arguments, "TABLE_CATALOG", "TABLE_SCHEMA", "TABLE_NAME") + ofTypes(arguments.get(3))
                        + " ORDER BY 4, 2, 3";
            case "getColumns" ->
                "SELECT " + TABLE + "COLUMN_NAME, " + typeCode()
                        + " AS DATA_TYPE, DATA_TYPE AS TYPE_NAME, COLUMN_SIZE, "
                        + nulls("BUFFER_LENGTH")
                        + ", NUMERIC_SCALE AS DECIMAL_DIGITS, NUMERIC_PRECISION_RADIX AS NUM_PREC_RADIX,"
                        + " CASE IS_NULLABLE WHEN 'NO' THEN 0 ELSE 1 END AS NULLABLE, "
                        + nulls("REMARKS COLUMN_DEF SQL_DATA_TYPE SQL_DATETIME_SUB")
                        + ", CHARACTER_OCTET_LENGTH AS CHAR_OCTET_LENGTH, ORDINAL_POSITION, IS_NULLABLE, "
                        + nulls("SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE")
                        + ", 'NO' AS IS_AUTOINCREMENT, 'NO' AS IS_GENERATEDCOLUMN"
                        + " FROM INFORMATION_SCHEMA.COLUMNS"
                        + where(arguments, "TABLE_CATALOG", "TABLE_SCHEMA", "TABLE_NAME", "COLUMN_NAME")
                        + " ORDER BY 2, 3, 17";
            case "getPrimaryKeys" -> none("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ PK_NAME");
            case "getImportedKeys", "getExportedKeys", "getCrossReference" -> none(KEYS);
            case "getIndexInfo" ->
                none("TABLE_CAT TABLE_SCHEM TABLE_NAME NON_UNIQUE INDEX_QUALIFIER INDEX_NAME TYPE ORDINAL_POSITION"
                        + " COLUMN_NAME ASC_OR_DESC CARDINALITY PAGES FILTER_CONDITION");
            case "getProcedures" ->
                none(
                        "PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME RESERVED1 RESERVED2 RESERVED3 REMARKS PROCEDURE_TYPE SPECIFIC_NAME");
            case "getProcedureColumns" ->
                none("PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME " + ROUTINE_COLUMN
                        + " COLUMN_DEF SQL_DATA_TYPE SQL_DATETIME_SUB " + ROUTINE_TAIL);
            case "getFunctions" ->
                none("FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE SPECIFIC_NAME");
            case "getFunctionColumns" ->
                none("FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME " + ROUTINE_COLUMN + " " + ROUTINE_TAIL);
            case "getTablePrivileges" -> none("TABLE_CAT TABLE_SCHEM TABLE_NAME " + GRANT);
            case "getColumnPrivileges" -> none("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME " + GRANT);
            case "getBestRowIdentifier", "getVersionColumns" ->
                none("SCOPE COLUMN_NAME DATA_TYPE TYPE_NAME COLUMN_SIZE BUFFER_LENGTH DECIMAL_DIGITS PSEUDO_COLUMN");
            case "getPseudoColumns" ->
                none(
                        "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE COLUMN_SIZE DECIMAL_DIGITS NUM_PREC_RADIX COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH IS_NULLABLE");
            case "getUDTs" -> none("TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE REMARKS BASE_TYPE");
            case "getSuperTypes" -> none("TYPE_CAT TYPE_SCHEM TYPE_NAME SUPERTYPE_CAT SUPERTYPE_SCHEM SUPERTYPE_NAME");
            case "getSuperTables" -> none("TABLE_CAT TABLE_SCHEM TABLE_NAME SUPERTABLE_NAME");
            case "getClientInfoProperties" -> none("NAME MAX_LEN DEFAULT_VALUE DESCRIPTION");
            case "getTypeInfo" -> types();
            default -> throw Failures.unsupported(method);
        };
    }

    private static String where(List<@Nullable Object> patterns, String... columns) {
        StringBuilder condition = new StringBuilder(" WHERE TRUE");
        for (int i = 0; i < Math.min(patterns.size(), columns.length); i++) {
            if (patterns.get(i) instanceof String pattern) {
                condition
                        .append(" AND ")
                        .append(columns[i])
                        .append(" ILIKE ")
                        .append(literal(pattern))
                        .append(" ESCAPE ")
                        .append(literal(ESCAPE));
            }
        }
        return condition.toString();
    }

    private static String ofTypes(@Nullable Object types) {
        return types instanceof String[] names && names.length > 0
                ? Arrays.stream(names)
                        .map(CatalogQueries::literal)
                        .collect(Collectors.joining(", ", " AND TABLE_TYPE IN (", ")"))
                : "";
    }

    private static String types() {
        return ScalarTypes.ALL.stream()
                .map(type -> type.row().stream()
                        .limit(TYPE_COLUMNS.size())
                        .map(CatalogQueries::constant)
                        .collect(Collectors.joining(", ", "(", ")")))
                .collect(Collectors.joining(
                        ", ", "SELECT * FROM (VALUES ", ") AS t(" + String.join(", ", TYPE_COLUMNS) + ") ORDER BY 2"));
    }

    private static String constant(@Nullable Object value) {
        if (value instanceof List<?> words) {
            return literal(words.stream().map(String::valueOf).collect(Collectors.joining(",")));
        }
        return value instanceof String text ? literal(text) : String.valueOf(value);
    }

    private static String typeCode() {
        return Arrays.stream(Kind.values())
                .map(ColumnKind::of)
                .map(kind -> " WHEN " + literal(kind.name()) + " THEN " + kind.code())
                .collect(Collectors.joining("", "CASE DATA_TYPE", " ELSE " + Types.OTHER + " END"));
    }

    private static String nulls(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "CAST(NULL AS VARCHAR) AS " + name)
                .collect(Collectors.joining(", "));
    }

    private static String none(String names) {
        return "SELECT " + nulls(names) + " LIMIT 0";
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
