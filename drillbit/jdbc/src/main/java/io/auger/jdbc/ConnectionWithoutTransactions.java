package io.auger.jdbc;

import java.sql.Array;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Struct;
import java.util.HashMap;
import java.util.Map;

/** Refuses what Auger has no use for: transactions, stored procedures, generated keys and large objects. */
abstract class ConnectionWithoutTransactions extends Unwrapped implements Connection {
    @Override
    public CallableStatement prepareCall(String sql) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        Failures.require(autoCommit, "A transaction");
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        return true;
    }

    @Override
    public void commit() throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public void rollback() throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public void setTransactionIsolation(int level) throws SQLException {
        Failures.require(level == TRANSACTION_NONE, "A transaction");
    }

    @Override
    public int getTransactionIsolation() throws SQLException {
        return TRANSACTION_NONE;
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public Map<String, Class<?>> getTypeMap() throws SQLException {
        return new HashMap<>();
    }

    @Override
    public void setTypeMap(Map<String, Class<?>> types) throws SQLException {
        throw Failures.unsupported("A type map");
    }

    @Override
    public void setHoldability(int holdability) throws SQLException {
        Failures.require(holdability == ResultSet.HOLD_CURSORS_OVER_COMMIT, "Closing cursors at commit");
    }

    @Override
    public int getHoldability() throws SQLException {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public Savepoint setSavepoint() throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public Savepoint setSavepoint(String name) throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public void rollback(Savepoint savepoint) throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public void releaseSavepoint(Savepoint savepoint) throws SQLException {
        throw Failures.unsupported("A transaction");
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public PreparedStatement prepareStatement(String sql, String[] keys) throws SQLException {
        throw Failures.unsupported("A generated key");
    }

    @Override
    public Clob createClob() throws SQLException {
        throw Failures.unsupported("createClob");
    }

    @Override
    public Blob createBlob() throws SQLException {
        throw Failures.unsupported("createBlob");
    }

    @Override
    public NClob createNClob() throws SQLException {
        throw Failures.unsupported("createNClob");
    }

    @Override
    public SQLXML createSQLXML() throws SQLException {
        throw Failures.unsupported("createSQLXML");
    }

    @Override
    public Array createArrayOf(String type, Object[] elements) throws SQLException {
        throw Failures.unsupported("createArrayOf");
    }

    @Override
    public Struct createStruct(String type, Object[] fields) throws SQLException {
        throw Failures.unsupported("createStruct");
    }
}
