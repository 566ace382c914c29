package io.auger.server.catalog;

import io.auger.plan.node.Lists;
import io.auger.planner.catalog.Catalog;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers the planner's questions for one session. */
public record SessionCatalog(SessionState session) implements Catalog {
    public Names names() {
        return new Names(session.services().storage());
    }

    public TableRequest request(
            Names.Schema schema, String table, Map<String, Object> arguments, Set<String> mentionedNames) {
        return new TableRequest(
                user(),
                schema.name(),
                table,
                arguments,
                mentionedNames,
                session.options().changed());
    }

    @Override
    public Entry resolve(
            List<String> current, List<String> name, Map<String, Object> arguments, Set<String> mentionedNames) {
        String table = Names.lastOf(name);
        List<Names.Schema> schemas = names().candidates(current, Names.schemaOf(name));
        for (Names.Schema schema : schemas) {
            String fullName = schema + ".`" + table + "`";
            try {
                String view = arguments.isEmpty() && schema.plugin() instanceof DirectoryPlugin directory
                        ? readView(directory, schema, table)
                        : null;
                if (view != null) {
                    return ViewFile.read(fullName, view);
                }
                Table found = schema.plugin().table(request(schema, table, arguments, mentionedNames));
                if (found != null) {
                    return new TableEntry(
                            schema.pluginName(), fullName + (arguments.isEmpty() ? "" : arguments), found);
                }
            } catch (IOException e) {
                throw new AugerException("Cannot read " + fullName + ": " + e.getMessage(), e);
            }
        }
        if (schemas.isEmpty() && name.size() > 1) {
            throw new AugerException("Schema '" + String.join(".", Names.schemaOf(name)) + "' not found");
        }
        throw new AugerException("Table '" + table + "' not found"
                + (schemas.isEmpty()
                        ? ". Name its schema, as in dfs.tmp.`" + table + "`, or choose one with USE"
                        : " in " + schemas.get(0)));
    }

    private @Nullable String readView(DirectoryPlugin directory, Names.Schema schema, String name) throws IOException {
        return name.contains("/") ? null : directory.readDocument(user(), schema.name(), name + ViewFile.SUFFIX);
    }

    @Override
    public List<String> subdirectories(String schemaName, String path) {
        Names.Schema schema = names().schema(currentSchema(), List.of(schemaName));
        try {
            List<DirectoryPlugin.FileDetails> files = schema.plugin() instanceof DirectoryPlugin directory
                    ? directory.listFiles(user(), schema.name(), path)
                    : null;
            return files == null
                    ? List.of()
                    : Lists.map(
                            Lists.filter(files, DirectoryPlugin.FileDetails::isDirectory),
                            DirectoryPlugin.FileDetails::name);
        } catch (IOException e) {
            throw new AugerException("Cannot list " + path + " in " + schema + ": " + e.getMessage(), e);
        }
    }

    @Override
    public List<String> currentSchema() {
        return session.schema();
    }

    @Override
    public String user() {
        return session.user();
    }

    @Override
    public String sessionId() {
        return session.id();
    }
}
