package io.auger.exec.pipeline;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** One phase of a query. Stages run one after another, each on as many threads as it can use. */
public interface Stage {
    List<Task> start(int threads);

    /** Stages that run one after another while this one runs. It ends when they have. */
    default List<Stage> feeders() {
        return List.of();
    }

    /** Runs a stage that never waits to its end, on the caller's thread. */
    default void runHere() {
        for (Task task : start(1)) {
            while (task.run(System.nanoTime(), () -> {}) != Task.Outcome.DONE) { // It has only paused.
            }
        }
    }

    /** A stage with nothing but a moment's work. */
    static Stage doing(Runnable work) {
        return threads -> {
            work.run();
            return List.of();
        };
    }

    /** A stage that runs {@code work} for each number below a count that is known when it starts. */
    static Stage forEach(IntSupplier count, OperatorStatistics statistics, IntConsumer work) {
        return threads -> {
            int total = count.getAsInt();
            AtomicInteger next = new AtomicInteger();
            Task task = (deadline, wake) -> {
                int item = next.getAndIncrement();
                if (item < total) {
                    long began = System.nanoTime();
                    work.accept(item);
                    statistics.add(0, System.nanoTime() - began);
                }
                return next.get() >= total ? Task.Outcome.DONE : Task.Outcome.OUT_OF_TIME;
            };
            return Collections.nCopies(Math.min(threads, total), task);
        };
    }
}
