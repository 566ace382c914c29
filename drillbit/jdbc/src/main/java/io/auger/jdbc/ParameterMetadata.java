package io.auger.jdbc;

import io.auger.jdbc.results.ColumnKind;
import io.auger.sdk.type.Type;
import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.util.List;

/** The types that a statement's parameters are expected to have. Values of other types may be given too. */
final class ParameterMetadata extends Unwrapped implements ParameterMetaData {
    private final List<Type> types;

    ParameterMetadata(List<Type> types) {
        this.types = types;
    }

    private Type type(int parameter) throws SQLException {
        if (parameter < 1 || parameter > types.size()) {
            throw new SQLException("There is no parameter " + parameter + ": the statement has " + types.size());
        }
        return types.get(parameter - 1);
    }

    @Override
    public int getParameterCount() {
        return types.size();
    }

    @Override
    public int isNullable(int parameter) {
        return parameterNullable;
    }

    @Override
    public boolean isSigned(int parameter) throws SQLException {
        return type(parameter).kind().isNumber();
    }

    @Override
    public int getPrecision(int parameter) throws SQLException {
        return type(parameter).precision();
    }

    @Override
    public int getScale(int parameter) throws SQLException {
        return type(parameter).scale();
    }

    @Override
    public int getParameterType(int parameter) throws SQLException {
        return ColumnKind.of(type(parameter).kind()).code();
    }

    @Override
    public String getParameterTypeName(int parameter) throws SQLException {
        return ColumnKind.of(type(parameter).kind()).name();
    }

    @Override
    public String getParameterClassName(int parameter) throws SQLException {
        return ColumnKind.of(type(parameter).kind()).javaClass().getName();
    }

    @Override
    public int getParameterMode(int parameter) {
        return parameterModeIn;
    }
}
