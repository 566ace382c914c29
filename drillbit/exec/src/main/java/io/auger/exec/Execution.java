package io.auger.exec;

import io.auger.exec.buffer.OrderedBuffer;
import io.auger.exec.memory.Chunk;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.Peers;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.Measurements;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.StageRunner;
import io.auger.exec.pipeline.Workers;
import io.auger.exec.scan.ScanProgress;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a plan. It owns the run's threads, readers and memory, and gives them all back in {@link #close}. */
public final class Execution implements AutoCloseable {
    private static final long RESULT_BUFFER_BYTES = 32 << 20;

    private final PipelineBuilder pipelines;
    private final PlanNode plan;
    private final Instant started = Instant.now();
    private final PostOffice post;
    private final OrderedBuffer results;
    private final StageRunner runner;
    private volatile @Nullable AugerException abortCause;
    private final CompletableFuture<@Nullable Throwable> ended = new CompletableFuture<>();

    Execution(PipelineBuilder pipelines, PlanNode plan, PostOffice post, Workers workers, int threads) {
        this.post = post;
        this.pipelines = pipelines;
        this.plan = plan;
        this.results = pipelines.buffer(plan, RESULT_BUFFER_BYTES);
        this.runner = new StageRunner(workers, threads, pipelines.takeStages(), failure -> {
            ended.complete(failure);
            results.end();
        });
    }

    /** Returns at once. */
    public void start() {
        runner.start();
    }

    /** Takes a message from another participant. It may come before the start. */
    public void receive(int from, Message message) {
        try {
            post.deliver(from, message);
        } catch (AugerException e) {
            abort(e);
        }
    }

    /** Completes with the run's failure, or null, when none of its tasks is running any more. */
    public CompletableFuture<@Nullable Throwable> ended() {
        return ended;
    }

    /** Waits for the first rows, or the end. Throws the run's failure, if it has one. */
    public void awaitFirstRows() throws InterruptedException {
        results.awaitBatchOrEnd();
        throwIfFailed();
    }

    /** Waits until the run ends or cannot go on before rows are taken. Throws its failure, if it has one. */
    public void awaitFullOrEnded() throws InterruptedException {
        results.awaitFullOrEnded();
        throwIfFailed();
    }

    /** Waits for the next rows, which are the caller's to keep; null after the last. */
    public @Nullable Batch next() throws InterruptedException {
        Chunk chunk = results.take();
        throwIfFailed();
        return chunk == null ? null : chunk.take();
    }

    private void throwIfFailed() {
        Throwable failure = abortCause != null ? abortCause : ended.getNow(null);
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }

    /**
     * Whether every table with guessed types has been read whole. One whose first split satisfied a LIMIT is let off, so
     * that a glance at a huge table stays cheap.
     */
    public boolean hasProvenItsTypes() {
        return pipelines.scans().stream()
                .allMatch(scan -> scan.isProven()
                        || (ended.isDone() && scan.isGlance(post.peers().count())));
    }

    /** Whether rows may have come from splits of a spread scan that were not checked against those before them. */
    public boolean hasUnprovenSpreadScan() {
        return pipelines.scans().stream().anyMatch(scan -> scan.isSpread() && !scan.isProven());
    }

    /** The share of the splits that has been read. */
    public double progress() {
        return pipelines.scans().stream().mapToDouble(ScanProgress::splitsRead).sum()
                / Math.max(
                        1,
                        pipelines.scans().stream()
                                .mapToInt(ScanProgress::splitCount)
                                .sum());
    }

    /** What each operator has done on this Drillbit. */
    public List<Measurements> measurements() {
        return Lists.map(pipelines.operators(), OperatorStatistics::soFar);
    }

    /** What the run has done so far, on all Drillbits that have said so. */
    public Profile profile() {
        Peers peers = post.peers();
        List<List<Measurements>> byParticipant = IntStream.range(0, peers.count())
                .mapToObj(each -> each == peers.self() ? measurements() : peers.measurementsOf(each))
                .toList();
        return new Profile(plan, started, peers.participants(), byParticipant, pipelines::positionOf);
    }

    /** Makes the run fail with this cause. Any thread may call it. */
    public void abort(AugerException cause) {
        abortCause = cause;
        runner.abort(cause);
    }

    /** Like {@link #abort}, except that the rows of a run that has already succeeded can still be read. */
    public void abortIfRunning(AugerException cause) {
        runner.abort(cause);
    }

    public boolean isDistributed() {
        return post.peers().count() > 1;
    }

    /** Stops the run if it is still going, and waits until none of its tasks is. */
    @Override
    public void close() {
        if (!ended.isDone()) {
            abort(new AugerException("The query was closed"));
        }
        ended.join();
        pipelines.releaseMemory();
        post.peers().close();
    }
}
