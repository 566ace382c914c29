package io.auger.jdbc.backend;

/** A session on a server. Failures are {@link io.auger.sdk.AugerException}s. */
public interface Backend extends AutoCloseable {
    /** The default schema, or empty text. */
    String schema();

    /** What opens a quoted name. */
    char identifierQuote();

    /** Starts a statement, without waiting for it. */
    Results start(String sql);

    @Override
    void close();
}
