package io.auger.jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.PreparedStatement;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** A prepared statement without parameters, as in Drill. A proxy spares it some fifty setters that would only refuse. */
final class FixedStatement implements InvocationHandler {
    private final Statement statement;
    private final String sql;

    private FixedStatement(Statement statement, String sql) {
        this.statement = statement;
        this.sql = sql;
    }

    static PreparedStatement of(Statement statement, String sql) {
        return (PreparedStatement) Proxy.newProxyInstance(
                FixedStatement.class.getClassLoader(),
                new Class<?>[] {PreparedStatement.class},
                new FixedStatement(statement, sql));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getDeclaringClass() != PreparedStatement.class) {
            return Proxies.forward(proxy, statement, method, arguments);
        }
        return switch (method.getName()) {
            case "execute" -> statement.execute(sql);
            case "executeQuery" -> statement.executeQuery(sql);
            case "executeUpdate" -> statement.executeUpdate(sql);
            case "executeLargeUpdate" -> statement.executeLargeUpdate(sql);
            case "getMetaData" ->
                statement.getResultSet() == null
                        ? null
                        : statement.getResultSet().getMetaData();
            case "clearParameters" -> null;
            default -> throw Failures.unsupported("A statement with parameters");
        };
    }
}
