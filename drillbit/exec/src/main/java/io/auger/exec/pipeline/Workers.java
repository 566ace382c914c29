package io.auger.exec.pipeline;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The pool of threads. The query that has had the least time goes first, so short ones overtake long ones. A slice that
 * is stuck, as on a source that does not answer, holds nobody up: another thread stands in until it returns.
 */
public final class Workers implements AutoCloseable {
    private static final long STUCK_MILLIS = 100;
    private static final int MAX_STAND_INS = 256;

    private final int count;
    private final ThreadPoolExecutor pool;
    private final AtomicLong arrivals = new AtomicLong();
    private final Set<Turn> running = ConcurrentHashMap.newKeySet();
    private final Thread watch = new Thread(this::watch, "auger-worker-watch");

    public Workers(int threads) {
        count = threads;
        AtomicInteger numbers = new AtomicInteger();
        pool = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new PriorityBlockingQueue<>(), work -> {
            Thread thread = new Thread(null, work, "auger-worker-" + numbers.incrementAndGet(), 16 << 20);
            thread.setDaemon(true);
            return thread;
        });
        watch.setDaemon(true);
        watch.start();
    }

    public int count() {
        return count;
    }

    /** @param isAbandoned whether the slice may be interrupted if it is stuck */
    void submit(long nanosUsed, Runnable slice, BooleanSupplier isAbandoned) {
        pool.execute(new Turn(nanosUsed, slice, isAbandoned));
    }

    private void watch() {
        try {
            while (true) {
                Thread.sleep(STUCK_MILLIS);
                int stuck = 0;
                for (Turn turn : running) {
                    stuck += turn.check() ? 1 : 0;
                }
                resize(count + Math.min(stuck, MAX_STAND_INS));
            }
        } catch (InterruptedException closed) {
            // Not a shutdown, since a query that is still ending needs its last slices.
            pool.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
            pool.allowCoreThreadTimeOut(true);
        }
    }

    private void resize(int threads) {
        if (threads > pool.getCorePoolSize()) {
            pool.setMaximumPoolSize(threads);
            pool.setCorePoolSize(threads);
        } else if (threads < pool.getCorePoolSize()) {
            pool.setCorePoolSize(threads);
            pool.setMaximumPoolSize(threads);
        }
    }

    @Override
    public void close() {
        watch.interrupt();
    }

    private final class Turn implements Runnable, Comparable<Turn> {
        private final long arrival = arrivals.getAndIncrement();
        private final long nanosUsed;
        private final Runnable slice;
        private final BooleanSupplier isAbandoned;
        private @Nullable Thread thread;
        private int checks;

        Turn(long nanosUsed, Runnable slice, BooleanSupplier isAbandoned) {
            this.nanosUsed = nanosUsed;
            this.slice = slice;
            this.isAbandoned = isAbandoned;
        }

        @Override
        public void run() {
            runOn(Thread.currentThread());
            running.add(this);
            try {
                slice.run();
            } finally {
                running.remove(this);
                runOn(null);
            }
        }

        private synchronized void runOn(@Nullable Thread current) {
            thread = current;
        }

        /** Returns whether it is stuck: it was running at the last check too. */
        synchronized boolean check() {
            boolean isStuck = checks++ > 0;
            if (isStuck && thread != null && isAbandoned.getAsBoolean()) {
                thread.interrupt();
            }
            return isStuck;
        }

        @Override
        public int compareTo(Turn other) {
            return nanosUsed != other.nanosUsed
                    ? Long.compare(nanosUsed, other.nanosUsed)
                    : Long.compare(arrival, other.arrival);
        }
    }
}
