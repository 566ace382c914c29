package io.auger.server.statement;

import io.auger.plan.node.Lists;
import io.auger.planner.parse.Statement;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.catalog.ViewFile;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import java.io.IOException;
import java.util.List;

/** CREATE VIEW and DROP VIEW. */
record ViewStatements(SessionCatalog catalog, Foreman foreman) {
    private static final int OWNER_ONLY = 0700;

    Result create(Statement.CreateView create) throws IOException {
        Names.Schema schema = catalog.names().schema(catalog.currentSchema(), Names.schemaOf(create.name()));
        String name = Names.lastOf(create.name());
        DirectoryPlugin directory = directoryOf(schema);
        List<Field> columns = foreman.plannerFor(create.query(), 0).plan().columns();
        if (!create.columns().isEmpty() && create.columns().size() != columns.size()) {
            throw new AugerException("View " + name + " names "
                    + create.columns().size() + " columns, but its query gives " + columns.size());
        }
        List<Field> named = Lists.map(create.columns(), column -> new Field(column, Type.NULL));
        String text = ViewFile.write(name, create.query().text(), catalog.currentSchema(), named, named.isEmpty());
        boolean existed = directory.readDocument(catalog.user(), schema.name(), name + ViewFile.SUFFIX) != null;
        if (directory.writeDocument(
                catalog.user(), schema.name(), name + ViewFile.SUFFIX, text, OWNER_ONLY, create.orReplace())) {
            return Result.summary(
                    true,
                    "View '" + name + "' " + (existed ? "replaced" : "created") + " successfully in '" + schema
                            + "' schema");
        }
        String clash = "A table or view with given name [" + name + "] already exists in schema [" + schema + "]";
        if (!create.ifNotExists()) {
            throw new AugerException(clash);
        }
        return Result.summary(false, clash);
    }

    Result drop(Statement.DropView drop) throws IOException {
        Names.Schema schema = catalog.names().schema(catalog.currentSchema(), Names.schemaOf(drop.name()));
        String name = Names.lastOf(drop.name());
        if (directoryOf(schema).deleteDocument(catalog.user(), schema.name(), name + ViewFile.SUFFIX)) {
            return Result.summary(true, "View [" + name + "] deleted successfully from schema [" + schema + "].");
        }
        String missing = "View [" + name + "] not found in schema [" + schema + "].";
        if (!drop.ifExists()) {
            throw new AugerException(missing);
        }
        return Result.summary(false, missing);
    }

    private static DirectoryPlugin directoryOf(Names.Schema schema) {
        if (schema.plugin() instanceof DirectoryPlugin directory) {
            return directory;
        }
        throw new AugerException("Schema " + schema + " cannot hold views");
    }
}
