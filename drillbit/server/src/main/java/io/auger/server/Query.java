package io.auger.server;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.session.StatementRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A running statement, as its client sees it. Every failure is an {@link AugerException} with a finished message. */
public final class Query implements AutoCloseable {
    private final Foreman foreman;
    private final StatementRecord record;
    private final Consumer<Query> onClose;
    private final CompletableFuture<Result> result = new CompletableFuture<>();

    Query(Foreman foreman, StatementRecord record, Consumer<Query> onClose) {
        this.record = record;
        this.foreman = foreman;
        this.onClose = onClose;
    }

    void run(Callable<Result> statement) {
        try {
            result.complete(foreman.run(statement));
        } catch (Exception | Error e) {
            result.completeExceptionally(fail(e));
        }
    }

    public String id() {
        return record.id();
    }

    public StatementRecord.State state() {
        return record.state();
    }

    /** Waits until the columns are certain. */
    public List<Field> columns() {
        return awaitResult().columns();
    }

    /** Whether {@link #columns} is ready, or has become so in the time given. */
    public boolean awaitStart(Duration longest) {
        return result.handle((rows, failure) -> true)
                .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Waits for the next rows; null after the last. */
    public @Nullable Batch next() {
        try {
            Batch batch = awaitResult().next();
            if (batch == null) {
                end(StatementRecord.State.COMPLETED, null);
            }
            return batch;
        } catch (InterruptedException | RuntimeException | Error e) {
            throw fail(e);
        }
    }

    /** From 0 to 1. */
    public double progress() {
        return foreman.progress();
    }

    /** Makes the query fail soon. Any thread may call it. */
    public void cancel() {
        foreman.cancel();
    }

    @Override
    public void close() {
        foreman.cancel();
        result.handle((done, failure) -> failure).join();
        end(StatementRecord.State.CANCELED, null);
        onClose.accept(this);
    }

    private AugerException fail(Throwable failure) {
        // First, since explaining a lack of memory needs some.
        foreman.release();
        AugerException explained = explain(failure);
        end(
                foreman.isCancelled() ? StatementRecord.State.CANCELED : StatementRecord.State.FAILED,
                explained.getMessage());
        return explained;
    }

    private void end(StatementRecord.State state, @Nullable String error) {
        foreman.release();
        record.end(state, error);
    }

    private Result awaitResult() {
        try {
            return result.get();
        } catch (java.util.concurrent.ExecutionException e) {
            throw (AugerException) requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            throw explain(e);
        }
    }

    private AugerException explain(Throwable failure) {
        if (failure instanceof InterruptedException && !foreman.isCancelled()) {
            cancel();
            Thread.currentThread().interrupt();
        }
        if (foreman.isCancelled()) {
            return Foreman.cancelled();
        }
        if (failure instanceof AugerException known) {
            return known;
        }
        if (failure instanceof OutOfMemoryError) {
            return new AugerException(
                    "Out of memory: the query needs more than the heap has. Raise DRILL_HEAP.", failure);
        }
        if (failure instanceof StackOverflowError) {
            return new AugerException("The query is nested too deeply", failure);
        }
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            return new AugerException("Storage failed: " + failure.getMessage(), failure);
        }
        LoggerFactory.getLogger(Query.class).error("Internal error", failure);
        StackTraceElement[] trace = failure.getStackTrace();
        return new AugerException(
                "Internal error, please report it: " + failure + (trace.length == 0 ? "" : " at " + trace[0]), failure);
    }
}
