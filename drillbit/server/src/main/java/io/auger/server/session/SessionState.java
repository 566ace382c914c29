package io.auger.server.session;

import io.auger.plan.function.FunctionRegistry;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.TemporaryTables;
import io.auger.server.option.Option;
import io.auger.server.option.Options;
import io.auger.server.plugin.Extensions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.drill.exec.ops.ContextInformation;

/** One session's user, default schema, options and temporary tables. */
public final class SessionState {
    private final Services services;
    private final String user;
    private final String id;
    private final Instant opened = Instant.now();
    private final AtomicInteger statementCount = new AtomicInteger();
    private final Options options;
    private TemporaryTables temporaryTables = new TemporaryTables(this);
    private volatile List<String> schema = List.of();

    public SessionState(Services services, String user, Map<String, String> properties) {
        this(
                services,
                user,
                Long.toHexString(
                        java.util.concurrent.ThreadLocalRandom.current().nextLong()),
                services.systemOptions().newSession());
        String quote = properties.get("quoting_identifiers");
        if (quote != null) {
            options.set(Option.QUOTING.name(), quote);
        }
        String wanted = properties.getOrDefault("schema", "");
        if (!wanted.isEmpty()) {
            use(List.of(wanted));
        }
        services.activity().opened(this);
    }

    private SessionState(Services services, String user, String id, Options options) {
        this.services = services;
        this.user = user;
        this.id = id;
        this.options = options;
    }

    /** The same session as a view sees it. */
    public SessionState withoutTemporaryTables() {
        SessionState other = new SessionState(services, user, id, options);
        other.schema = schema;
        return other;
    }

    /** The same session for one statement that has a schema, unless that is empty, and options of its own. */
    public SessionState with(String otherSchema, Map<String, Object> moreOptions) {
        SessionState other = new SessionState(services, user, id, options.newSession());
        other.temporaryTables = temporaryTables;
        other.schema = schema;
        moreOptions.forEach(other.options::set);
        if (!otherSchema.isEmpty()) {
            other.use(List.of(otherSchema));
        }
        return other;
    }

    public Services services() {
        return services;
    }

    public String user() {
        return user;
    }

    public String id() {
        return id;
    }

    public char identifierQuote() {
        return ((String) options.get(Option.QUOTING)).charAt(0);
    }

    public Options options() {
        return options;
    }

    /** A plugin and perhaps one of its schemas; empty if none was chosen. */
    public List<String> schema() {
        return schema;
    }

    public void use(List<String> name) {
        schema = new Names(this).schema(schema, name).path();
    }

    /** The functions that a query which starts now can call. */
    public FunctionRegistry functions() {
        Extensions extensions = services.storage().loader().extensions();
        boolean withRegistered = extensions.hasRegistered()
                && !Boolean.FALSE.equals(options().changed().get("exec.udf.use_dynamic"));
        return extensions.functions(
                withRegistered,
                () -> new ContextInformation(user, String.join(".", schema()), id(), options.changed()));
    }

    public TemporaryTables temporaryTables() {
        return temporaryTables;
    }

    public Instant opened() {
        return opened;
    }

    public int statementCount() {
        return statementCount.get();
    }

    /** Whether the user's name was proven. If not, whoever got in acts as the server's owner. */
    public boolean isAuthenticated() {
        return services.boot().flag("drill.exec.security.user.auth.enabled", false);
    }

    public boolean isAdmin() {
        if (!isAuthenticated()) {
            return true;
        }
        String admins = (String) services.systemOptions().get(Option.ADMINS);
        return user.equals(System.getProperty("user.name"))
                || List.of(admins.strip().split("\\s*,\\s*")).contains(user);
    }

    /** Whether this session may see what a user's sessions do. */
    public boolean maySee(String other) {
        return user.equals(other) || isAdmin();
    }

    public StatementRecord recordStart(String sql, StatementRecord.Running running) {
        statementCount.incrementAndGet();
        StatementRecord statement =
                new StatementRecord(user, sql, running, services.storage().lease(), services.activity());
        services.activity().started(statement);
        return statement;
    }

    /** Call it once the session's statements have ended. */
    public void close() {
        temporaryTables.dropAll();
        services.activity().closed(this);
    }
}
