package io.auger.cluster.exchange;

import static java.util.Objects.requireNonNull;

import io.auger.exec.Execution;
import io.auger.exec.Executor;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.Peers;
import io.auger.plan.node.PlanNode;
import io.auger.sdk.AugerException;
import io.auger.server.plugin.Leases;
import io.auger.server.session.Services;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A Drillbit's part in another's query. It lasts from the first message about it until the foreman's stream ends. */
final class HelpingRun implements Run {
    private record Early(int from, Message message) {}

    private final Services services;

    private final BiFunction<Control.Start, Run, Links> linker;
    private final List<Early> early = new ArrayList<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final CompletableFuture<String> foremanLost = new CompletableFuture<>();
    private volatile @Nullable Links links;
    private volatile @Nullable Execution execution;
    private Control.@Nullable Start start;
    private boolean isEnded;

    HelpingRun(Services services, BiFunction<Control.Start, Run, Links> linker) {
        this.services = services;

        this.linker = linker;
    }

    @Override
    public void receive(int from, Object message) {
        if (message instanceof Control.Start given) {
            begin(given);
            return;
        }
        Execution running;
        synchronized (this) {
            running = execution;
            if (running == null && !isEnded) {
                early.add(new Early(from, (Message) message));
            }
        }
        if (running != null) {
            running.receive(from, (Message) message);
        }
    }

    private synchronized void begin(Control.Start given) {
        start = given;
        links = linker.apply(given, this);
        services.threads().execute(() -> {
            try {
                tellForeman(work(given));
            } finally {
                released.complete(true);
            }
        });
    }

    @SuppressWarnings("try") // The lease only has to be held.
    private Control work(Control.Start given) {
        try (Leases.Lease lease = services.storage().lease();
                Execution prepared = prepare(given)) {
            adopt(prepared);
            Throwable failure = prepared.ended().join();
            return failure == null || hasEnded() ? new Control.Done(prepared.measurements()) : failed(failure, given);
        } catch (RuntimeException | Error e) {
            return failed(e, given);
        }
    }

    private synchronized boolean hasEnded() {
        return isEnded;
    }

    private static Control failed(Throwable failure, Control.Start given) {
        return new Control.Failed(Run.explain(failure, given.participants().get(given.self())));
    }

    private Execution prepare(Control.Start given) {
        PlanNode plan = (PlanNode) services.storage().codec().decode(new ByteArrayInputStream(given.plan()));
        Executor.Settings settings = new Executor.Settings(
                services.storage().forOneRun(), given.maxThreads(), given.batchRows(), given.spillsAlways());
        return services.executor().prepare(plan, settings, new Peers() {
            @Override
            public List<Participant> participants() {
                return given.participants();
            }

            @Override
            public int self() {
                return given.self();
            }

            @Override
            public void send(int to, Message message) {
                requireNonNull(links).send(to, message);
            }
        });
    }

    private synchronized void adopt(Execution prepared) {
        execution = prepared;
        early.forEach(each -> prepared.receive(each.from, each.message));
        early.clear();
        if (isEnded) {
            prepared.abort(ended());
        }
        prepared.start();
    }

    private void tellForeman(Control news) {
        Links open = links;
        if (open != null) {
            open.send(Peers.FOREMAN, news);
        }
    }

    @Override
    public void onLost(int participant, String reason) {
        if (participant == Peers.FOREMAN) {
            end();
            var unused = released.thenRun(() -> foremanLost.complete("it cannot reach the foreman: " + reason));
        } else {
            tellForeman(new Control.Lost(participant, reason));
        }
    }

    @Override
    public void onGarbled(RuntimeException failure) {
        tellForeman(new Control.Failed("A Drillbit got a message that it cannot read: " + failure.getMessage()));
    }

    @Override
    public CompletableFuture<?> onClosed(int participant) {
        if (participant != Peers.FOREMAN) {
            return Run.super.onClosed(participant);
        }
        end();
        return released;
    }

    @Override
    public CompletableFuture<String> refusalOf(int participant) {
        return participant == Peers.FOREMAN ? foremanLost : Run.super.refusalOf(participant);
    }

    private void end() {
        synchronized (this) {
            isEnded = true;
            early.clear();
            if (execution != null) {
                execution.abort(ended());
            } else if (start == null) {
                released.complete(true);
            }
        }
        Links open = links;
        if (open != null) { // The foreman waits for the report.
            var unused = released.thenRun(open::close);
        }
    }

    private static AugerException ended() {
        return new AugerException("The foreman has ended the query");
    }
}
