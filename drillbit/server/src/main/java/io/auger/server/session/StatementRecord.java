package io.auger.server.session;

import io.auger.server.plugin.Leases;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is remembered of a statement. Until it ends, it keeps the plugins that it uses open. */
public final class StatementRecord {
    private static final int KEPT_CHARACTERS = 65_535;

    public enum State {
        RUNNING,
        COMPLETED,
        FAILED,
        CANCELED
    }

    private final String id;
    private final String user;
    private final String sql;
    private final Leases.Lease lease;
    private final Instant start = Instant.now();
    private @Nullable Instant end;
    private State state = State.RUNNING;

    StatementRecord(String id, String user, String sql, Leases.Lease lease) {
        this.id = id;
        this.user = user;
        this.sql = sql.substring(0, Math.min(sql.length(), KEPT_CHARACTERS));
        this.lease = lease;
    }

    /** Only the first call counts. */
    public void end(State outcome) {
        synchronized (this) {
            if (end == null) {
                end = Instant.now();
                state = outcome;
            }
        }
        lease.close();
    }

    public String id() {
        return id;
    }

    public String user() {
        return user;
    }

    public String sql() {
        return sql;
    }

    public Instant start() {
        return start;
    }

    public synchronized State state() {
        return state;
    }

    public synchronized Duration duration() {
        return Duration.between(start, end == null ? Instant.now() : end);
    }
}
