package io.auger.cluster.exchange;

import io.auger.flight.Frame;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The receiving end of a {@link Link}. It runs on the network's thread. */
final class IncomingStream extends ServerCall.Listener<Frame> {
    private final Wire wire;
    private final Runs runs;
    private final Function<String, Run> newRun;
    private final CompletableFuture<Status> answer = new CompletableFuture<>();
    private Wire.@Nullable Greeting greeting;
    private @Nullable Run run;
    private boolean isClosed;

    IncomingStream(ServerCall<Frame, ?> call, Wire wire, Runs runs, Function<String, Run> newRun) {
        this.wire = wire;
        this.runs = runs;
        this.newRun = newRun;
        call.request(Integer.MAX_VALUE);
        var unused = answer.thenAccept(status -> call.close(status, new Metadata()));
    }

    @Override
    public void onMessage(Frame frame) {
        if (greeting == null || run == null) {
            Wire.Greeting first = Wire.Greeting.of(frame);
            greeting = first;
            run = runs.hold(first.runId(), () -> newRun.apply(first.runId()));
            var unused = run.refusalOf(first.sender())
                    .thenAccept(reason -> answer.complete(Status.UNAVAILABLE.withDescription(reason)));
            return;
        }
        try {
            run.receive(greeting.sender(), wire.decode(frame));
        } catch (RuntimeException e) {
            run.onGarbled(e);
        }
    }

    @Override
    public void onHalfClose() {
        isClosed = true;
        CompletableFuture<?> answerable = greeting == null || run == null
                ? CompletableFuture.completedFuture(true)
                : run.onClosed(greeting.sender());
        var unused = answerable.thenRun(() -> answer.complete(Status.OK));
    }

    @Override
    public void onCancel() {
        if (greeting != null && run != null && !isClosed) {
            run.onLost(greeting.sender(), "its connection broke");
        }
        onComplete();
    }

    @Override
    public void onComplete() {
        if (greeting != null) {
            runs.release(greeting.runId());
        }
    }
}
