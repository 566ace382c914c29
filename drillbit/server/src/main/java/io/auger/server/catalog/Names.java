package io.auger.server.catalog;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.sdk.write.WritablePlugin;
import io.auger.server.session.SessionState;
import io.auger.server.system.InformationSchema;
import io.auger.server.system.RowsTable;
import io.auger.server.system.SystemTables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Splits dotted names into a plugin, a schema and a table. A name is tried under the current schema, then from the root. */
public record Names(SessionState session) {
    private static final String DEFAULT_SCHEMA = "default";

    /** @param path the name as the user gave it: with the schema, or without if that is the default one */
    public record Schema(String pluginName, StoragePlugin plugin, String name, List<String> path) {
        /** The plugin, if it keeps views and other files beside its tables. It throws if not. */
        public DirectoryPlugin directory() {
            if (plugin instanceof DirectoryPlugin directory) {
                return directory;
            }
            throw new AugerException("Schema [" + this + "] is not a directory of files");
        }

        /** The plugin, if tables can be made in it. It throws if not. */
        public WritablePlugin writable() {
            if (plugin instanceof WritablePlugin writable) {
                return writable;
            }
            throw new AugerException("Schema [" + this + "] is not writable");
        }

        /** The full name of one of its tables or views. */
        public String nameOf(String table) {
            return this + ".`" + table + "`";
        }

        @Override
        public String toString() {
            return plugin instanceof RowsTable.Opener ? pluginName : pluginName + "." + name;
        }
    }

    /** The schema of a name; it throws if there is none. */
    public Schema schema(List<String> current, List<String> name) {
        List<Schema> found = candidates(current, name);
        if (found.isEmpty()) {
            throw new AugerException(
                    name.isEmpty() && current.isEmpty()
                            ? "No schema is chosen. Name one, as in dfs.tmp, or choose one with USE."
                            : "Schema '" + String.join(".", name.isEmpty() ? current : name) + "' not found");
        }
        return found.get(0);
    }

    /** The schema in which a statement makes or drops the table or view of this name. */
    public Schema homeOf(List<String> table) {
        return schema(session.schema(), schemaOf(table));
    }

    /** The schemas that a name could mean, the likeliest first. An empty name means the current one. */
    public List<Schema> candidates(List<String> current, List<String> name) {
        List<String> parts = name.stream()
                .flatMap(part -> Stream.of(Field.fold(part).split("\\.")))
                .toList();
        Set<List<String>> paths = new LinkedHashSet<>(List.of(Lists.concat(current, parts), parts));
        if (parts.size() == 1) {
            // A workspace alone is one of the current plugin's, or else of dfs.
            paths.add(List.of(current.isEmpty() ? "dfs" : current.get(0), parts.get(0)));
        }
        List<Schema> found = new ArrayList<>();
        AugerException failure = null;
        for (List<String> path : paths) {
            try {
                found.addAll(at(path));
            } catch (AugerException e) {
                // A plugin that is down must not hide what the name means in the others.
                failure = failure == null ? e : failure;
            }
        }
        if (found.isEmpty() && failure != null) {
            throw failure;
        }
        return found;
    }

    private List<Schema> at(List<String> path) {
        if (path.isEmpty() || path.size() > 2) {
            return List.of();
        }
        String wanted = path.size() == 2 ? path.get(1) : DEFAULT_SCHEMA;
        return Lists.map(
                Lists.filter(schemasOf(path.get(0)), schema -> schema.name().equalsIgnoreCase(wanted)),
                schema -> new Schema(schema.pluginName(), schema.plugin(), schema.name(), path));
    }

    /** The names of all plugins, enabled or not, with the built-in ones. */
    public List<String> plugins() {
        return Lists.concat(session.services().storage().names(), List.of(InformationSchema.NAME, SystemTables.SCHEMA));
    }

    /** None if there is no such plugin, or it is not enabled. */
    public List<Schema> schemasOf(String pluginName) {
        StoragePlugin plugin = switch (pluginName) {
            case SystemTables.SCHEMA -> session.services().systemTables().seenBy(session);
            case InformationSchema.NAME -> new InformationSchema(session);
            default -> session.services().storage().find(pluginName);
        };
        try {
            return plugin == null
                    ? List.of()
                    : Lists.map(
                            plugin.schemas(), name -> new Schema(pluginName, plugin, name, List.of(pluginName, name)));
        } catch (IOException e) {
            throw new AugerException("Cannot list the schemas of " + pluginName + ": " + e.getMessage(), e);
        }
    }

    public static List<String> schemaOf(List<String> table) {
        return table.subList(0, table.size() - 1);
    }

    public static String lastOf(List<String> table) {
        return table.get(table.size() - 1);
    }

    /** A dotted name as SQL, with each part in back-ticks. */
    public static String quoted(List<String> name) {
        return String.join(".", Lists.map(name, part -> "`" + part.replace("`", "``") + "`"));
    }
}
