package io.auger.jdbc;

import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Wrapper;
import org.jspecify.annotations.Nullable;

/** A JDBC object that wraps no other, and raises no warnings. */
public abstract class Unwrapped implements Wrapper {
    @Override
    public final <T> T unwrap(Class<T> type) throws SQLException {
        return Failures.unwrap(this, type);
    }

    @Override
    public final boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    public final @Nullable SQLWarning getWarnings() {
        return null;
    }

    public final void clearWarnings() {}
}
