package io.auger.exec.pipeline;

import io.auger.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The start of a pipeline: a source and the steps so far. */
public record Flow(Measured<Source> source, List<Measured<Supplier<Step>>> steps) {
    /** A part of a pipeline, and the plan node that its work counts towards. */
    public record Measured<T>(T part, OperatorStatistics statistics) {}

    public static Flow from(Source source, OperatorStatistics statistics) {
        return new Flow(new Measured<>(source, statistics), List.of());
    }

    public Flow then(Supplier<Step> step, OperatorStatistics statistics) {
        return new Flow(source, Lists.concat(steps, List.of(new Measured<>(step, statistics))));
    }

    /** @param maxThreads 1 to give the sink its rows in order */
    public Stage into(Sink sink, OperatorStatistics statistics, int maxThreads) {
        return threads -> {
            int morsels = sink.isSatisfied() ? 0 : source.part.morselCount();
            sink.beginPipeline(morsels);
            AtomicInteger nextMorsel = new AtomicInteger();
            List<Task> drivers = new ArrayList<>();
            for (int i = 0; i < Math.min(morsels, Math.min(threads, maxThreads)); i++) {
                drivers.add(new Driver(this, new Measured<>(sink, statistics), nextMorsel, morsels));
            }
            return drivers;
        };
    }
}
