package io.auger.server.statement;

import io.auger.planner.catalog.Catalog;
import io.auger.planner.parse.Statement;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.catalog.TemporaryTables;
import io.auger.server.foreman.Result;
import io.auger.server.system.RowsTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The statements about what is known of a table before it is read: its provided schema, and its cached metadata. */
record SchemaStatements(SessionCatalog catalog) {
    Result create(Statement.CreateSchema create) throws IOException {
        boolean isCreated;
        String target;
        if (create.path() == null) {
            TemporaryTables.Location place = catalog.locate(create.table());
            target = String.join(".", create.table());
            isCreated = place.schema()
                    .directory()
                    .createSchema(
                            requestFor(place),
                            columnsOf(create, place.schema()),
                            create.properties(),
                            create.orReplace());
        } else {
            Names.Schema files = catalog.names().schema(List.of(), List.of("dfs"));
            target = create.path();
            isCreated = files.directory()
                    .createSchemaFile(
                            catalog.user(),
                            localPath(target),
                            columnsOf(create, files),
                            create.properties(),
                            create.orReplace());
        }
        if (!isCreated) {
            throw new AugerException("Schema already exists for [" + target + "]");
        }
        return Result.summary(true, "Created schema for [" + target + "]");
    }

    /** A file to load is read through the table's plugin, so it must be one that a query could read. */
    private String columnsOf(Statement.CreateSchema create, Names.Schema schema) throws IOException {
        if (create.load() == null) {
            return "(" + create.columns() + "\n)";
        }
        String text = schema.directory().readDocument(catalog.user(), "default", localPath(create.load()));
        if (text == null) {
            throw new AugerException("File '" + create.load() + "' not found");
        }
        String columns = text.strip();
        return columns.startsWith("(") ? columns : "(" + columns + "\n)";
    }

    private static String localPath(String uri) {
        return uri.replaceFirst("^file:", "");
    }

    Result drop(Statement.DropSchema drop) throws IOException {
        TemporaryTables.Location place = catalog.locate(drop.table());
        String table = String.join(".", drop.table());
        return place.schema().directory().dropSchema(requestFor(place))
                ? Result.summary(true, "Dropped schema for table [" + table + "]")
                : Replies.refusal("Schema for table [" + table + "] does not exist", drop.ifExists());
    }

    Result describe(Statement.DescribeTableSchema describe) throws IOException {
        TemporaryTables.Location place = catalog.locate(describe.table());
        String text = place.schema().directory().describeSchema(requestFor(place), describe.asStatement());
        return text == null
                ? Result.summary(false, "Schema for table [" + String.join(".", describe.table()) + "] is absent")
                : Result.of(RowsTable.fields("schema"), List.of(List.of(text)));
    }

    /** Reading a table for its types leaves them, and its footers, in its plugin's cache. */
    Result refresh(Statement.Refresh refresh) throws IOException {
        Table unused = tableOf(refresh.name()).prove();
        return Result.summary(true, "Successfully updated metadata for table " + Names.lastOf(refresh.name()) + ".");
    }

    Result dropStatistics(Statement.DropStatistics drop) {
        Table unused = tableOf(drop.name());
        return Result.summary(true, "Table [" + Names.lastOf(drop.name()) + "] has no stored metadata or statistics.");
    }

    private Table tableOf(List<String> name) {
        if (catalog.resolve(catalog.currentSchema(), name, Map.of(), Set.of(), false)
                instanceof Catalog.TableEntry entry) {
            return entry.table();
        }
        throw new AugerException("[" + Names.lastOf(name) + "] is a view, and only a table has metadata");
    }

    private TableRequest requestFor(TemporaryTables.Location place) {
        return catalog.request(place.schema(), place.path());
    }
}
