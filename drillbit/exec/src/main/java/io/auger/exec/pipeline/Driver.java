package io.auger.exec.pipeline;

import io.auger.sdk.column.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Moves one thread's batches through a pipeline, always draining the step nearest to the sink first. */
final class Driver implements Task {
    private final Flow flow;
    private final Flow.Measured<Sink> sink;
    private final AtomicInteger nextMorsel;
    private final int morselCount;
    // Indexed by level: 0 is the source, n is step n - 1, and the last is the sink.
    private final long[] rows;
    private final long[] nanos;
    private final List<Step> steps = new ArrayList<>();
    private Source.@Nullable Reader reader;
    private Sink.@Nullable Writer writer;
    private final long beganNanos = System.nanoTime();
    private int morsel = -1;
    private boolean isMorselOpen;
    private int level;
    private int firstLiveLevel;

    Driver(Flow flow, Flow.Measured<Sink> sink, AtomicInteger nextMorsel, int morselCount) {
        this.flow = flow;
        this.sink = sink;
        this.nextMorsel = nextMorsel;
        this.morselCount = morselCount;
        this.rows = new long[flow.steps().size() + 2];
        this.nanos = new long[rows.length];
    }

    @Override
    public Outcome run(long deadlineNanos, Runnable wake) {
        if (reader == null || writer == null) {
            reader = flow.source().part().newReader();
            flow.steps().forEach(step -> steps.add(step.part().get()));
            writer = sink.part().newWriter();
        }
        long now = System.nanoTime();
        while (now - deadlineNanos < 0) {
            if (sink.part().isSatisfied() || firstLiveLevel > steps.size()) {
                writer.finish();
                charge(steps.size() + 1, now);
                return Outcome.DONE;
            }
            if (firstLiveLevel == 0 && morsel < 0) {
                claimMorsel(writer);
            } else if (writer.isReady(wake) && (level > 0 || isSourceReady(reader, wake))) {
                now = advance(reader, writer, now);
            } else {
                return Outcome.WAITING;
            }
        }
        return Outcome.OUT_OF_TIME;
    }

    private void claimMorsel(Sink.Writer out) {
        morsel = nextMorsel.getAndIncrement();
        if (morsel < morselCount) {
            out.beginMorsel(morsel);
        } else {
            endLevel();
        }
    }

    private boolean isSourceReady(Source.Reader in, Runnable wake) {
        if (!isMorselOpen) {
            in.open(morsel);
            isMorselOpen = true;
        }
        return in.isReady(wake);
    }

    private long advance(Source.Reader in, Sink.Writer out, long began) {
        Batch batch = level == 0 ? in.next() : steps.get(level - 1).next();
        long now = charge(level, began);
        if (batch == null) {
            if (level == 0) {
                out.endMorsel();
                morsel = -1;
                isMorselOpen = false;
            } else if (level == firstLiveLevel) {
                endLevel();
            } else {
                level--;
            }
        } else if (batch.size() > 0) {
            rows[level] += batch.size();
            if (level == steps.size()) {
                out.add(batch);
                return charge(level + 1, now);
            }
            steps.get(level++).accept(batch);
        }
        return now;
    }

    private void endLevel() {
        level = ++firstLiveLevel;
        if (level <= steps.size()) {
            steps.get(level - 1).finish();
        }
    }

    private long charge(int payer, long began) {
        long now = System.nanoTime();
        nanos[payer] += now - began;
        return now;
    }

    @Override
    public void close() {
        flow.source().statistics().add(rows[0], nanos[0], beganNanos);
        for (int i = 0; i < flow.steps().size(); i++) {
            flow.steps().get(i).statistics().add(rows[i + 1], nanos[i + 1], beganNanos);
        }
        sink.statistics().add(0, nanos[nanos.length - 1], beganNanos);
        try {
            if (reader != null) {
                reader.close();
            }
        } finally {
            if (writer != null) {
                writer.close();
            }
        }
    }
}
