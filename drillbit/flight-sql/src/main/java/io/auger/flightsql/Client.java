package io.auger.flightsql;

import com.google.protobuf.ByteString;
import io.auger.flight.DriverProtocol.Refusal;
import io.auger.flight.SessionSettings;
import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.server.Session;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** An admitted client's session, with the statements that it has prepared and those that are running. */
final class Client {
    private static final int MAX_PREPARED = 10_000;

    /** @param parameters a row for each run */
    record Prepared(String sql, List<List<Literal>> parameters) {}

    private final String token;
    private final String user;
    private final Session session;
    private final Workload workload;
    private final Map<ByteString, Prepared> prepared = new ConcurrentHashMap<>();
    private final Map<ByteString, Job> jobs = new ConcurrentHashMap<>();
    private final AtomicBoolean isClosed = new AtomicBoolean();

    Client(String token, String user, Session session, Workload workload) {
        this.token = token;
        this.user = user;
        this.session = session;
        this.workload = workload;
    }

    String token() {
        return token;
    }

    String user() {
        return user;
    }

    Session session() {
        return session;
    }

    SessionSettings settings() {
        return new SessionSettings(
                session.schema(), session.identifierQuote(), session.options(), session.hasTemporaryTables());
    }

    /** A new session that cannot have the settings is of no use, and ends. */
    void adopt(SessionSettings settings) {
        try {
            settings.options().forEach(session::setOption);
            if (!settings.schema().isEmpty()) {
                session.use(settings.schema());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    Job start(String sql, List<Literal> parameters) {
        ByteString handle = newHandle();
        Job job = new Job(handle, workload, () -> session.start(sql, parameters), () -> jobs.remove(handle));
        jobs.put(handle, job);
        if (isClosed()) {
            job.close();
            throw Refusal.SESSION_ENDED.exception();
        }
        return job;
    }

    @Nullable
    Job findJob(ByteString handle) {
        return jobs.get(handle);
    }

    Job job(ByteString handle) {
        Job job = findJob(handle);
        if (job == null) {
            throw new AugerException("The query has ended: it was cancelled, read already, or left unread too long");
        }
        return job;
    }

    ByteString prepare(String sql) {
        if (prepared.size() >= MAX_PREPARED) {
            throw new AugerException("A session may hold up to " + MAX_PREPARED + " prepared statements: close some");
        }
        ByteString handle = newHandle();
        prepared.put(handle, new Prepared(sql, List.of(List.of())));
        return handle;
    }

    Prepared prepared(ByteString handle) {
        Prepared statement = prepared.get(handle);
        if (statement == null) {
            throw new AugerException("The prepared statement is closed: prepare it again");
        }
        return statement;
    }

    void bind(ByteString handle, List<List<Literal>> parameters) {
        prepared.put(handle, new Prepared(prepared(handle).sql, parameters));
    }

    void forget(ByteString handle) {
        prepared.remove(handle);
    }

    private static ByteString newHandle() {
        return ByteString.copyFromUtf8(UUID.randomUUID().toString());
    }

    boolean isClosed() {
        return isClosed.get();
    }

    void close() {
        if (isClosed.compareAndSet(false, true)) {
            try (session) {
                jobs.values().forEach(Job::close);
                prepared.clear();
            }
        }
    }
}
