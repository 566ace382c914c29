package io.auger.jdbc.remote;

import io.auger.sdk.AugerException;

/** No Drillbit could be used, and at least one answered but would not let the caller in. */
public final class AccessRefused extends AugerException {
    private static final long serialVersionUID = 1;

    AccessRefused(String message) {
        super(message);
    }
}
