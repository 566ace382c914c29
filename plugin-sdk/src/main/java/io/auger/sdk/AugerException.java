package io.auger.sdk;

import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user: it says what went wrong, and where. */
public class AugerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public AugerException(String message) {
        super(message);
    }

    public AugerException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
