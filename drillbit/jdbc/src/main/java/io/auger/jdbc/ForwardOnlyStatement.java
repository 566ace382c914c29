package io.auger.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Refuses batches, scrolling, named cursors and generated keys. */
abstract class ForwardOnlyStatement extends Unwrapped implements Statement {
    @Override
    public int getMaxFieldSize() throws SQLException {
        return 0;
    }

    @Override
    public void setMaxFieldSize(int bytes) throws SQLException {
        Failures.require(bytes == 0, "Cutting values short");
    }

    @Override
    public void setCursorName(String name) throws SQLException {
        throw Failures.unsupported("A named cursor");
    }

    @Override
    public void setFetchDirection(int direction) throws SQLException {
        Failures.require(direction == ResultSet.FETCH_FORWARD, "Scrolling");
    }

    @Override
    public int getFetchDirection() throws SQLException {
        return ResultSet.FETCH_FORWARD;
    }

    @Override
    public int getResultSetConcurrency() throws SQLException {
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    public int getResultSetType() throws SQLException {
        return ResultSet.TYPE_FORWARD_ONLY;
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        throw Failures.unsupported("A batch of statements");
    }

    @Override
    public void clearBatch() throws SQLException {
        throw Failures.unsupported("A batch of statements");
    }

    @Override
    public int[] executeBatch() throws SQLException {
        throw Failures.unsupported("A batch of statements");
    }

    @Override
    public ResultSet getGeneratedKeys() throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public int executeUpdate(String sql, int keys) throws SQLException {
        Failures.require(keys == NO_GENERATED_KEYS, "A generated key");
        return executeUpdate(sql);
    }

    @Override
    public int executeUpdate(String sql, int[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public int executeUpdate(String sql, String[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public boolean execute(String sql, int keys) throws SQLException {
        Failures.require(keys == NO_GENERATED_KEYS, "A generated key");
        return execute(sql);
    }

    @Override
    public boolean execute(String sql, int[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public boolean execute(String sql, String[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public int getResultSetHoldability() throws SQLException {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public boolean isPoolable() throws SQLException {
        return false;
    }

    /** A hint, which JDBC lets a driver ignore. */
    @Override
    public void setPoolable(boolean poolable) {}

    /** JDBC's escapes are part of the SQL grammar, so there is nothing to turn off. */
    @Override
    public void setEscapeProcessing(boolean enable) {}
}
