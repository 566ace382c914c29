package io.auger.udf.testkit;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * An embedded engine that sees the functions on the test's class path. It needs {@code io.auger:auger-distribution} (of
 * type pom) as a test dependency, and touches none of the user's stored configuration.
 */
public final class FunctionKit implements AutoCloseable {
    private final Connection connection;

    /** @param scratch an empty directory for the engine's own files */
    public FunctionKit(Path scratch) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("drill.exec.sys.store.provider.local.path", scratch.toString());
        connection = DriverManager.getConnection("jdbc:drill:zk=local", settings);
    }

    /** The value of an expression such as {@code mask('secret', 2)}, as JDBC gives it. */
    public @Nullable Object evaluate(String expression) throws SQLException {
        return query("SELECT " + expression).get(0).get(0);
    }

    /** All rows of a query. */
    public List<List<@Nullable Object>> query(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet results = statement.executeQuery(sql)) {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            while (results.next()) {
                List<@Nullable Object> row = new ArrayList<>();
                for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
                    row.add(results.getObject(i));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
