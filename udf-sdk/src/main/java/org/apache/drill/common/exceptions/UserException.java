package org.apache.drill.common.exceptions;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Fails the query with a message that is built in steps. */
public final class UserException extends DrillRuntimeException {
    private static final long serialVersionUID = 1;

    private UserException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static Builder functionError() {
        return new Builder(null);
    }

    public static Builder functionError(Throwable cause) {
        return new Builder(cause);
    }

    public static Builder validationError() {
        return new Builder(null);
    }

    public static Builder validationError(Throwable cause) {
        return new Builder(cause);
    }

    public static Builder unsupportedError() {
        return new Builder(null);
    }

    public static Builder unsupportedError(Throwable cause) {
        return new Builder(cause);
    }

    public static Builder dataReadError() {
        return new Builder(null);
    }

    public static Builder dataReadError(Throwable cause) {
        return new Builder(cause);
    }

    public static Builder parseError() {
        return new Builder(null);
    }

    public static Builder parseError(Throwable cause) {
        return new Builder(cause);
    }

    /** Gathers the message. */
    public static final class Builder {
        private final @Nullable Throwable cause;
        private final StringBuilder context = new StringBuilder();
        private String message;

        private Builder(@Nullable Throwable cause) {
            this.cause = cause;
            this.message = cause == null ? "" : cause.toString();
        }

        @SuppressWarnings("AnnotateFormatMethod")
        public Builder message(String format, Object... arguments) {
            message = arguments.length == 0 ? format : String.format(format, arguments);
            return this;
        }

        public Builder addContext(String line) {
            context.append('\n').append(line);
            return this;
        }

        public Builder addContext(String name, String value) {
            return addContext(name + " " + value);
        }

        public UserException build() {
            return new UserException(message + context, cause);
        }

        public UserException build(Logger logger) {
            UserException failure = build();
            logger.debug("A function failed", failure);
            return failure;
        }
    }
}
