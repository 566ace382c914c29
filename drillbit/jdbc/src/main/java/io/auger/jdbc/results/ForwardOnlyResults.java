package io.auger.jdbc.results;

import io.auger.jdbc.Failures;
import java.io.InputStream;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;

/** Refuses to scroll, and to give the types that no column has. */
abstract class ForwardOnlyResults extends LabelledResults {
    @Override
    public InputStream getAsciiStream(int column) throws SQLException {
        throw Failures.unsupported("getAsciiStream");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(int column) throws SQLException {
        throw Failures.unsupported("getUnicodeStream");
    }

    @Override
    public String getCursorName() throws SQLException {
        throw Failures.unsupported("A named cursor");
    }

    @Override
    public boolean isLast() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public void beforeFirst() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public void afterLast() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public boolean first() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public boolean last() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public boolean absolute(int rows) throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public boolean relative(int rows) throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public boolean previous() throws SQLException {
        throw Failures.unsupported("Scrolling");
    }

    @Override
    public void setFetchDirection(int direction) throws SQLException {
        Failures.require(direction == FETCH_FORWARD, "Scrolling");
    }

    @Override
    public int getFetchDirection() throws SQLException {
        return FETCH_FORWARD;
    }

    @Override
    public int getType() throws SQLException {
        return TYPE_FORWARD_ONLY;
    }

    @Override
    public Ref getRef(int column) throws SQLException {
        throw Failures.unsupported("getRef");
    }

    @Override
    public Blob getBlob(int column) throws SQLException {
        throw Failures.unsupported("getBlob");
    }

    @Override
    public Clob getClob(int column) throws SQLException {
        throw Failures.unsupported("getClob");
    }

    @Override
    public Array getArray(int column) throws SQLException {
        throw Failures.unsupported("getArray");
    }

    @Override
    public URL getURL(int column) throws SQLException {
        throw Failures.unsupported("getURL");
    }

    @Override
    public RowId getRowId(int column) throws SQLException {
        throw Failures.unsupported("getRowId");
    }

    @Override
    public int getHoldability() throws SQLException {
        return HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public NClob getNClob(int column) throws SQLException {
        throw Failures.unsupported("getNClob");
    }

    @Override
    public SQLXML getSQLXML(int column) throws SQLException {
        throw Failures.unsupported("getSQLXML");
    }
}
