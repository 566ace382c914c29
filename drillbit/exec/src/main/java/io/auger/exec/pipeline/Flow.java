package io.auger.exec.pipeline;

import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * The start of a pipeline: a source and the steps so far.
 *
 * @param feeders what has to run meanwhile, as the sending side of an exchange does
 */
public record Flow(Measured<Source> source, List<Measured<Supplier<Step>>> steps, List<Stage> feeders) {

    /** A part of a pipeline, and the plan node that its work counts towards. */
    public record Measured<T>(T part, OperatorStatistics statistics) {}

    public static Flow from(Source source, OperatorStatistics statistics) {
        return new Flow(new Measured<>(source, statistics), List.of(), List.of());
    }

    public Flow fedBy(List<Stage> stages) {
        return new Flow(source, steps, stages);
    }

    public Flow then(Supplier<Step> step, OperatorStatistics statistics) {
        return new Flow(source, Lists.concat(steps, List.of(new Measured<>(step, statistics))), feeders);
    }

    /** @param maxThreads 1 to give the sink its rows in order */
    public Stage into(Sink sink, OperatorStatistics statistics, int maxThreads) {
        return new Stage() {
            @Override
            public List<Task> start(int threads) {
                // Feeders stop when their reader is closed, so it has to be opened even if no row is needed.
                int morsels = sink.isSatisfied() && feeders.isEmpty() ? 0 : source.part.morselCount();
                sink.beginPipeline(morsels);
                AtomicInteger nextMorsel = new AtomicInteger();
                List<Task> drivers = new ArrayList<>();
                for (int i = 0; i < Math.min(morsels, Math.min(threads, maxThreads)); i++) {
                    drivers.add(new Driver(Flow.this, new Measured<>(sink, statistics), nextMorsel, morsels));
                }
                return drivers;
            }

            @Override
            public List<Stage> feeders() {
                return feeders;
            }
        };
    }
}
