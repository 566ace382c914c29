package io.auger.jdbc.backend;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Literal;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import io.auger.server.Drillbit;
import io.auger.server.Query;
import io.auger.server.Session;
import io.auger.server.statement.Description;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A session on a Drillbit in this JVM. The first connection starts and configures it, and the last one stops it. */
public final class EmbeddedBackend implements Backend {
    private static @Nullable Drillbit drillbit;
    private static int users;

    private final Session session;

    public EmbeddedBackend(String user, Map<String, String> properties) {
        Drillbit server = acquire(properties);
        try {
            session = server.openSession(user, properties);
        } catch (RuntimeException e) {
            release();
            throw e;
        }
    }

    private static synchronized Drillbit acquire(Map<String, String> properties) {
        if (drillbit == null) {
            drillbit = Drillbit.start(properties).withEmbeddedService();
        }
        users++;
        return drillbit;
    }

    private static synchronized void release() {
        if (--users == 0) {
            Drillbit idle = requireNonNull(drillbit);
            drillbit = null;
            idle.close();
        }
    }

    @Override
    public String schema() {
        return session.schema();
    }

    @Override
    public char identifierQuote() {
        return session.identifierQuote();
    }

    @Override
    public Signature describe(String sql) {
        Description description = session.describe(sql);
        return new Signature(description.columns(), description.parameters());
    }

    @Override
    public Results start(String sql, List<Parameter> parameters) {
        Query query = session.start(sql, Lists.map(parameters, given -> new Literal(given.type(), given.value())));
        return new Results() {
            @Override
            public List<Field> columns() {
                return query.columns();
            }

            @Override
            public @Nullable Batch next() {
                return query.next();
            }

            @Override
            public double progress() {
                return query.progress();
            }

            @Override
            public void cancel() {
                query.cancel();
            }

            @Override
            public void close() {
                query.close();
            }
        };
    }

    @Override
    public void close() {
        try {
            session.close();
        } finally {
            release();
        }
    }
}
