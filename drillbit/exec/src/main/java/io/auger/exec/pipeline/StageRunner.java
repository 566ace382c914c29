package io.auger.exec.pipeline;

import io.auger.plan.node.Lists;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one query's stages in order on the workers, until they end or one fails. */
public final class StageRunner {
    private static final long SLICE_NANOS = 10_000_000;

    private final Workers workers;
    private final int threads;
    private final Sequence all;
    private final AtomicLong nanosUsed = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final Set<Runner> runners = ConcurrentHashMap.newKeySet();

    /** @param onEnd gets the first failure, or null, once no task is running any more */
    public StageRunner(Workers workers, int threads, List<Stage> stages, Consumer<@Nullable Throwable> onEnd) {
        this.workers = workers;
        this.threads = threads;
        this.all = new Sequence(stages, () -> onEnd.accept(failure.get()));
    }

    public void start() {
        workers.submit(0, all::startNextStage, this::hasFailed);
    }

    /** Stops every task after its current slice. */
    public void abort(Throwable cause) {
        failure.compareAndSet(null, cause);
        runners.forEach(Runner::wake);
    }

    private boolean hasFailed() {
        return failure.get() != null;
    }

    private final class Sequence {
        private final Deque<Stage> stages;
        private final Runnable onEnd;
        private final AtomicInteger unfinished = new AtomicInteger();

        Sequence(List<Stage> stages, Runnable onEnd) {
            this.stages = new ArrayDeque<>(stages);
            this.onEnd = onEnd;
        }

        void startNextStage() {
            List<Task> tasks = List.of();
            List<Stage> feeders = List.of();
            try {
                while (tasks.isEmpty() && feeders.isEmpty() && !stages.isEmpty() && failure.get() == null) {
                    Stage stage = stages.remove();
                    tasks = stage.start(threads);
                    feeders = stage.feeders();
                }
            } catch (RuntimeException | Error e) {
                abort(e);
            }
            if (tasks.isEmpty() && feeders.isEmpty()) {
                stages.clear();
                onEnd.run();
                return;
            }
            List<Runner> started = Lists.map(tasks, task -> new Runner(task, this));
            unfinished.set(started.size() + 1);
            runners.addAll(started);
            started.forEach(Runner::wake);
            new Sequence(feeders, this::onPartEnded).startNextStage();
        }

        void onPartEnded() {
            if (unfinished.decrementAndGet() == 0) {
                // Not a direct call, which could nest once for each stage.
                workers.submit(nanosUsed.get(), this::startNextStage, StageRunner.this::hasFailed);
            }
        }
    }

    private final class Runner {
        private final Task task;
        private final Sequence sequence;
        private final Runnable wake = this::wake;
        // Wake-ups not yet acted on. While it is above zero, exactly one slice is queued or running.
        private final AtomicInteger signals = new AtomicInteger();

        Runner(Task task, Sequence sequence) {
            this.task = task;
            this.sequence = sequence;
        }

        void wake() {
            if (signals.getAndIncrement() == 0) {
                enqueue();
            }
        }

        private void enqueue() {
            workers.submit(nanosUsed.get(), this::runSlice, StageRunner.this::hasFailed);
        }

        private void runSlice() {
            int seen = signals.get();
            long began = System.nanoTime();
            Task.Outcome outcome = Task.Outcome.DONE;
            try {
                if (failure.get() == null) {
                    outcome = task.run(began + SLICE_NANOS, wake);
                }
            } catch (RuntimeException | Error e) {
                abort(e);
            }
            nanosUsed.addAndGet(System.nanoTime() - began);
            if (outcome == Task.Outcome.DONE) {
                end();
            } else if (outcome == Task.Outcome.OUT_OF_TIME || signals.addAndGet(-seen) > 0) {
                enqueue();
            }
        }

        private void end() {
            try {
                task.close();
            } catch (RuntimeException | Error e) {
                abort(e);
            }
            runners.remove(this);
            sequence.onPartEnded();
        }
    }
}
