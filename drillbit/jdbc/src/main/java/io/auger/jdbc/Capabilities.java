package io.auger.jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.RowIdLifetime;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * DatabaseMetaData, whose 170 questions are answered from tables. A feature that is not listed is absent, and a limit
 * that is not listed is 0, which means none.
 */
final class Capabilities implements InvocationHandler {
    private static final Set<String> TRUE =
            Set.of(("allTablesAreSelectable isCatalogAtStart nullPlusNonNullIsNull nullsAreSortedHigh"
                            + " storesMixedCaseIdentifiers storesMixedCaseQuotedIdentifiers supportsColumnAliasing supportsCorrelatedSubqueries"
                            + " supportsExpressionsInOrderBy supportsFullOuterJoins supportsGroupBy supportsGroupByBeyondSelect supportsGroupByUnrelated"
                            + " supportsLikeEscapeClause supportsLimitedOuterJoins supportsOrderByUnrelated supportsOuterJoins"
                            + " supportsSchemasInDataManipulation supportsSchemasInTableDefinitions supportsSubqueriesInComparisons"
                            + " supportsSubqueriesInExists supportsSubqueriesInIns supportsSubqueriesInQuantifieds supportsTableCorrelationNames"
                            + " supportsUnion supportsUnionAll")
                    .split(" "));

    private final AugerConnection connection;

    private Capabilities(AugerConnection connection) {
        this.connection = connection;
    }

    static DatabaseMetaData of(AugerConnection connection) {
        return (DatabaseMetaData) Proxy.newProxyInstance(
                Capabilities.class.getClassLoader(),
                new Class<?>[] {DatabaseMetaData.class},
                new Capabilities(connection));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) throws Throwable {
        if (method.getDeclaringClass() != DatabaseMetaData.class) {
            return Proxies.forward(proxy, this, method, given);
        }
        List<@Nullable Object> arguments = Arrays.<@Nullable Object>asList(given == null ? new Object[0] : given);
        if (method.getReturnType() == ResultSet.class) {
            Statement statement = connection.createStatement();
            statement.closeOnCompletion();
            return statement.executeQuery(CatalogQueries.sql(method.getName(), arguments));
        }
        return switch (method.getName()) {
            case "getConnection" -> connection;
            case "getURL" -> connection.url();
            case "getUserName" -> connection.user();
            case "getDatabaseProductName" -> "Auger";
            case "getDriverName" -> "Auger JDBC driver";
            case "getDatabaseProductVersion", "getDriverVersion" -> Version.text();
            case "getDatabaseMajorVersion", "getDriverMajorVersion" -> Version.part(0);
            case "getDatabaseMinorVersion", "getDriverMinorVersion" -> Version.part(1);
            case "getJDBCMajorVersion" -> 4;
            case "getJDBCMinorVersion" -> 2;
            case "getIdentifierQuoteString" -> String.valueOf(connection.identifierQuote());
            case "getSearchStringEscape" -> CatalogQueries.ESCAPE;
            case "getSQLKeywords" ->
                "ANALYZE,DATABASES,EXPLAIN,FILES,ILIKE,LIMIT,OFFSET,QUALIFY,REFRESH,RESET,SCHEMAS,SHOW,TABLES,USE";
            case "getExtraNameCharacters" -> "$";
            case "getCatalogSeparator" -> ".";
            case "getCatalogTerm" -> "catalog";
            case "getSchemaTerm" -> "schema";
            case "getProcedureTerm" -> "procedure";
            case "getMaxColumnNameLength", "getMaxSchemaNameLength", "getMaxTableNameLength" -> 1024;
            case "getMaxLogicalLobSize" -> 0L;
            case "getResultSetHoldability" -> ResultSet.HOLD_CURSORS_OVER_COMMIT;
            case "getSQLStateType" -> DatabaseMetaData.sqlStateSQL;
            case "getRowIdLifetime" -> RowIdLifetime.ROWID_UNSUPPORTED;
            case "supportsResultSetType" -> arguments.equals(List.of(ResultSet.TYPE_FORWARD_ONLY));
            case "supportsResultSetConcurrency" ->
                arguments.equals(List.of(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY));
            case "supportsResultSetHoldability" -> arguments.equals(List.of(ResultSet.HOLD_CURSORS_OVER_COMMIT));
            case "supportsTransactionIsolationLevel" -> arguments.equals(List.of(Connection.TRANSACTION_NONE));
            default ->
                method.getReturnType() == boolean.class
                        ? TRUE.contains(method.getName())
                        : method.getReturnType() == int.class ? (Object) 0 : "";
        };
    }
}
