package io.auger.server.catalog;

import io.auger.plan.node.Lists;
import io.auger.planner.catalog.Catalog;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.table.View;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Answers the planner's questions for one session. */
public record SessionCatalog(SessionState session) implements Catalog {
    public Names names() {
        return new Names(session);
    }

    public TableRequest request(Names.Schema schema, String table) {
        return request(schema, table, Map.of(), Set.of());
    }

    private TableRequest request(
            Names.Schema schema, String table, Map<String, Object> arguments, Set<String> mentionedNames) {
        return new TableRequest(
                user(),
                schema.name(),
                table,
                arguments,
                mentionedNames,
                session.options().changed());
    }

    /** Where the table lies that a statement changes: a temporary one, or else the one in the name's schema. */
    public TemporaryTables.Location locate(List<String> name) {
        TemporaryTables.Location temporary = session.temporaryTables().find(name);
        return temporary != null ? temporary : new TemporaryTables.Location(names().homeOf(name), Names.lastOf(name));
    }

    public boolean hasView(Names.Schema schema, String name) throws IOException {
        return schema.plugin() instanceof DirectoryPlugin directory
                && directory.listFiles(user(), schema.name(), name + ViewFile.SUFFIX) != null;
    }

    /** Temporary tables count. */
    public boolean hasTable(Names.Schema schema, String name) throws IOException {
        if (session.temporaryTables().find(Lists.concat(schema.path(), List.of(name))) != null) {
            return true;
        }
        return schema.plugin() instanceof DirectoryPlugin directory
                ? directory.listFiles(user(), schema.name(), name) != null
                : schema.plugin().table(request(schema, name)) != null;
    }

    @Override
    public Entry resolve(
            List<String> current,
            List<String> name,
            Map<String, Object> arguments,
            Set<String> mentionedNames,
            boolean isInView) {
        String table = Names.lastOf(name);
        TemporaryTables.Location temporary =
                isInView ? null : session.temporaryTables().find(name);
        List<Names.Schema> schemas =
                temporary != null ? List.of(temporary.schema()) : names().candidates(current, Names.schemaOf(name));
        for (Names.Schema schema : schemas) {
            String fullName = schema.nameOf(table);
            try {
                ViewEntry view = temporary == null && arguments.isEmpty() ? ViewFile.find(user(), schema, table) : null;
                if (view != null) {
                    return view;
                }
                Table found = schema.plugin()
                        .table(request(
                                schema, temporary == null ? table : temporary.path(), arguments, mentionedNames));
                if (found instanceof View stored) {
                    return ViewFile.entry(schema, table, stored);
                }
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
