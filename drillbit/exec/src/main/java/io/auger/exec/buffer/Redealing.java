package io.auger.exec.buffer;

import io.auger.exec.memory.Chunk;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Task;
import io.auger.sdk.column.Batch;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A stage in which all threads move chunks into partitions. */
public final class Redealing {
    /** One thread's part in it. */
    public interface Mover {
        void deal(Batch batch);

        void finish();
    }

    private Redealing() {}

    public static List<Task> tasks(
            List<Chunk> chunks, int threads, OperatorStatistics statistics, Supplier<Mover> movers) {
        Queue<Chunk> undealt = new ConcurrentLinkedQueue<>(chunks);
        return Stream.generate(movers)
                .limit(Math.min(threads, chunks.size()))
                .map(mover -> task(undealt, mover, statistics))
                .toList();
    }

    private static Task task(Queue<Chunk> undealt, Mover mover, OperatorStatistics statistics) {
        return (deadline, wake) -> {
            long began = System.nanoTime();
            Chunk chunk = undealt.poll();
            if (chunk == null) {
                mover.finish();
                return Task.Outcome.DONE;
            }
            mover.deal(chunk.take());
            statistics.add(0, System.nanoTime() - began);
            return Task.Outcome.OUT_OF_TIME;
        };
    }
}
