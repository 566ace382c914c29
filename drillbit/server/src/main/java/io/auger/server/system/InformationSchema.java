package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.planner.catalog.Catalog;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.table.View;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.sdk.write.WritablePlugin;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.catalog.ViewFile;
import io.auger.server.foreman.Foreman;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables that describe the catalog, as one session sees it. What cannot be read is logged and left out. */
public final class InformationSchema extends RowsTable.Opener {
    public static final String NAME = "information_schema";

    /** A table function's argument that keeps to one plugin, whose failures are then errors. */
    public static final String ONLY_PLUGIN = "plugin";

    private static final String CATALOG = "DRILL";
    private static final String TABLE = "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, ";
    private static final List<String> BY_SCHEMA = List.of("TABLE_SCHEMA");
    private static final List<String> BY_TABLE = List.of("TABLE_SCHEMA", "TABLE_NAME");

    private final SessionState session;

    public InformationSchema(SessionState session) {
        this.session = session;
    }

    @Override
    public List<String> tables(String user, String schema) {
        return List.of("CATALOGS", "COLUMNS", "FILES", "PARTITIONS", "SCHEMATA", "TABLES", "VIEWS");
    }

    @Override
    public @Nullable Table table(TableRequest request) {
        CatalogWalk walk =
                new CatalogWalk(session, request.arguments().get(ONLY_PLUGIN) instanceof String only ? only : null);
        return switch (Field.fold(request.name())) {
            case "catalogs" ->
                new RowsTable(
                        RowsTable.fields("CATALOG_NAME, CATALOG_DESCRIPTION, CATALOG_CONNECT"),
                        List.of(List.of(CATALOG, "The schemas of all storage plugins", "")));
            case "schemata" ->
                new RowsTable(
                        RowsTable.fields("CATALOG_NAME, SCHEMA_NAME, SCHEMA_OWNER, TYPE, IS_MUTABLE"),
                        Lists.map(walk.schemas(), this::schemaRow));
            case "tables" ->
                new TreeTable(
                        RowsTable.fields(TABLE
                                + "TABLE_TYPE, TABLE_SOURCE, LOCATION, NUM_ROWS:BIGINT, LAST_MODIFIED_TIME:TIMESTAMP"),
                        List.of(BY_SCHEMA),
                        walk.bySchema(this::tableRows));
            case "views" ->
                new TreeTable(
                        RowsTable.fields(TABLE + "VIEW_DEFINITION"),
                        List.of(BY_SCHEMA, BY_TABLE),
                        walk.byTable(schema -> ViewFile.list(session.user(), schema), this::viewRows));
            case "columns" ->
                new TreeTable(
                        RowsTable.fields(TABLE + ColumnRows.FIELDS),
                        List.of(BY_SCHEMA, BY_TABLE),
                        walk.byTable(
                                schema -> Lists.concat(tablesOf(schema), ViewFile.list(session.user(), schema)),
                                this::columnRows));
            case "files" ->
                new TreeTable(
                        RowsTable.fields("SCHEMA_NAME, ROOT_SCHEMA_NAME, WORKSPACE_NAME, FILE_NAME, RELATIVE_PATH,"
                                + " IS_DIRECTORY:BOOLEAN, IS_FILE:BOOLEAN, LENGTH:BIGINT, OWNER, GROUP, PERMISSION,"
                                + " ACCESS_TIME:TIMESTAMP, MODIFICATION_TIME:TIMESTAMP"),
                        List.of(List.of("SCHEMA_NAME")),
                        walk.bySchema(this::fileRows));
            // Drill lists only the partitions in its own metastore, and Auger needs none.
            case "partitions" ->
                new RowsTable(
                        RowsTable.fields(TABLE + "METADATA_KEY, METADATA_TYPE, METADATA_IDENTIFIER, PARTITION_COLUMN,"
                                + " PARTITION_VALUE, LOCATION, LAST_MODIFIED_TIME:TIMESTAMP"),
                        List.of());
            default -> null;
        };
    }

    /** The values of a row of SHOW FILES, with which a row of FILES ends. */
    public static List<@Nullable Object> details(DirectoryPlugin.FileDetails file) {
        return RowsTable.row(
                file.name(),
                file.isDirectory(),
                !file.isDirectory(),
                file.length(),
                file.owner(),
                file.group(),
                file.permissions(),
                file.accessed(),
                file.modified());
    }

    private List<?> schemaRow(Names.Schema schema) {
        Map<String, Object> config = session.services().storage().config(schema.pluginName());
        boolean isMutable = schema.plugin() instanceof WritablePlugin writable && writable.isWritable(schema.name());
        String builtInType = schema.pluginName().equals(NAME) ? "ischema" : "system-tables";
        return RowsTable.row(
                CATALOG,
                schema.toString(),
                "<owner>",
                config == null ? builtInType : config.get("type"),
                isMutable ? "YES" : "NO");
    }

    private List<String> tablesOf(Names.Schema schema) throws IOException {
        return schema.plugin().tables(session.user(), schema.name());
    }

    private List<List<?>> tableRows(Names.Schema schema) throws IOException {
        String type = schema.plugin() instanceof RowsTable.Opener ? "SYSTEM TABLE" : "TABLE";
        return Lists.concat(
                Lists.map(tablesOf(schema), table -> tableRow(schema, table, type)),
                Lists.map(ViewFile.list(session.user(), schema), view -> tableRow(schema, view, "VIEW")));
    }

    private static List<?> tableRow(Names.Schema schema, String name, String type) {
        return RowsTable.row(CATALOG, schema.toString(), name, type, null, null, null, null);
    }

    private List<List<?>> viewRows(Names.Schema schema, String name) throws IOException {
        Catalog.ViewEntry view = ViewFile.find(session.user(), schema, name);
        if (view == null
                && schema.plugin().table(new SessionCatalog(session).request(schema, name)) instanceof View stored) {
            view = ViewFile.entry(schema, name, stored);
        }
        return view == null ? List.of() : List.of(List.of(CATALOG, schema.toString(), name, view.sql()));
    }

    private List<List<?>> columnRows(Names.Schema schema, String table) {
        String sql = "SELECT * FROM " + Names.quoted(Lists.concat(schema.path(), List.of(table)));
        List<Field> columns = new Foreman(session.withoutTemporaryTables())
                .plannerFor(StatementParser.parseQuery(sql), 0)
                .columns();
        List<Field> fields = RowsTable.fields(ColumnRows.FIELDS);
        List<List<?>> rows = new ArrayList<>();
        for (Field column : columns) {
            Map<String, Object> known = ColumnRows.of(column, rows.size() + 1);
            List<@Nullable Object> row = RowsTable.row(CATALOG, schema.toString(), table);
            fields.forEach(field -> row.add(known.get(field.name())));
            rows.add(row);
        }
        return rows;
    }

    private List<List<?>> fileRows(Names.Schema schema) throws IOException {
        List<DirectoryPlugin.FileDetails> files = schema.plugin() instanceof DirectoryPlugin directory
                ? directory.listFiles(session.user(), schema.name(), "")
                : null;
        return files == null
                ? List.of()
                : Lists.map(files, file -> {
                    List<@Nullable Object> row =
                            RowsTable.row(schema.toString(), schema.pluginName(), schema.name(), file.name());
                    row.addAll(details(file));
                    return row;
                });
    }
}
