package io.auger.web.http;

import io.auger.sdk.AugerException;

/** A refusal with a status of its own. Any other {@link AugerException} is a bad request. */
public final class HttpError extends AugerException {
    private static final long serialVersionUID = 1;

    final int status;

    public HttpError(int status, String message) {
        super(message);
        this.status = status;
    }

    public static HttpError notFound(String what) {
        return new HttpError(404, "There is no " + what);
    }

    static HttpError forbidden(String message) {
        return new HttpError(403, message);
    }
}
