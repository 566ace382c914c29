package io.auger.server.statement;

import io.auger.plan.node.Lists;
import io.auger.planner.QueryPlanner;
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
import io.auger.server.option.Option;
import java.io.IOException;
import java.util.List;

/** CREATE VIEW and DROP VIEW. */
record ViewStatements(SessionCatalog catalog) {
    Result create(Statement.CreateView create) throws IOException {
        Names.Schema schema = catalog.names().homeOf(create.name());
        String name = Names.lastOf(create.name());
        DirectoryPlugin directory = schema.directory();
        boolean existed = catalog.hasView(schema, name);
        if ((existed && !create.orReplace()) || catalog.hasTable(schema, name)) {
            return Replies.taken(schema, name, create.ifNotExists());
        }
        String text = ViewFile.write(name, create.query().text(), catalog.currentSchema(), columnsOf(create, schema));
        int permissions = Integer.parseInt((String) catalog.session().options().get(Option.VIEW_PERMISSIONS), 8);
        return directory.writeDocument(
                        catalog.user(), schema.name(), name + ViewFile.SUFFIX, text, permissions, create.orReplace())
                ? Result.summary(
                        true,
                        "View '" + name + "' " + (existed ? "replaced" : "created") + " successfully in '" + schema
                                + "' schema")
                : Replies.taken(schema, name, create.ifNotExists());
    }

    private List<Field> columnsOf(Statement.CreateView create, Names.Schema schema) {
        String name = Names.lastOf(create.name());
        // A view outlives the session, so it sees no temporary tables.
        QueryPlanner planner = new Foreman(catalog.session().withoutTemporaryTables()).plannerFor(create.query(), 0);
        QueryPlanner.Plan plan = planner.plan();
        List<Field> columns = create.columns().isEmpty()
                ? planner.withStars(plan)
                : Columns.renamed(plan.columns(), create.columns(), name);
        if (planner.views().contains(schema.nameOf(name))) {
            throw new AugerException("View " + name + " would be defined in terms of itself");
        }
        return planner.hasGuesses() ? Lists.map(columns, column -> new Field(column.name(), Type.NULL)) : columns;
    }

    Result drop(Statement.DropView drop) throws IOException {
        Names.Schema schema = catalog.names().homeOf(drop.name());
        String name = Names.lastOf(drop.name());
        return schema.directory().deleteDocument(catalog.user(), schema.name(), name + ViewFile.SUFFIX)
                ? Result.summary(true, "View [" + name + "] deleted successfully from schema [" + schema + "].")
                : Replies.refusal("View [" + name + "] not found in schema [" + schema + "].", drop.ifExists());
    }
}
