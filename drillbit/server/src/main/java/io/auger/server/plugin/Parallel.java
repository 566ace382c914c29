package io.auger.server.plugin;

import io.auger.sdk.AugerException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Runs numbered tasks on the caller's thread and some helpers. Tasks may block, so the helpers are not the workers. */
public record Parallel(ExecutorService helpers, int threads) {
    /** Waits for all tasks, and throws the failure of the lowest. An interrupt stops those that have not begun. */
    void run(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, Throwable> failures = new java.util.concurrent.ConcurrentSkipListMap<>();
        Runnable work = () -> {
            while (failures.isEmpty()) {
                int number = next.getAndIncrement();
                if (number >= count) {
                    return;
                }
                try {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new AugerException("Interrupted");
                    }
                    task.accept(number);
                } catch (RuntimeException | Error e) {
                    failures.put(number, e);
                }
            }
        };
        List<CompletableFuture<Void>> helping = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            helping.add(CompletableFuture.runAsync(work, helpers));
        }
        work.run();
        helping.forEach(CompletableFuture::join);
        for (Throwable failure : failures.values()) {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        }
    }
}
