package io.auger.jdbc.results;

import io.auger.jdbc.Failures;
import io.auger.jdbc.WaitListener;
import io.auger.jdbc.backend.Results;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A query's results, with a timeout and with failures as SQLExceptions. */
public final class RunningQuery {
    private final Results results;
    private final WaitListener listener;
    private final long startNanos = System.nanoTime();
    private final int timeoutSeconds;
    private final @Nullable Future<?> alarm;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean timedOut;
    private volatile boolean cancelled;

    /** Started when first needed. */
    private static final class Clock {
        static final ScheduledThreadPoolExecutor ALARMS = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "auger-jdbc-timeouts");
            thread.setDaemon(true);
            return thread;
        });

        static {
            ALARMS.setRemoveOnCancelPolicy(true);
        }
    }

    /** @param timeoutSeconds 0 for none */
    public RunningQuery(Results results, int timeoutSeconds, WaitListener listener) {
        this.results = results;
        this.listener = listener;
        this.timeoutSeconds = timeoutSeconds;
        alarm = timeoutSeconds == 0 ? null : Clock.ALARMS.schedule(this::timeOut, timeoutSeconds, TimeUnit.SECONDS);
    }

    private void timeOut() {
        timedOut = true;
        cancel();
    }

    List<Field> columns() throws SQLException {
        return await(results::columns);
    }

    /** The next batch that has rows, or null. */
    @Nullable
    Batch next() throws SQLException {
        Batch batch;
        do {
            batch = await(() -> Optional.ofNullable(results.next())).orElse(null);
        } while (batch != null && batch.size() == 0);
        return batch;
    }

    private <T> T await(Supplier<T> reply) throws SQLException {
        checkNotCancelled();
        listener.waiting(startNanos, results::progress);
        try {
            return reply.get();
        } catch (AugerException e) {
            checkNotCancelled();
            throw Failures.of(e);
        } finally {
            listener.resumed();
        }
    }

    void checkNotCancelled() throws SQLException {
        if (timedOut) {
            throw new SQLTimeoutException("The query was stopped at its time limit of " + timeoutSeconds + " s");
        }
        if (cancelled) {
            throw new SQLException("The query was cancelled");
        }
    }

    public void cancel() {
        if (!closed.get()) {
            cancelled = true;
            results.cancel();
        }
    }

    public void close() {
        if (closed.compareAndSet(false, true)) {
            if (alarm != null) {
                alarm.cancel(false);
            }
            results.close();
        }
    }
}
