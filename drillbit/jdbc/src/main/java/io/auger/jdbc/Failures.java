package io.auger.jdbc;

import io.auger.jdbc.remote.AccessRefused;
import io.auger.sdk.AugerException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLInvalidAuthorizationSpecException;

/** The driver's exceptions. */
public final class Failures {
    private Failures() {}

    public static SQLException of(AugerException failure) {
        return failure instanceof AccessRefused
                ? new SQLInvalidAuthorizationSpecException(failure.getMessage(), "28000", failure)
                : new SQLException(failure.getMessage(), failure);
    }

    public static SQLFeatureNotSupportedException unsupported(String feature) {
        return new SQLFeatureNotSupportedException(feature + " is not supported");
    }

    public static void require(boolean isSupported, String feature) throws SQLException {
        if (!isSupported) {
            throw unsupported(feature);
        }
    }

    public static void checkOpen(boolean isClosed, String what) throws SQLException {
        if (isClosed) {
            throw new SQLException("The " + what + " is closed");
        }
    }

    public static int notNegative(int value, String what) throws SQLException {
        if (value < 0) {
            throw new SQLException("The " + what + " cannot be " + value);
        }
        return value;
    }

    public static <T> T unwrap(Object wrapper, Class<T> type) throws SQLException {
        if (!type.isInstance(wrapper)) {
            throw new SQLException(wrapper.getClass().getName() + " is no " + type.getName());
        }
        return type.cast(wrapper);
    }
}
