package io.auger.server.catalog;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.plugin.Leases;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One session's temporary tables. They lie in a hidden directory of the temporary workspace that only the server's user
 * can open, under a name that nobody can guess.
 */
public final class TemporaryTables {
    private static final String WORKSPACE = "drill.exec.default_temporary_workspace";

    /** @param path the table's name to the plugin */
    public record Location(Names.Schema schema, String path) {}

    private final SessionState session;
    private final Map<String, Location> tables = new ConcurrentHashMap<>();
    private @Nullable Location directory;
    /** Tidies up after an embedding program that exits without closing its connection. */
    private @Nullable Thread exitHook;

    public TemporaryTables(SessionState session) {
        this.session = session;
    }

    /** The schema in which temporary tables appear. */
    public Names.Schema workspace() {
        return new Names(session)
                .schema(List.of(), List.of(session.services().boot().text(WORKSPACE, "dfs.tmp")));
    }

    /** Whether a table's name could be that of a temporary one: it has no schema, or the temporary workspace. */
    public boolean covers(List<String> name) {
        return name.size() == 1
                || new Names(session)
                        .candidates(session.schema(), Names.schemaOf(name)).stream()
                                .limit(1)
                                .anyMatch(schema ->
                                        schema.toString().equals(workspace().toString()));
    }

    public @Nullable Location find(List<String> name) {
        Location table = tables.get(Field.fold(Names.lastOf(name)));
        // The plugin is looked up afresh, since its configuration may have changed.
        return table != null && covers(name) ? new Location(workspace(), table.path()) : null;
    }

    public boolean isEmpty() {
        return tables.isEmpty();
    }

    /** A place for a new table, which {@link #add} then gives a name. */
    public synchronized Location newLocation() throws IOException {
        Names.Schema schema = workspace();
        if (directory == null) {
            String name = ".auger-temporary-" + UUID.randomUUID();
            schema.directory().createPrivateDirectory(session.user(), schema.name(), name);
            directory = new Location(schema, name);
            exitHook = new Thread(this::dropAll);
            Runtime.getRuntime().addShutdownHook(exitHook);
        }
        return new Location(schema, directory.path() + "/" + UUID.randomUUID());
    }

    /** Returns false, and deletes the table, if the name is taken. */
    public boolean add(String name, Location table) throws IOException {
        boolean isFree = tables.putIfAbsent(Field.fold(name), table) == null;
        if (!isFree) {
            delete(table);
        }
        return isFree;
    }

    /** Returns false if there is no such table. */
    public boolean drop(List<String> name) throws IOException {
        Location table = find(name);
        if (table != null) {
            tables.remove(Field.fold(Names.lastOf(name)));
            delete(table);
        }
        return table != null;
    }

    public synchronized void dropAll() {
        tables.clear();
        if (directory == null) {
            return;
        }
        try (Leases.Lease unused = session.services().storage().lease()) {
            delete(new Location(workspace(), directory.path()));
        } catch (IOException | AugerException e) {
            LoggerFactory.getLogger(TemporaryTables.class).warn("Cannot delete {}", directory.path(), e);
        }
        directory = null;
        try {
            Runtime.getRuntime().removeShutdownHook(requireNonNull(exitHook));
        } catch (IllegalStateException exiting) {
            // The hook is running already, and will find nothing left to do.
        }
    }

    private void delete(Location place) throws IOException {
        place.schema()
                .directory()
                .deleteDirectory(session.user(), place.schema().name(), place.path());
    }
}
