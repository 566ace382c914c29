package io.auger.shell;

import io.auger.jdbc.AugerConnection;
import io.auger.jdbc.WaitListener;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.drill.jdbc.Driver;
import org.jspecify.annotations.Nullable;

/** Stands in for the driver, since sqlline keeps its connections to itself. */
final class ShellDriver extends Driver {
    private final WaitListener listener;
    private final Queue<Connection> connections = new ConcurrentLinkedQueue<>();

    private ShellDriver(WaitListener listener) {
        this.listener = listener;
    }

    static ShellDriver install(WaitListener listener) {
        ShellDriver driver = new ShellDriver(listener);
        try {
            DriverManager.deregisterDriver(DriverManager.getDriver(AugerConnection.URL_PREFIX));
            DriverManager.registerDriver(driver);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return driver;
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        Connection connection;
        try {
            connection = super.connect(url, properties);
        } catch (SQLInvalidAuthorizationSpecException refusal) {
            // Only now, since reading the secret may mean loading Hadoop.
            Properties withSecret = OwnersSecret.addedTo(url, properties == null ? new Properties() : properties);
            if (withSecret == null) {
                throw refusal;
            }
            connection = super.connect(url, withSecret);
        }
        if (connection instanceof AugerConnection own) {
            own.listen(listener);
            connections.add(own);
        }
        return connection;
    }

    /** Ends the sessions, which removes their temporary tables and unfinished writes. */
    void closeConnections() {
        for (Connection connection : connections) {
            try {
                connection.close();
            } catch (SQLException e) {
                System.err.println("Error: " + e.getMessage());
            }
        }
    }
}
