package io.auger.cluster.exchange;

import io.auger.flight.FlightMethods;
import io.auger.flight.Frame;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.Status;
import java.util.concurrent.CompletableFuture;
import org.apache.arrow.flight.impl.Flight.PutResult;

/** One run's stream to one other Drillbit. It needs no flow control of its own, since exchanges wait for credit. */
final class Link {
    private final ClientCall<Frame, PutResult> call;
    private final CompletableFuture<Status> ended = new CompletableFuture<>();
    private boolean isClosed;

    Link(Channel channel, Wire.Greeting greeting) {
        call = channel.newCall(FlightMethods.DO_PUT, CallOptions.DEFAULT);
        call.start(
                new ClientCall.Listener<>() {
                    @Override
                    public void onClose(Status status, Metadata trailers) {
                        ended.complete(status);
                    }
                },
                new Metadata());
        call.request(1);
        call.sendMessage(greeting.toFrame());
    }

    /** Completes when the stream breaks, or when the receiver has answered its closing. */
    CompletableFuture<Status> ended() {
        return ended;
    }

    synchronized void send(Frame frame) {
        if (!isClosed && !ended.isDone()) {
            call.sendMessage(frame);
        }
    }

    synchronized void close() {
        if (!isClosed) {
            isClosed = true;
            call.halfClose();
        }
    }
}
