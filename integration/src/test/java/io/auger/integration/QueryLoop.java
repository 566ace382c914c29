package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs one query on one connection, spread over all Drillbits, again and again. Closing it fails if any run did. */
final class QueryLoop implements AutoCloseable {
    static final String SPREAD = "ALTER SESSION SET `planner.slice_target` = 1";

    private final AtomicBoolean isOpen = new AtomicBoolean(true);
    private final AtomicInteger runs = new AtomicInteger();
    private final CompletableFuture<Void> loop;

    QueryLoop(Connection connection, String sql, List<String> answer) {
        loop = CompletableFuture.runAsync(
                () -> {
                    try (connection) {
                        Sql.rows(connection, SPREAD);
                        while (isOpen.get()) {
                            assertThat(Sql.rows(connection, sql)).isEqualTo(answer);
                            runs.incrementAndGet();
                            Thread.sleep(50);
                        }
                    } catch (SQLException | InterruptedException e) {
                        throw new AssertionError("Run " + runs + " failed", e);
                    }
                },
                work -> new Thread(work).start());
    }

    /** Waits for a run that starts after this call. */
    void awaitAnother() throws Exception {
        int wanted = runs.get() + 2;
        YarnCluster.await("another query has run", () -> runs.get() >= wanted || loop.isDone());
    }

    @Override
    public void close() {
        isOpen.set(false);
        loop.join();
    }
}
