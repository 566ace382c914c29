package io.auger.server.statement;

import static java.util.Objects.requireNonNullElse;

import io.auger.plan.node.Lists;
import io.auger.planner.QueryPlanner;
import io.auger.planner.parse.ParsedQuery;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.config.Json;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.system.InformationSchema;
import io.auger.server.system.RowsTable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** SHOW and DESCRIBE. Those with conditions run as queries. */
record ShowStatements(SessionCatalog catalog, Foreman foreman) {
    private static final String DESCRIPTION = "COLUMN_NAME, DATA_TYPE, IS_NULLABLE";

    Result schemas(Statement.ShowSchemas show) throws IOException, InterruptedException {
        return query("SELECT SCHEMA_NAME FROM INFORMATION_SCHEMA.SCHEMATA WHERE "
                + condition("SCHEMA_NAME", show.like(), show.where()) + " ORDER BY SCHEMA_NAME");
    }

    Result tables(Statement.ShowTables show) throws IOException, InterruptedException {
        Names.Schema schema = catalog.names().schema(catalog.currentSchema(), show.schema());
        return query("SELECT TABLE_SCHEMA, TABLE_NAME FROM TABLE(INFORMATION_SCHEMA.`TABLES`("
                + InformationSchema.ONLY_PLUGIN + " => " + literal(schema.pluginName()) + ")) WHERE TABLE_SCHEMA = "
                + literal(schema.toString()) + " AND " + condition("TABLE_NAME", show.like(), show.where())
                + " ORDER BY TABLE_NAME");
    }

    Result files(Statement.ShowFiles show) throws IOException {
        List<String> name = show.path();
        boolean isSchema = name.isEmpty()
                || catalog.names().candidates(catalog.currentSchema(), name).stream()
                        .anyMatch(schema -> !Names.lastOf(name).contains("/"));
        Names.Schema schema = catalog.names().schema(catalog.currentSchema(), isSchema ? name : Names.schemaOf(name));
        String path = isSchema ? "" : Names.lastOf(name);
        List<DirectoryPlugin.FileDetails> files = schema.directory().listFiles(catalog.user(), schema.name(), path);
        if (files == null) {
            throw new AugerException("Directory '" + path + "' not found in " + schema);
        }
        return Result.of(
                RowsTable.fields("name, isDirectory:BOOLEAN, isFile:BOOLEAN, length:BIGINT, owner, group, permissions,"
                        + " accessTime:TIMESTAMP, modificationTime:TIMESTAMP"),
                Lists.map(files, InformationSchema::details));
    }

    Result describe(Statement.DescribeTable describe) throws IOException, InterruptedException {
        List<List<String>> rows =
                descriptionOf(StatementParser.parseQuery("SELECT * FROM " + Names.quoted(describe.name())));
        if (describe.column() != null) {
            rows.removeIf(row -> !row.get(0).equalsIgnoreCase(describe.column()));
        }
        if (describe.like() == null || rows.isEmpty()) {
            return Result.of(RowsTable.fields(DESCRIPTION), rows);
        }
        List<String> tuples =
                Lists.map(rows, row -> "(" + String.join(", ", Lists.map(row, ShowStatements::literal)) + ")");
        return query("SELECT * FROM (VALUES " + String.join(", ", tuples) + ") AS t(" + DESCRIPTION + ") WHERE "
                + condition("COLUMN_NAME", describe.like(), null));
    }

    Result describe(Statement.DescribeQuery describe) {
        return Result.of(RowsTable.fields(DESCRIPTION), descriptionOf(describe.query()));
    }

    /** The types are those that running the query would give, so the tables are read for them if need be. */
    private List<List<String>> descriptionOf(ParsedQuery query) {
        QueryPlanner planner = foreman.plannerFor(query, 0);
        List<Field> columns = planner.plan().columns();
        if (planner.hasGuesses()) {
            planner.prove();
            columns = planner.plan().columns();
        }
        return Lists.map(columns, column -> {
            Kind kind = column.type().kind();
            return List.of(column.name(), kind.isNested() ? column.type().toString() : kind.sqlName(), "YES");
        });
    }

    /** Shows where a schema lies and how it is read, and none of the keys that may hold credentials. */
    Result describe(Statement.DescribeSchema describe) {
        Names.Schema schema = catalog.names().schema(catalog.currentSchema(), describe.schema());
        Map<String, Object> config =
                requireNonNullElse(catalog.session().services().storage().config(schema.pluginName()), Map.of());
        Map<Object, Object> shown = new LinkedHashMap<>(config);
        shown.keySet().retainAll(Set.of("type", "formats"));
        if (schema.plugin() instanceof DirectoryPlugin && config.get("connection") instanceof String connection) {
            shown.put("connection", connection.replaceFirst("//.*@", "//"));
        }
        if (config.get("workspaces") instanceof Map<?, ?> workspaces) {
            workspaces.forEach((name, workspace) -> {
                if (schema.name().equalsIgnoreCase(String.valueOf(name)) && workspace instanceof Map<?, ?> settings) {
                    shown.putAll(settings);
                }
            });
        }
        return Result.of(
                RowsTable.fields("schema, properties"), List.of(List.of(schema.toString(), Json.indented(shown))));
    }

    private static String condition(String column, @Nullable String like, @Nullable String where) {
        return (like == null ? "TRUE" : column + " ILIKE " + literal(like))
                + (where == null ? "" : " AND (" + where + "\n)");
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private Result query(String sql) throws IOException, InterruptedException {
        return foreman.execute(foreman.plannerFor(StatementParser.parseQuery(sql), 0), QueryPlanner.Plan::root);
    }
}
