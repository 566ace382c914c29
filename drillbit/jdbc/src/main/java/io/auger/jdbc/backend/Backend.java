package io.auger.jdbc.backend;

import java.util.List;

/** A session on a server. Failures are {@link io.auger.sdk.AugerException}s. */
public interface Backend extends AutoCloseable {
    /** The default schema, or empty text. */
    String schema();

    /** What opens a quoted name. */
    char identifierQuote();

    /** Starts a statement, without waiting for it. */
    Results start(String sql, List<Parameter> parameters);

    /** Plans a statement, and does not run it. */
    Signature describe(String sql);

    @Override
    void close();
}
