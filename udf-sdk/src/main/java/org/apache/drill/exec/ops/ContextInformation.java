package org.apache.drill.exec.ops;

import java.io.Serializable;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;

/** Who runs the query, and when. A function gets it through a field with {@code @Inject}. */
public final class ContextInformation implements Serializable {
    private static final long serialVersionUID = 1;

    private final String user;
    private final String schema;
    private final String sessionId;
    private final Map<String, Object> changedOptions;
    private final Instant start = Instant.now();
    private final ZoneId zone = ZoneId.systemDefault();

    /** That of a query that starts now. */
    public ContextInformation(String user, String schema, String sessionId, Map<String, Object> changedOptions) {
        this.changedOptions = Map.copyOf(changedOptions);
        this.user = user;
        this.schema = schema;
        this.sessionId = sessionId;
    }

    /** For the engine: the options that do not have their defaults. */
    public Map<String, Object> changedOptions() {
        return changedOptions;
    }

    public String getQueryUser() {
        return user;
    }

    public String getCurrentDefaultSchema() {
        return schema;
    }

    public String getSessionId() {
        return sessionId;
    }

    public long getQueryStartTime() {
        return start.toEpochMilli();
    }

    public Instant getQueryStartInstant() {
        return start;
    }

    public ZoneId getRootFragmentTimeZone() {
        return zone;
    }
}
