package io.auger.server.session;

import io.auger.exec.Profile;
import io.auger.server.plugin.Leases;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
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

    /** A statement while it runs. Any thread may call these. */
    public interface Running {
        void cancel();

        /** From 0 to 1. */
        double progress();

        /** That of its latest run; null if it has had none. */
        @Nullable
        Profile profileSoFar();
    }

    private final String id = new UUID(
                    ThreadLocalRandom.current().nextLong(),
                    ThreadLocalRandom.current().nextLong())
            .toString();
    private final String user;
    private final String sql;
    private final Leases.Lease lease;
    private final Activity activity;
    private final Instant start = Instant.now();
    private volatile @Nullable Running running;
    private @Nullable Instant end;
    private State state = State.RUNNING;
    private @Nullable String error;

    StatementRecord(String user, String sql, Running running, Leases.Lease lease, Activity activity) {
        this.user = user;
        this.sql = sql.substring(0, Math.min(sql.length(), KEPT_CHARACTERS));
        this.running = running;
        this.lease = lease;
        this.activity = activity;
    }

    /** Only the first call counts. */
    public void end(State outcome, @Nullable String failure) {
        synchronized (this) {
            if (end != null) {
                return;
            }
            end = Instant.now();
            state = outcome;
            error = failure;
        }
        lease.close();
        activity.ended(this);
        running = null;
    }

    /** Null once those who listen for its end have been told. */
    public @Nullable Running running() {
        return running;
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

    public synchronized @Nullable String error() {
        return error;
    }

    public synchronized Duration duration() {
        return Duration.between(start, end == null ? Instant.now() : end);
    }
}
