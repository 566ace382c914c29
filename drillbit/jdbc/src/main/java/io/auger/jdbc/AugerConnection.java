package io.auger.jdbc;

import io.auger.jdbc.backend.Backend;
import io.auger.jdbc.backend.EmbeddedBackend;
import io.auger.jdbc.backend.Parameter;
import io.auger.jdbc.backend.Signature;
import io.auger.jdbc.remote.RemoteBackend;
import io.auger.jdbc.results.RunningQuery;
import io.auger.sdk.AugerException;
import java.sql.ClientInfoStatus;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A session. */
public final class AugerConnection extends ConnectionWithoutTransactions {
    public static final String URL_PREFIX = "jdbc:drill:";
    static final String CATALOG = "DRILL";

    private final String url;
    private final String user;
    private final Backend backend;
    private final Set<AugerStatement> statements = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile WaitListener listener = new WaitListener() {};

    private AugerConnection(String url, String user, Backend backend) {
        this.url = url;
        this.user = user;
        this.backend = backend;
    }

    /** What a URL and the properties beside it say. The URL wins, and names match in any case. */
    public static Map<String, String> properties(String url, Properties given) throws SQLException {
        Map<String, String> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        given.stringPropertyNames().forEach(name -> properties.put(name, given.getProperty(name)));
        for (String pair : url.substring(URL_PREFIX.length()).split(";")) {
            String[] sides = pair.split("=", 2);
            if (sides.length == 2) {
                properties.put(sides[0].strip(), sides[1].strip());
            } else if (!pair.isBlank()) {
                throw new SQLException(
                        "After " + URL_PREFIX + " a URL takes key=value pairs with semicolons between them");
            }
        }
        return properties;
    }

    /** The URL's properties win over the others. */
    public static AugerConnection open(String url, Properties given) throws SQLException {
        Map<String, String> properties = properties(url, given);
        boolean isEmbedded = "local".equalsIgnoreCase(properties.get("zk")) && !properties.containsKey("drillbit");
        if (isEmbedded && AugerConnection.class.getResource("/io/auger/server/Drillbit.class") == null) {
            throw new SQLException(
                    "zk=local runs the engine in this JVM, but the driver's jar does not hold the engine. Run the program with bin/auger, or connect to a Drillbit: "
                            + URL_PREFIX + "drillbit=HOST");
        }
        String named = properties.getOrDefault("user", "");
        String user = named.isEmpty() ? System.getProperty("user.name") : named;
        try {
            return new AugerConnection(
                    url,
                    user,
                    isEmbedded ? new EmbeddedBackend(user, properties) : new RemoteBackend(user, properties));
        } catch (AugerException e) {
            throw Failures.of(e);
        }
    }

    public void listen(WaitListener waits) {
        listener = waits;
    }

    RunningQuery start(String sql, List<Parameter> parameters, int timeoutSeconds) throws SQLException {
        try {
            return new RunningQuery(backend.start(sql, parameters), timeoutSeconds, listener);
        } catch (AugerException e) {
            throw Failures.of(e);
        }
    }

    Signature describe(String sql) {
        return backend.describe(sql);
    }

    void forget(AugerStatement statement) {
        statements.remove(statement);
    }

    String url() {
        return url;
    }

    String user() {
        return user;
    }

    @Override
    public Statement createStatement() throws SQLException {
        return newStatement();
    }

    private AugerStatement newStatement() throws SQLException {
        Failures.checkOpen(isClosed(), "connection");
        AugerStatement statement = new AugerStatement(this);
        statements.add(statement);
        return statement;
    }

    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        requireForwardOnly(type, concurrency);
        return createStatement();
    }

    private static void requireForwardOnly(int type, int concurrency) throws SQLException {
        Failures.require(
                type == ResultSet.TYPE_FORWARD_ONLY && concurrency == ResultSet.CONCUR_READ_ONLY,
                "A result that scrolls or can be changed");
    }

    @Override
    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        return createStatement(type, concurrency);
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        return ParameterizedStatement.of(this, newStatement(), sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int keys) throws SQLException {
        Failures.require(keys == Statement.NO_GENERATED_KEYS, "A generated key");
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        requireForwardOnly(type, concurrency);
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        return prepareStatement(sql, type, concurrency);
    }

    @Override
    public String nativeSQL(String sql) {
        return sql;
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        Failures.checkOpen(isClosed(), "connection");
        return Capabilities.of(this);
    }

    @Override
    public @Nullable String getSchema() throws SQLException {
        Failures.checkOpen(isClosed(), "connection");
        return backend.schema().isEmpty() ? null : backend.schema();
    }

    @Override
    public void setSchema(String schema) throws SQLException {
        char quote = identifierQuote();
        String closer = quote == '[' ? "]" : String.valueOf(quote);
        try (Statement statement = createStatement()) {
            statement.execute("USE " + quote + schema.replace(closer, closer + closer) + closer);
        }
    }

    char identifierQuote() {
        return backend.identifierQuote();
    }

    @Override
    public String getCatalog() {
        return CATALOG;
    }

    /** There is one catalog, and JDBC asks such a driver to ignore this. */
    @Override
    public void setCatalog(String catalog) {}

    /** A hint, which changes nothing here. */
    @Override
    public void setReadOnly(boolean readOnly) {}

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public void close() throws SQLException {
        if (closed.compareAndSet(false, true)) {
            try (backend) {
                for (AugerStatement statement : statements) {
                    statement.close();
                }
            } catch (AugerException e) {
                throw Failures.of(e);
            }
        }
    }

    @Override
    public void abort(Executor executor) throws SQLException {
        close();
    }

    @Override
    public boolean isClosed() {
        return closed.get();
    }

    @Override
    public boolean isValid(int timeoutSeconds) throws SQLException {
        Failures.notNegative(timeoutSeconds, "timeout");
        try (Statement probe = createStatement()) {
            probe.setQueryTimeout(timeoutSeconds);
            return probe.execute("VALUES 1");
        } catch (SQLException e) {
            return false;
        }
    }

    @Override
    public void setClientInfo(String name, String value) throws SQLClientInfoException {
        throw new SQLClientInfoException(
                "Client information is not kept", Map.of(name, ClientInfoStatus.REASON_UNKNOWN_PROPERTY));
    }

    @Override
    public void setClientInfo(Properties properties) throws SQLClientInfoException {
        for (String name : properties.stringPropertyNames()) {
            setClientInfo(name, properties.getProperty(name));
        }
    }

    @Override
    public @Nullable String getClientInfo(String name) {
        return null;
    }

    @Override
    public Properties getClientInfo() {
        return new Properties();
    }

    @Override
    public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        Failures.require(milliseconds == 0, "A network timeout");
    }

    @Override
    public int getNetworkTimeout() {
        return 0;
    }
}
