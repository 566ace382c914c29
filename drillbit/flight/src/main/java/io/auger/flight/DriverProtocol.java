package io.auger.flight;

import com.google.protobuf.ByteString;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * What Auger's driver and server add to Flight SQL, so that a statement takes one round trip.
 *
 * <p>The handshake's payload is the wanted {@link SessionSettings}, and its reply holds those in force. A statement is
 * one DoExchange. It sends a CommandStatementQuery, and then the parameters, if any, as a schema and a row. The reply's
 * schema has the session's settings as its note, and a frame that has only a note tells the progress.
 */
public final class DriverProtocol {
    /**
     * The note on a command that may change something outside its session. The driver first sends each statement
     * without it, and so knows which ones are safe to send again when a connection breaks.
     */
    public static final ByteString MAY_WRITE = ByteString.copyFromUtf8("may write");

    /**
     * A prepared statement's columns where only running it would tell them. No columns at all would make Arrow's JDBC
     * driver take it for an update.
     */
    public static final List<Field> UNKNOWN_COLUMNS = List.of(new Field("", Type.NULL));

    private static final Metadata.Key<String> REFUSAL =
            Metadata.Key.of("auger-refusal", Metadata.ASCII_STRING_MARSHALLER);

    /** Why a statement was not begun. */
    public enum Refusal {
        DRAINING(Status.Code.UNAVAILABLE, "This Drillbit is stopping, and takes no new statements: connect to another"),
        SESSION_ENDED(Status.Code.UNAUTHENTICATED, "The session has ended: connect again"),
        WRITES(Status.Code.FAILED_PRECONDITION, "The statement writes, and was sent without leave to do so");

        private final Status.Code code;
        private final String message;

        Refusal(Status.Code code, String message) {
            this.code = code;
            this.message = message;
        }

        public StatusRuntimeException exception() {
            Metadata trailers = new Metadata();
            trailers.put(REFUSAL, name());
            return code.toStatus().withDescription(message).asRuntimeException(trailers);
        }

        public boolean explains(StatusRuntimeException failure) {
            return failure.getTrailers() != null
                    && name().equals(failure.getTrailers().get(REFUSAL));
        }
    }

    private DriverProtocol() {}

    public static Frame progress(double share) {
        return Frame.ofNote(ByteString.copyFrom(
                ByteBuffer.allocate(Double.BYTES).putDouble(share).array()));
    }

    public static double progress(Frame frame) {
        return frame.note().asReadOnlyByteBuffer().getDouble();
    }
}
