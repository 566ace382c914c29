package io.auger.exec.pipeline;

import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The fixed pool of threads. The query that has had the least time goes first, so short ones overtake long ones. */
public final class Workers implements AutoCloseable {
    private final ThreadPoolExecutor pool;
    private final AtomicLong arrivals = new AtomicLong();

    public Workers(int threads) {
        AtomicInteger numbers = new AtomicInteger();
        pool = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new PriorityBlockingQueue<>(), work -> {
            Thread thread = new Thread(null, work, "auger-worker-" + numbers.incrementAndGet(), 16 << 20);
            thread.setDaemon(true);
            return thread;
        });
    }

    public int count() {
        return pool.getCorePoolSize();
    }

    void submit(long nanosUsed, Runnable slice) {
        pool.execute(new Turn(nanosUsed, arrivals.getAndIncrement(), slice));
    }

    @Override
    public void close() {
        // Not a shutdown, since a query that is still ending needs its last slices.
        pool.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
        pool.allowCoreThreadTimeOut(true);
    }

    private record Turn(long nanosUsed, long arrival, Runnable slice) implements Runnable, Comparable<Turn> {
        @Override
        public void run() {
            slice.run();
        }

        @Override
        public int compareTo(Turn other) {
            return nanosUsed != other.nanosUsed
                    ? Long.compare(nanosUsed, other.nanosUsed)
                    : Long.compare(arrival, other.arrival);
        }
    }
}
