package io.auger.sdk;

/**
 * Thrown by a reader that meets data which the requested types cannot hold, or a name that it was told to watch for.
 * The engine then proves the table's schema and plans again; users see the message only if the source changed.
 */
public final class SchemaSurprise extends AugerException {
    private static final long serialVersionUID = 1;

    public SchemaSurprise(String message) {
        super(message);
    }
}
