package io.auger.server.catalog;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.type.Field;
import io.auger.server.plugin.StorageRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Splits dotted names into a plugin, a schema and a table. A name is tried under the current schema, then from the root. */
public record Names(StorageRegistry storage) {
    private static final String DEFAULT_SCHEMA = "default";

    /** @param path the name as the user gave it: with the schema, or without if that is the default one */
    public record Schema(String pluginName, StoragePlugin plugin, String name, List<String> path) {
        @Override
        public String toString() {
            return pluginName + "." + name;
        }
    }

    /** The schema of a name; it throws if there is none. */
    public Schema schema(List<String> current, List<String> name) {
        List<Schema> found = candidates(current, name);
        if (found.isEmpty()) {
            throw new AugerException("Schema '" + String.join(".", name) + "' not found"
                    + (name.isEmpty() ? ". Name one, or choose one with USE." : ""));
        }
        return found.get(0);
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
        for (List<String> path : paths) {
            StoragePlugin plugin = path.isEmpty() || path.size() > 2 ? null : storage.find(path.get(0));
            String wanted = path.size() == 2 ? path.get(1) : DEFAULT_SCHEMA;
            if (plugin != null) {
                schemasOf(plugin).stream()
                        .filter(wanted::equalsIgnoreCase)
                        .findFirst()
                        .ifPresent(schema -> found.add(new Schema(path.get(0), plugin, schema, path)));
            }
        }
        return found;
    }

    private static List<String> schemasOf(StoragePlugin plugin) {
        try {
            return plugin.schemas();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> schemaOf(List<String> table) {
        return table.subList(0, table.size() - 1);
    }

    public static String lastOf(List<String> table) {
        return table.get(table.size() - 1);
    }
}
