package io.auger.flightsql;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.auger.flight.DriverProtocol.Refusal;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** The server's threads, and the count of its statements, by which it drains. */
final class Workload {
    // Calls parse statements, which may nest deeply.
    private static final long STACK_BYTES = 64 << 20;

    private final ExecutorService threads = Executors.newCachedThreadPool(Workload::daemon);
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Workload::daemon);
    private final Duration patience;
    private int statements;
    private boolean isDraining;

    Workload(Duration patience) {
        this.patience = patience;
        timer.setRemoveOnCancelPolicy(true);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(null, work, "auger-client", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** How long a client may leave its rows unread. */
    Duration patience() {
        return patience;
    }

    /** Takes work that may block off the network's threads. */
    void execute(Runnable work) {
        try {
            threads.execute(work);
        } catch (RejectedExecutionException stopped) {
            work.run();
        }
    }

    Future<?> whenPatienceEnds(Runnable work) {
        return timer.schedule(() -> execute(work), patience.toMillis(), MILLISECONDS);
    }

    Future<?> every(Duration period, Runnable briefWork) {
        return timer.scheduleWithFixedDelay(briefWork, period.toMillis(), period.toMillis(), MILLISECONDS);
    }

    synchronized void refuseIfDraining() {
        if (isDraining) {
            throw Refusal.DRAINING.exception();
        }
    }

    synchronized void statementBegins() {
        refuseIfDraining();
        statements++;
    }

    synchronized void statementEnds() {
        statements--;
    }

    synchronized boolean isBusy() {
        return statements > 0;
    }

    synchronized void drain() {
        isDraining = true;
    }

    void close() throws InterruptedException {
        timer.shutdownNow();
        threads.shutdown();
        threads.awaitTermination(30, SECONDS);
    }
}
