package io.auger.cluster.exchange;

import io.auger.exec.Execution;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.PeerLost;
import io.auger.exec.peer.Peers;
import io.auger.exec.pipeline.Measurements;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The foreman's part in a run: it starts the others, fails if any of them does, and ends them all. */
final class LeadingRun implements Run, Peers {
    private static final long PATIENCE_SECONDS = 5;

    private final List<Participant> participants;
    private final Links links;
    private final Execution execution;
    private final Consumer<Participant> onPeerLost;
    private final Runnable onEnd;
    private final List<CompletableFuture<List<Measurements>>> reports;

    /** @param linker makes the run's links */
    LeadingRun(
            List<Participant> participants,
            Function<Run, Links> linker,
            Function<Peers, Execution> preparer,
            Consumer<Participant> onPeerLost,
            Runnable onEnd) {
        this.participants = participants;
        this.onPeerLost = onPeerLost;
        this.onEnd = onEnd;
        this.reports = Lists.map(participants, each -> new CompletableFuture<>());
        this.links = linker.apply(this);
        this.execution = preparer.apply(this);
    }

    /** @param starts what to tell each other participant */
    Execution start(IntFunction<Control.Start> starts) {
        reports.get(FOREMAN).complete(List.of());
        try {
            for (int helper = 1; helper < count(); helper++) {
                links.send(helper, starts.apply(helper));
            }
        } catch (RuntimeException e) {
            onGarbled(e);
        }
        execution.start();
        return execution;
    }

    @Override
    public void receive(int from, Object message) {
        if (message instanceof Control.Done done) {
            reports.get(from).complete(done.measurements());
        } else if (message instanceof Control.Failed failed) {
            reports.get(from).complete(List.of());
            execution.abortIfRunning(new AugerException(failed.message()));
        } else if (message instanceof Control.Lost lost) {
            onLost(lost.participant(), lost.reason());
        } else {
            execution.receive(from, (Message) message);
        }
    }

    @Override
    public void onLost(int participant, String reason) {
        // Even one that is done may take with it rows that others have not received yet.
        onPeerLost.accept(participants.get(participant));
        reports.get(participant).complete(List.of());
        execution.abortIfRunning(new PeerLost(participants.get(participant), reason));
    }

    @Override
    public void onGarbled(RuntimeException failure) {
        execution.abort(new AugerException(Run.explain(failure, participants.get(FOREMAN))));
    }

    @Override
    public List<Participant> participants() {
        return participants;
    }

    @Override
    public int self() {
        return FOREMAN;
    }

    @Override
    public void send(int to, Message message) {
        links.send(to, message);
    }

    @Override
    public List<Measurements> measurementsOf(int participant) {

        return reports.get(participant).getNow(List.of());
    }

    @Override
    public void close() {
        links.close();
        // Those still at work may be writing files that the foreman is about to remove.
        CompletableFuture.allOf(reports.toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> true)
                .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        onEnd.run();
    }
}
