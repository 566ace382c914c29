package io.auger.flight;

import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.Status;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The frames that answer a call, for one thread to take. The sender is held back while nobody takes them. */
public final class FrameReceiver {
    private static final int FRAMES_AHEAD = 4;

    private record Arrival(@Nullable Frame frame, Status status, Metadata trailers) {}

    private static final Metadata NO_TRAILERS = new Metadata();

    private final ClientCall<?, Frame> call;
    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();

    /** Starts the call, and sends all of its requests. */
    public <Q> FrameReceiver(ClientCall<Q, Frame> call, Metadata headers, List<Q> requests) {
        this.call = call;
        call.start(
                new ClientCall.Listener<>() {
                    @Override
                    public void onMessage(Frame frame) {
                        arrivals.add(new Arrival(frame, Status.OK, NO_TRAILERS));
                    }

                    @Override
                    public void onClose(Status status, Metadata trailers) {
                        arrivals.add(new Arrival(null, status, trailers));
                    }
                },
                headers);
        call.request(FRAMES_AHEAD);
        requests.forEach(call::sendMessage);
        call.halfClose();
    }

    /** Waits for a frame; null after the last. A failed call throws gRPC's StatusRuntimeException. */
    public @Nullable Frame next() throws InterruptedException {
        Arrival arrival = arrivals.take();
        if (arrival.frame != null) {
            call.request(1);
            return arrival.frame;
        }
        // The end stays in place for any later call.
        arrivals.add(arrival);
        if (!arrival.status.isOk()) {
            throw arrival.status.asRuntimeException(arrival.trailers);
        }
        return null;
    }

    /** Ends the call, if it has not ended. Any thread may call it. */
    public synchronized void cancel() {
        call.cancel("The query was cancelled", null);
    }
}
