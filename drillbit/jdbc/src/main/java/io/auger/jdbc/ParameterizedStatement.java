package io.auger.jdbc;

import static java.util.Objects.requireNonNull;

import io.auger.jdbc.backend.Parameter;
import io.auger.jdbc.backend.Signature;
import io.auger.jdbc.results.ColumnMetadata;
import io.auger.sdk.AugerException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A prepared statement. It is planned anew for each run, with its parameters as constants. A proxy spares it some fifty
 * setters that would all do the same.
 */
final class ParameterizedStatement implements InvocationHandler {
    private final AugerConnection connection;
    private final AugerStatement statement;
    private final String sql;
    private final Map<Integer, Parameter> parameters = new TreeMap<>();

    private ParameterizedStatement(AugerConnection connection, AugerStatement statement, String sql) {
        this.connection = connection;
        this.statement = statement;
        this.sql = sql;
    }

    static PreparedStatement of(AugerConnection connection, AugerStatement statement, String sql) {
        return (PreparedStatement) Proxy.newProxyInstance(
                ParameterizedStatement.class.getClassLoader(),
                new Class<?>[] {PreparedStatement.class},
                new ParameterizedStatement(connection, statement, sql));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getDeclaringClass() != PreparedStatement.class) {
            return Proxies.forward(proxy, statement, method, arguments);
        }
        Failures.checkOpen(statement.isClosed(), "statement");
        try {
            return switch (method.getName()) {
                case "execute" -> {
                    statement.query(sql, values());
                    yield true;
                }
                case "executeQuery" -> statement.query(sql, values());
                case "executeUpdate" -> (int) Math.min(Integer.MAX_VALUE, statement.update(sql, values()));
                case "executeLargeUpdate" -> statement.update(sql, values());
                case "getMetaData" -> columns();
                case "getParameterMetaData" ->
                    new ParameterMetadata(connection.describe(sql).parameters());
                case "addBatch" -> throw Failures.unsupported("A batch");
                case "clearParameters" -> {
                    parameters.clear();
                    yield null;
                }
                default -> {
                    set(method.getName(), requireNonNull(arguments));
                    yield null;
                }
            };
        } catch (AugerException e) {
            throw Failures.of(e);
        }
    }

    private void set(String setter, Object[] arguments) throws SQLException {
        int index = (Integer) arguments[0];
        if (index < 1) {
            throw new SQLException("There is no parameter " + index + ": they are numbered from 1");
        }
        parameters.put(
                index,
                ParameterValues.of(
                        setter.equals("setNull") ? null : arguments[1], arguments.length > 2 ? arguments[2] : null));
    }

    private List<Parameter> values() throws SQLException {
        List<Parameter> values = new ArrayList<>();
        for (Map.Entry<Integer, Parameter> entry : parameters.entrySet()) {
            if (entry.getKey() != values.size() + 1) {
                throw new SQLException("Parameter " + (values.size() + 1) + " has no value");
            }
            values.add(entry.getValue());
        }
        return values;
    }

    private @Nullable ResultSetMetaData columns() throws SQLException {
        ResultSet results = statement.getResultSet();
        if (results != null) {
            return results.getMetaData();
        }
        Signature signature = connection.describe(sql);
        return signature.columns().isEmpty() ? null : new ColumnMetadata(signature.columns());
    }
}
