package io.auger.flightsql;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.flight.FlightMethods;
import io.auger.flight.Statuses;
import io.auger.sdk.AugerException;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One call, of any kind. Its caller is admitted, then its requests are read, and then a handler answers on a thread that
 * may block.
 */
final class Call<Q, R> extends ServerCall.Listener<Q> {
    interface Handler<Q, R> {
        void answer(Call<Q, R> call) throws IOException, InterruptedException;
    }

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    private static final int BYTES_AHEAD = 1 << 20;
    private static final int BYTES_TO_HOLD_A_REQUEST = 256;

    private final ServerCall<Q, R> call;
    private final Workload workload;
    private final Handler<Q, R> handler;
    private final List<Q> requests = new ArrayList<>();
    private final Metadata replyHeaders = new Metadata();
    private @Nullable Client client;
    private long requestBytes;
    private Runnable onCancel = () -> {};
    private boolean hasAllRequests;
    private boolean hasSentHeaders;
    private boolean isOver;

    Call(ServerCall<Q, R> call, Workload workload, Handler<Q, R> handler) {
        this.call = call;
        this.workload = workload;
        this.handler = handler;
    }

    Call<Q, R> begin(Sessions sessions, Metadata headers) {
        call.setOnReadyThreshold(BYTES_AHEAD);
        inBackground(() -> {
            boolean isHandshake = call.getMethodDescriptor().equals(FlightMethods.HANDSHAKE);
            admitted(sessions.admit(call.getAttributes(), headers, isHandshake, replyHeaders));
        });
        return this;
    }

    private synchronized void admitted(Client caller) {
        client = caller;
        call.request(Integer.MAX_VALUE);
        answerWhenReady();
    }

    @Override
    public synchronized void onMessage(Q request) {
        try {
            requestBytes += BYTES_TO_HOLD_A_REQUEST
                    + call.getMethodDescriptor().streamRequest(request).available();
            if (requestBytes > FlightSqlServer.MAX_REQUEST_BYTES) {
                throw new AugerException("A statement and its parameters may take up to 64 MiB");
            }
            requests.add(request);
        } catch (IOException | AugerException e) {
            fail(e);
        }
    }

    @Override
    public synchronized void onHalfClose() {
        hasAllRequests = true;
        answerWhenReady();
    }

    private void answerWhenReady() {
        if (client != null && hasAllRequests && !isOver) {
            inBackground(() -> {
                handler.answer(this);
                end(Status.OK, new Metadata());
            });
        }
    }

    @Override
    public synchronized void onReady() {
        notifyAll();
    }

    @Override
    public synchronized void onCancel() {
        isOver = true;
        notifyAll();
        workload.execute(onCancel);
    }

    synchronized Client client() {
        return requireNonNull(client);
    }

    Workload workload() {
        return workload;
    }

    List<Q> requests() {
        return requests;
    }

    Q request() {
        if (requests.isEmpty()) {
            throw new AugerException("The call has no request");
        }
        return requests.get(0);
    }

    /** Says what to stop if the client gives up or vanishes, as it may have done already. */
    synchronized void whenCancelled(Runnable stop) {
        onCancel = stop;
        if (isOver) {
            workload.execute(stop);
        }
    }

    /** Waits until the client has taken most of what was sent before. */
    synchronized void send(R reply) throws InterruptedException {
        long deadline = System.nanoTime() + workload.patience().toNanos();
        while (!isOver && !call.isReady()) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new AugerException("The query was stopped, since its rows were left unread for "
                        + workload.patience().toSeconds() + " s");
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        if (isOver) {
            throw Status.CANCELLED.asRuntimeException();
        }
        write(reply);
    }

    /** Sends what is worth nothing to a client that is behind. */
    synchronized void offer(R reply) {
        if (!isOver && call.isReady()) {
            write(reply);
        }
    }

    private void write(R reply) {
        sendHeaders();
        call.sendMessage(reply);
    }

    private void sendHeaders() {
        if (!hasSentHeaders) {
            hasSentHeaders = true;
            call.sendHeaders(replyHeaders);
        }
    }

    private void inBackground(Step step) {
        workload.execute(() -> {
            try {
                step.run();
            } catch (InvalidProtocolBufferException e) {
                fail(new AugerException("This is not a Flight SQL request: " + e.getMessage()));
            } catch (IOException | InterruptedException | RuntimeException | Error e) {
                fail(e);
            }
        });
    }

    private void fail(Throwable failure) {
        if (!(failure instanceof AugerException || failure instanceof StatusRuntimeException)) {
            LoggerFactory.getLogger(Call.class).error("Internal error", failure);
        }
        boolean isDriver = call.getMethodDescriptor().equals(FlightMethods.DO_EXCHANGE);
        StatusRuntimeException told = isDriver ? Statuses.forAuger(failure) : Statuses.forAnyClient(failure);
        end(told.getStatus(), told.getTrailers() == null ? new Metadata() : told.getTrailers());
    }

    private synchronized void end(Status status, Metadata trailers) {
        if (!isOver) {
            isOver = true;
            if (status.isOk()) {
                sendHeaders();
            }
            call.close(status, trailers);
        }
    }
}
