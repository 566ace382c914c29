package io.auger.server;

import io.auger.plan.expression.Literal;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.AugerException;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.session.SessionState;
import io.auger.server.statement.Description;
import io.auger.server.statement.Effect;
import io.auger.server.statement.Statements;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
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

    /** What opens a quoted name. */
    public char identifierQuote() {
        return state.identifierQuote();
    }

    /** Chooses the default schema, as USE does. */
    public void use(String schema) {
        state.use(List.of(schema));
    }

    public boolean hasTemporaryTables() {
        return !state.temporaryTables().isEmpty();
    }

    /** The options that this session has set. */
    public Map<String, Object> options() {
        return state.options().own();
    }

    public void setOption(String name, Object value) {
        state.options().set(name, value);
    }

    public void resetOption(String name) {
        state.options().reset(name);
    }

    /** A statement that does not parse has none, and its run says what is wrong with it. */
    public Effect effectOf(String sql) {
        try {
            return Effect.of(StatementParser.parse(sql, identifierQuote()));
        } catch (AugerException e) {
            return Effect.NONE;
        }
    }

    /** Plans a statement, and runs nothing. */
    public Description describe(String sql) {
        Foreman foreman = new Foreman(state);
        CompletableFuture<Description> description = new CompletableFuture<>();
        try (Query planning = launch(sql, foreman, () -> {
            description.complete(Description.of(sql, identifierQuote(), foreman));
            return Result.of(List.of(), List.of());
        })) {
            planning.next();
            return description.join();
        }
    }

    /** Starts a statement, and returns at once. */
    public Query start(String sql) {
        return start(sql, List.of());
    }

    /** @param parameters the values of the statement's question marks */
    public Query start(String sql, List<Literal> parameters) {
        Foreman foreman = new Foreman(state);
        return launch(sql, foreman, () -> new Statements(state, foreman).execute(sql, parameters));
    }

    /** Starts a statement with a schema, unless that is empty, and options that hold for it alone. */
    public Query startWith(String sql, String schema, Map<String, Object> options) {
        boolean needsOwnState = (!schema.isEmpty() || !options.isEmpty()) && effectOf(sql) != Effect.SESSION;
        SessionState own = needsOwnState ? state.with(schema, options) : state;
        Foreman foreman = new Foreman(own);
        return launch(sql, foreman, () -> new Statements(own, foreman).execute(sql, List.of()));
    }

    public SessionState state() {
        return state;
    }

    private Query launch(String sql, Foreman foreman, Callable<Result> work) {
        Query query = new Query(foreman, state.recordStart(sql, foreman), open::remove);
        open.add(query);
        threads.execute(() -> query.run(work));
        return query;
    }

    @Override
    public void close() {
        List.copyOf(open).forEach(Query::close);
        state.close();
    }
}
