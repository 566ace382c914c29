package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.catalog.Names;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Goes through the catalog's schemas and tables, as lazily as a {@link TreeTable} allows.
 *
 * @param onlyPlugin the one plugin to look at, whose failures are then errors; null to pass over whatever fails
 */
record CatalogWalk(SessionState session, @Nullable String onlyPlugin) {
    /** How long plugins, which are all asked at once, have to name their schemas. */
    private static final int PATIENCE_SECONDS = 5;

    interface OfSchema<T> {
        List<T> list(Names.Schema schema) throws IOException;
    }

    interface OfTable {
        List<List<?>> rows(Names.Schema schema, String table) throws IOException;
    }

    private interface Listing<T> {
        List<T> get() throws IOException;
    }

    List<Names.Schema> schemas() {
        Names names = new Names(session);
        if (onlyPlugin != null) {
            return attempt(onlyPlugin, () -> names.schemasOf(onlyPlugin));
        }
        List<String> plugins = names.plugins();
        List<FutureTask<List<Names.Schema>>> answers =
                Lists.map(plugins, plugin -> inBackground(() -> names.schemasOf(plugin)));
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        List<Names.Schema> schemas = new ArrayList<>();
        for (int i = 0; i < plugins.size(); i++) {
            Future<List<Names.Schema>> answer = answers.get(i);
            schemas.addAll(attempt(plugins.get(i), () -> await(answer, deadline)));
        }
        return schemas;
    }

    List<TreeTable.Node> bySchema(OfSchema<List<?>> rows) {
        return branches(schema -> Lists.map(rows.list(schema), TreeTable.Node::leaf));
    }

    List<TreeTable.Node> byTable(OfSchema<String> tables, OfTable rows) {
        return branches(schema -> Lists.map(
                tables.list(schema),
                table -> new TreeTable.Node(
                        List.of(schema.toString(), table),
                        () -> Lists.map(
                                attempt(schema + "." + table, () -> rows.rows(schema, table)), TreeTable.Node::leaf))));
    }

    private List<TreeTable.Node> branches(OfSchema<TreeTable.Node> children) {
        return Lists.map(
                schemas(),
                schema -> new TreeTable.Node(
                        List.of(schema.toString()), () -> attempt(schema.toString(), () -> children.list(schema))));
    }

    private static <T> FutureTask<List<T>> inBackground(Listing<T> listing) {
        FutureTask<List<T>> task = new FutureTask<>(listing::get);
        Thread thread = new Thread(task, "auger-catalog");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** A plugin that is late is left to finish, since an interrupt would close its files and sockets. */
    private static <T> List<T> await(Future<List<T>> answer, long deadline) throws IOException {
        try {
            return answer.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (TimeoutException e) {
            throw new IOException("it did not answer within " + PATIENCE_SECONDS + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the query was cancelled", e);
        }
    }

    private <T> List<T> attempt(String what, Listing<T> listing) {
        try {
            return listing.get();
        } catch (IOException | RuntimeException e) {
            if (onlyPlugin != null || Thread.currentThread().isInterrupted()) {
                throw new AugerException("Cannot list " + what + ": " + e.getMessage(), e);
            }
            LoggerFactory.getLogger(CatalogWalk.class)
                    .warn("INFORMATION_SCHEMA leaves out {}: {}", what, e.getMessage());
            return List.of();
        }
    }
}
