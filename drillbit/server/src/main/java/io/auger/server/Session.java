package io.auger.server;

import io.auger.server.foreman.Foreman;
import io.auger.server.session.SessionState;
import io.auger.server.statement.Statements;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/** One client's connection. Closing it ends its queries. */
public final class Session implements AutoCloseable {
    private final SessionState state;
    private final ExecutorService threads;
    private final Set<Query> open = ConcurrentHashMap.newKeySet();

    Session(SessionState state, ExecutorService threads) {
        this.state = state;
        this.threads = threads;
    }

    /** The schema in which names are looked up first; empty if there is none. */
    public String schema() {
        return String.join(".", state.schema());
    }

    int openQueries() {
        return open.size();
    }

    /** What opens a quoted name. */
    public char identifierQuote() {
        return state.identifierQuote();
    }

    /** Starts a statement, and returns at once. */
    public Query start(String sql) {
        Foreman foreman = new Foreman(state);
        Query query = new Query(foreman, state.recordStart(sql), open::remove);
        open.add(query);
        threads.execute(() -> query.run(() -> new Statements(state, foreman).execute(sql)));
        return query;
    }

    @Override
    public void close() {
        List.copyOf(open).forEach(Query::close);
        state.close();
    }
}
