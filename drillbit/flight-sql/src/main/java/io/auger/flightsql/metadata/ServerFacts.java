package io.auger.flightsql.metadata;

import static io.auger.flightsql.metadata.Listing.flag;
import static io.auger.flightsql.metadata.Listing.integer;
import static io.auger.flightsql.metadata.Listing.text;

import io.auger.arrow.ArrowField;
import io.auger.arrow.Storage;
import io.auger.sdk.type.Type;
import io.auger.server.Session;
import io.auger.server.system.ServerTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetSqlInfo;
import org.apache.arrow.flight.sql.impl.FlightSql.SqlInfo;
import org.apache.arrow.flight.sql.impl.FlightSql.SqlNullOrdering;
import org.apache.arrow.flight.sql.impl.FlightSql.SqlSupportedCaseSensitivity;
import org.jspecify.annotations.Nullable;

/** Flight SQL's SqlInfo. Clients fail on a fact that is missing, so each has an answer, which is mostly "no". */
final class ServerFacts {
    private static final List<ArrowField> MEMBERS = List.of(
            text("string_value").required(),
            flag("bool_value").required(),
            ArrowField.of("bigint_value", Type.BIGINT).required(),
            integer("int32_bitmask").required(),
            ArrowField.of("string_list", Type.list(Type.VARCHAR)).required(),
            ArrowField.of("int32_to_int32_list_map", Type.map(Type.INT, Type.list(Type.INT)))
                    .required());
    private static final List<Class<?>> MEMBER_CLASSES =
            List.of(String.class, Boolean.class, Long.class, Integer.class, String[].class, List.class);

    private ServerFacts() {}

    static Listing listing(CommandGetSqlInfo command, Session session) {
        ArrowField value = ArrowField.of(
                        "value",
                        Type.struct(MEMBERS.stream().map(ArrowField::field).toList()))
                .storedAs(Storage.UNION)
                .withChildren(MEMBERS.toArray(ArrowField[]::new))
                .required();
        return new Listing(
                List.of(integer("info_name").storedAs(Storage.UINT32).required(), value),
                () -> Arrays.stream(SqlInfo.values())
                        .filter(fact -> fact != SqlInfo.UNRECOGNIZED)
                        .filter(fact -> command.getInfoCount() == 0
                                || command.getInfoList().contains(fact.getNumber()))
                        .map(fact -> Arrays.<@Nullable Object>asList(fact.getNumber(), member(answer(fact, session))))
                        .toList());
    }

    private static List<@Nullable Object> member(Object answer) {
        List<@Nullable Object> members = new ArrayList<>(Collections.nCopies(MEMBERS.size(), null));
        for (int i = 0; i < members.size(); i++) {
            if (MEMBER_CLASSES.get(i).isInstance(answer)) {
                members.set(i, answer instanceof String[] words ? List.of(words) : answer);
            }
        }
        return members;
    }

    private static Object answer(SqlInfo fact, Session session) {
        return switch (fact) {
            case FLIGHT_SQL_SERVER_NAME -> "Auger";
            case FLIGHT_SQL_SERVER_VERSION -> ServerTables.version();
            case FLIGHT_SQL_SERVER_ARROW_VERSION -> "18.3.0";
            case SQL_IDENTIFIER_QUOTE_CHAR -> String.valueOf(session.identifierQuote());
            case SQL_SEARCH_STRING_ESCAPE -> "\\";
            case SQL_EXTRA_NAME_CHARACTERS -> "$";
            case SQL_SCHEMA_TERM -> "schema";
            case SQL_PROCEDURE_TERM -> "procedure";
            case SQL_CATALOG_TERM -> "catalog";
            case FLIGHT_SQL_SERVER_SUBSTRAIT_MIN_VERSION, FLIGHT_SQL_SERVER_SUBSTRAIT_MAX_VERSION -> "";
            case SQL_KEYWORDS,
                    SQL_NUMERIC_FUNCTIONS,
                    SQL_STRING_FUNCTIONS,
                    SQL_SYSTEM_FUNCTIONS,
                    SQL_DATETIME_FUNCTIONS -> new String[0];
            case SQL_SUPPORTS_CONVERT -> List.of();
            case SQL_IDENTIFIER_CASE, SQL_QUOTED_IDENTIFIER_CASE ->
                SqlSupportedCaseSensitivity.SQL_CASE_SENSITIVITY_CASE_INSENSITIVE_VALUE;
            case SQL_NULL_ORDERING -> SqlNullOrdering.SQL_NULLS_SORTED_HIGH_VALUE;
            // Masks, with a bit for each constant of the protocol's enum.
            case SQL_SUPPORTED_GROUP_BY, SQL_SUPPORTED_UNIONS -> 0b11;
            case SQL_SUPPORTED_SUBQUERIES -> 0b1111;
            case SQL_OUTER_JOINS_SUPPORT_LEVEL -> 0b110;
            case SQL_SUPPORTED_RESULT_SET_TYPES, SQL_SUPPORTED_CONCURRENCIES_FOR_RESULT_SET_FORWARD_ONLY -> 0b10;
            case SQL_SUPPORTED_TRANSACTIONS_ISOLATION_LEVELS -> 0b1;
            case FLIGHT_SQL_SERVER_TRANSACTION,
                    FLIGHT_SQL_SERVER_STATEMENT_TIMEOUT,
                    FLIGHT_SQL_SERVER_TRANSACTION_TIMEOUT,
                    SQL_SUPPORTED_GRAMMAR,
                    SQL_ANSI92_SUPPORTED_LEVEL,
                    SQL_SCHEMAS_SUPPORTED_ACTIONS,
                    SQL_CATALOGS_SUPPORTED_ACTIONS,
                    SQL_SUPPORTED_POSITIONED_COMMANDS,
                    SQL_SUPPORTED_CONCURRENCIES_FOR_RESULT_SET_UNSPECIFIED,
                    SQL_SUPPORTED_CONCURRENCIES_FOR_RESULT_SET_SCROLL_SENSITIVE,
                    SQL_SUPPORTED_CONCURRENCIES_FOR_RESULT_SET_SCROLL_INSENSITIVE -> 0;
            case FLIGHT_SQL_SERVER_SQL,
                    FLIGHT_SQL_SERVER_CANCEL,
                    SQL_DDL_TABLE,
                    SQL_ALL_TABLES_ARE_SELECTABLE,
                    SQL_SUPPORTS_COLUMN_ALIASING,
                    SQL_NULL_PLUS_NULL_IS_NULL,
                    SQL_SUPPORTS_TABLE_CORRELATION_NAMES,
                    SQL_SUPPORTS_EXPRESSIONS_IN_ORDER_BY,
                    SQL_SUPPORTS_ORDER_BY_UNRELATED,
                    SQL_SUPPORTS_LIKE_ESCAPE_CLAUSE,
                    SQL_CATALOG_AT_START,
                    SQL_CORRELATED_SUBQUERIES_SUPPORTED -> true;
            case SQL_MAX_ROW_SIZE_INCLUDES_BLOBS -> false;
            case SQL_DEFAULT_TRANSACTION_ISOLATION -> 0L;
            case SQL_MAX_COLUMN_NAME_LENGTH, SQL_MAX_TABLE_NAME_LENGTH, SQL_DB_SCHEMA_NAME_LENGTH -> 1024L;
            // A limit of 0 is none.
            default -> fact.name().startsWith("SQL_MAX_") ? (Object) 0L : false;
        };
    }
}
