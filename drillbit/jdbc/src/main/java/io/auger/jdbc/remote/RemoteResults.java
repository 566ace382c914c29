package io.auger.jdbc.remote;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Any;
import io.auger.arrow.ArrowMessage;
import io.auger.arrow.ArrowSchemas;
import io.auger.arrow.BatchDecoder;
import io.auger.arrow.BatchEncoder;
import io.auger.flight.DriverProtocol;
import io.auger.flight.DriverProtocol.Refusal;
import io.auger.flight.Frame;
import io.auger.flight.FrameReceiver;
import io.auger.flight.Statuses;
import io.auger.jdbc.backend.Parameter;
import io.auger.jdbc.backend.Results;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.grpc.StatusRuntimeException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementQuery;
import org.jspecify.annotations.Nullable;

/** A statement on a Drillbit. Until its columns have come it can be sent to another, unless it may have written. */
final class RemoteResults implements Results {
    private final RemoteBackend backend;
    private final Frame command;
    private final List<Frame> parameters;
    private Attempt attempt;
    private boolean isCancelled;
    private @Nullable BatchDecoder decoder;
    private volatile double progress;

    private record Attempt(Link link, boolean mayWrite, FrameReceiver replies) {}

    RemoteResults(RemoteBackend backend, String sql, List<Parameter> values) {
        this.backend = backend;
        command = Frame.ofCommand(
                Any.pack(CommandStatementQuery.newBuilder().setQuery(sql).build())
                        .toByteString());
        parameters = values.isEmpty() ? List.of() : frames(values);
        attempt = send(false);
    }

    private static List<Frame> frames(List<Parameter> values) {
        List<Field> fields =
                values.stream().map(value -> new Field("", value.type())).toList();
        Column[] row = values.stream()
                .map(value -> Values.column(value.type(), value.value()))
                .toArray(Column[]::new);
        return List.of(
                Frame.of(ArrowSchemas.encode(fields)), Frame.of(new BatchEncoder(fields).encode(new Batch(row, 1))));
    }

    private Attempt send(boolean mayWrite) {
        List<Frame> request = new ArrayList<>();
        request.add(mayWrite ? command.withNote(DriverProtocol.MAY_WRITE) : command);
        request.addAll(parameters);
        Link link = backend.link();
        return new Attempt(link, mayWrite, link.exchange(request));
    }

    private synchronized void sendAgain(boolean mayWrite) {
        refuseIfCancelled();
        attempt = send(mayWrite);
    }

    private synchronized void refuseIfCancelled() {
        if (isCancelled) {
            throw new AugerException("The query was cancelled");
        }
    }

    @Override
    public List<Field> columns() {
        return decoder().fields();
    }

    private BatchDecoder decoder() {
        int moves = 0;
        while (decoder == null) {
            try {
                Frame schema = requireNonNull(receive());
                backend.settingsAre(schema.note());
                decoder = new BatchDecoder(requireNonNull(schema.message()));
            } catch (StatusRuntimeException e) {
                refuseIfCancelled();
                boolean wasRefused = Refusal.DRAINING.explains(e) || Refusal.SESSION_ENDED.explains(e);
                if (Refusal.WRITES.explains(e)) {
                    sendAgain(true);
                } else if ((wasRefused || (Statuses.isLostConnection(e) && !attempt.mayWrite))
                        && moves++ < RemoteBackend.MAX_MOVES) {
                    backend.moveFrom(attempt.link);
                    sendAgain(false);
                } else {
                    throw explain(e);
                }
            }
        }
        return decoder;
    }

    @Override
    public @Nullable Batch next() {
        BatchDecoder ready = decoder();
        try {
            Frame frame = receive();
            ArrowMessage message = frame == null ? null : frame.message();
            return message == null ? null : ready.decode(message);
        } catch (StatusRuntimeException e) {
            refuseIfCancelled();
            throw explain(e);
        }
    }

    /** The next frame that has a message. */
    private @Nullable Frame receive() {
        try {
            Frame frame = attempt.replies.next();
            for (; frame != null && frame.message() == null; frame = attempt.replies.next()) {
                progress = DriverProtocol.progress(frame);
            }
            return frame;
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
            throw new AugerException("The query was cancelled", e);
        }
    }

    private AugerException explain(StatusRuntimeException failure) {
        if (!Statuses.isLostConnection(failure) || Refusal.DRAINING.explains(failure)) {
            return new AugerException(Statuses.message(failure), failure);
        }
        return new AugerException(
                "The connection to the Drillbit at " + Link.name(attempt.link.address()) + " was lost ("
                        + Statuses.message(failure) + "). "
                        + (attempt.mayWrite
                                ? "The statement may have taken effect: check before you run it again"
                                : "The result is not complete: run the query again"),
                failure);
    }

    @Override
    public double progress() {
        return progress;
    }

    @Override
    public synchronized void cancel() {
        isCancelled = true;
        attempt.replies.cancel();
    }

    @Override
    public void close() {
        cancel();
    }
}
