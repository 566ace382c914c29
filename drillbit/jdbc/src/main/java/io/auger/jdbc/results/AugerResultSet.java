package io.auger.jdbc.results;

import io.auger.jdbc.Failures;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cursor over a query's batches. */
public final class AugerResultSet extends TypedResults {
    private final Statement statement;
    private final RunningQuery query;
    private final long maxRows;
    private final Runnable onClose;
    private final ColumnMetadata metadata;
    private final @Nullable FlatColumn[] columns;
    private @Nullable Batch batch;
    private int row = -1;
    private long rowsRead;
    private boolean wasNull;
    private int fetchSize;
    private volatile boolean closed;

    /** Waits for the first rows, so that a statement has had its effect, or has failed, by the time it returns. */
    public AugerResultSet(Statement statement, RunningQuery query, long maxRows, Runnable onClose) throws SQLException {
        this.statement = statement;
        this.query = query;
        this.maxRows = maxRows;
        this.onClose = onClose;
        metadata = new ColumnMetadata(query.columns());
        columns = new FlatColumn[metadata.getColumnCount()];
        batch = query.next();
    }

    @Override
    public boolean next() throws SQLException {
        Failures.checkOpen(closed, "result set");
        if (batch != null) {
            query.checkNotCancelled();
            if (rowsRead == maxRows) {
                batch = null;
            } else if (row + 1 < batch.size()) {
                row++;
            } else {
                Arrays.fill(columns, null);
                batch = query.next();
                row = 0;
            }
        }
        if (batch == null) {
            query.close();
            return false;
        }
        rowsRead++;
        return true;
    }

    @Override
    FlatColumn cell(int column) throws SQLException {
        Failures.checkOpen(closed, "result set");
        if (batch == null || row < 0) {
            throw new SQLException("The result set is not on a row");
        }
        boolean isUntyped = type(column).is(Kind.NULL);
        FlatColumn flat = columns[column - 1];
        if (flat == null) {
            flat = batch.column(column - 1).flat();
            columns[column - 1] = flat;
        }
        wasNull = isUntyped || flat.isNull(row);
        return flat;
    }

    @Override
    Type type(int column) throws SQLException {
        return metadata.field(column).type();
    }

    @Override
    int row() {
        return row;
    }

    @Override
    public boolean wasNull() {
        return wasNull;
    }

    @Override
    public int findColumn(String label) throws SQLException {
        return metadata.find(label);
    }

    @Override
    public ResultSetMetaData getMetaData() {
        return metadata;
    }

    @Override
    public Statement getStatement() {
        return statement;
    }

    @Override
    public int getRow() {
        return batch == null ? 0 : (int) Math.min(rowsRead, Integer.MAX_VALUE);
    }

    @Override
    public boolean isBeforeFirst() {
        return batch != null && rowsRead == 0;
    }

    @Override
    public boolean isFirst() {
        return getRow() == 1;
    }

    @Override
    public boolean isAfterLast() {
        return batch == null && rowsRead > 0;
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
    public void close() {
        if (!closed) {
            closed = true;
            query.close();
            onClose.run();
        }
    }

    @Override
    public boolean isClosed() {
        return closed;
    }
}
