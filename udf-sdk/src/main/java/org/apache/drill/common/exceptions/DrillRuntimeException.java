package org.apache.drill.common.exceptions;

import org.jspecify.annotations.Nullable;

/** Fails the query. */
public class DrillRuntimeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DrillRuntimeException() {}

    public DrillRuntimeException(String message) {
        super(message);
    }

    public DrillRuntimeException(Throwable cause) {
        super(cause);
    }

    public DrillRuntimeException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
