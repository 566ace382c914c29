package io.auger.jdbc;

import java.util.function.DoubleSupplier;

/** Told when a connection's caller starts and stops waiting for the server, so that a shell can show progress. */
public interface WaitListener {
    /**
     * @param startNanos when the query began, by {@link System#nanoTime}
     * @param progress from 0 to 1, for any thread to read
     */
    default void waiting(long startNanos, DoubleSupplier progress) {}

    default void resumed() {}
}
