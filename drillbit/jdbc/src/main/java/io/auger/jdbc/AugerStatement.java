package io.auger.jdbc;

import io.auger.jdbc.backend.Parameter;
import io.auger.jdbc.results.AugerResultSet;
import io.auger.jdbc.results.RunningQuery;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one statement at a time. Every statement has a result set, as in Drill. */
final class AugerStatement extends ForwardOnlyStatement {
    private final AugerConnection connection;
    private volatile @Nullable RunningQuery query;
    private volatile @Nullable ResultSet results;
    private volatile boolean closed;
    private boolean closesOnCompletion;
    private long maxRows;
    private int timeoutSeconds;
    private int fetchSize;

    AugerStatement(AugerConnection connection) {
        this.connection = connection;
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        return query(sql, List.of());
    }

    ResultSet query(String sql, List<Parameter> parameters) throws SQLException {
        getMoreResults();
        RunningQuery started = connection.start(sql, parameters, timeoutSeconds);
        query = started;
        try {
            Failures.checkOpen(closed, "statement");
            ResultSet opened =
                    new AugerResultSet(this, started, maxRows == 0 ? Long.MAX_VALUE : maxRows, this::completed);
            results = opened;
            return opened;
        } catch (SQLException | RuntimeException e) {
            started.close();
            throw e;
        }
    }

    private void completed() {
        if (closesOnCompletion && results != null) {
            closed = true;
            connection.forget(this);
        }
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        executeQuery(sql);
        return true;
    }

    @Override
    public long executeLargeUpdate(String sql) throws SQLException {
        return update(sql, List.of());
    }

    long update(String sql, List<Parameter> parameters) throws SQLException {
        long written = 0;
        try (ResultSet reply = query(sql, parameters)) {
            int last = reply.getMetaData().getColumnCount();
            boolean countsRows =
                    last > 0 && reply.getMetaData().getColumnLabel(last).equals("Number of records written");
            while (reply.next()) {
                written += countsRows ? reply.getLong(last) : 0;
            }
        }
        results = null;
        return written;
    }

    @Override
    public int executeUpdate(String sql) throws SQLException {
        return (int) Math.min(Integer.MAX_VALUE, executeLargeUpdate(sql));
    }

    @Override
    public @Nullable ResultSet getResultSet() throws SQLException {
        Failures.checkOpen(closed, "statement");
        return results;
    }

    @Override
    public int getUpdateCount() {
        return -1;
    }

    @Override
    public long getLargeUpdateCount() {
        return -1;
    }

    @Override
    public boolean getMoreResults() throws SQLException {
        Failures.checkOpen(closed, "statement");
        closeResults();
        return false;
    }

    @Override
    public boolean getMoreResults(int current) throws SQLException {
        Failures.require(current != KEEP_CURRENT_RESULT, "More than one open result");
        return getMoreResults();
    }

    private void closeResults() throws SQLException {
        ResultSet open = results;
        results = null;
        if (open != null) {
            open.close();
        }
    }

    /** Does nothing once the statement has ended, since another thread cannot know whether it has. */
    @Override
    public void cancel() {
        RunningQuery running = query;
        if (running != null) {
            running.cancel();
        }
    }

    @Override
    public void close() throws SQLException {
        closed = true;
        connection.forget(this);
        cancel();
        closeResults();
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void closeOnCompletion() {
        closesOnCompletion = true;
    }

    @Override
    public boolean isCloseOnCompletion() {
        return closesOnCompletion;
    }

    @Override
    public int getMaxRows() {
        return (int) Math.min(Integer.MAX_VALUE, maxRows);
    }

    @Override
    public long getLargeMaxRows() {
        return maxRows;
    }

    @Override
    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    @Override
    public void setLargeMaxRows(long rows) throws SQLException {
        Failures.notNegative((int) Math.max(Integer.MIN_VALUE, Math.min(rows, 0)), "row limit");
        maxRows = rows;
    }

    @Override
    public int getQueryTimeout() {
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        timeoutSeconds = Failures.notNegative(seconds, "timeout");
    }

    @Override
    public int getFetchSize() {
        return fetchSize;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        fetchSize = Failures.notNegative(rows, "fetch size");
    }

    @Override
    public Connection getConnection() {
        return connection;
    }
}
