package io.auger.sdk;

import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user: it says what went wrong, and where. */
public class AugerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public AugerException(String message) {
        this(message, null);
    }

    public AugerException(String message, @Nullable Throwable cause) {
        // No stack trace: nobody sees it, and TRY_CAST may meet one of these on every row.
        super(message, cause, true, false);
    }
}
