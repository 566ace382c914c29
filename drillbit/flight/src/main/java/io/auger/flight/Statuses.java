package io.auger.flight;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;

/** Failures as they cross the network. */
public final class Statuses {
    // Other clients drop a call whose headers pass 8 KiB, and a byte may be escaped as three.
    private static final int DESCRIPTION_BYTES = 2_400;
    private static final int WHOLE_MESSAGE_BYTES = 32_000;
    private static final Metadata.Key<byte[]> WHOLE_MESSAGE =
            Metadata.Key.of("auger-message-bin", Metadata.BINARY_BYTE_MARSHALLER);

    private Statuses() {}

    /** For a peer that is Auger's own: a long message stays whole. */
    public static StatusRuntimeException forAuger(Throwable failure) {
        StatusRuntimeException brief = forAnyClient(failure);
        if (brief == failure) {
            return brief;
        }
        Metadata trailers = new Metadata();
        trailers.put(
                WHOLE_MESSAGE, shortened(textOf(failure), WHOLE_MESSAGE_BYTES).getBytes(UTF_8));
        return brief.getStatus().asRuntimeException(trailers);
    }

    public static StatusRuntimeException forAnyClient(Throwable failure) {
        if (failure instanceof StatusRuntimeException ready) {
            return ready;
        }
        Status status = failure instanceof AugerException ? Status.INVALID_ARGUMENT : Status.INTERNAL;
        return status.withDescription(shortened(textOf(failure), DESCRIPTION_BYTES))
                .asRuntimeException();
    }

    /** Whether the call broke off without a word from an Auger peer. */
    public static boolean isLostConnection(StatusRuntimeException failure) {
        Metadata trailers = failure.getTrailers();
        return switch (failure.getStatus().getCode()) {
            case UNAVAILABLE, CANCELLED, UNKNOWN, INTERNAL -> trailers == null || !trailers.containsKey(WHOLE_MESSAGE);
            default -> false;
        };
    }

    /** What the peer said, or else what became of the connection. */
    public static String message(Throwable failure) {
        Metadata trailers = Status.trailersFromThrowable(failure);
        byte[] whole = trailers == null ? null : trailers.get(WHOLE_MESSAGE);
        if (whole != null) {
            return new String(whole, UTF_8);
        }
        Status status = Status.fromThrowable(failure);
        Throwable cause = status.getCause();
        String text = cause != null && cause.getMessage() != null ? cause.getMessage() : status.getDescription();
        return text != null ? text : status.getCode().name();
    }

    private static String textOf(Throwable failure) {
        return failure instanceof AugerException
                ? String.valueOf(failure.getMessage())
                : "Internal error, please report it: " + failure;
    }

    private static String shortened(String text, int maxBytes) {
        byte[] bytes = text.getBytes(UTF_8);
        return bytes.length <= maxBytes ? text : new String(bytes, 0, maxBytes, UTF_8) + "...";
    }
}
