package io.auger.jdbc.results;

import io.auger.jdbc.Unwrapped;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;

/** A result's columns. */
public final class ColumnMetadata extends Unwrapped implements ResultSetMetaData {
    private final List<Field> fields;

    public ColumnMetadata(List<Field> fields) {
        this.fields = fields;
    }

    Field field(int column) throws SQLException {
        if (column < 1 || column > fields.size()) {
            throw new SQLException("There is no column " + column + ": the result has columns 1 to " + fields.size());
        }
        return fields.get(column - 1);
    }

    int find(String label) throws SQLException {
        int index = Field.indexOf(fields, label);
        if (index < 0) {
            throw new SQLException("The result has no column named " + label);
        }
        return index + 1;
    }

    private ColumnKind kind(int column) throws SQLException {
        return ColumnKind.of(field(column).type().kind());
    }

    @Override
    public int getColumnCount() {
        return fields.size();
    }

    @Override
    public String getColumnLabel(int column) throws SQLException {
        return field(column).name();
    }

    @Override
    public String getColumnName(int column) throws SQLException {
        return field(column).name();
    }

    @Override
    public int getColumnType(int column) throws SQLException {
        return kind(column).code();
    }

    @Override
    public String getColumnTypeName(int column) throws SQLException {
        return kind(column).name();
    }

    @Override
    public String getColumnClassName(int column) throws SQLException {
        return kind(column).javaClass().getName();
    }

    @Override
    public int getPrecision(int column) throws SQLException {
        return field(column).type().precision() > 0
                ? field(column).type().precision()
                : kind(column).precision();
    }

    @Override
    public int getScale(int column) throws SQLException {
        return field(column).type().scale();
    }

    @Override
    public int getColumnDisplaySize(int column) throws SQLException {
        return getPrecision(column) + (isSigned(column) ? 2 : 0);
    }

    @Override
    public boolean isSigned(int column) throws SQLException {
        return field(column).type().kind().isNumber();
    }

    @Override
    public boolean isCaseSensitive(int column) throws SQLException {
        return field(column).type().is(Kind.VARCHAR);
    }

    @Override
    public int isNullable(int column) {
        return columnNullable;
    }

    @Override
    public boolean isSearchable(int column) {
        return true;
    }

    @Override
    public boolean isReadOnly(int column) {
        return true;
    }

    @Override
    public boolean isAutoIncrement(int column) {
        return false;
    }

    @Override
    public boolean isCurrency(int column) {
        return false;
    }

    @Override
    public boolean isWritable(int column) {
        return false;
    }

    @Override
    public boolean isDefinitelyWritable(int column) {
        return false;
    }

    @Override
    public String getCatalogName(int column) {
        return "";
    }

    @Override
    public String getSchemaName(int column) {
        return "";
    }

    @Override
    public String getTableName(int column) {
        return "";
    }
}
