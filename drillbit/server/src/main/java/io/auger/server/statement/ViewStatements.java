package io.auger.server.statement;

import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ValuesNode;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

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
        // Drill casts a view's columns to their recorded types. It cannot do so beside a star or for a constant, and
        // must
        // not for a guess.
        boolean hasTypes = !planner.hasGuesses()
                && columns.stream().noneMatch(column -> column.name().startsWith(QueryPlanner.STAR));
        Set<Symbol> constants = new HashSet<>();
        addConstants(plan.root(), constants);
        return IntStream.range(0, columns.size())
                .mapToObj(i ->
                        hasTypes && !constants.contains(plan.root().outputs().get(i))
                                ? columns.get(i)
                                : new Field(columns.get(i).name(), Type.NULL))
                .toList();
    }

    private static void addConstants(PlanNode node, Set<Symbol> constants) {
        node.inputs().forEach(input -> addConstants(input, constants));
        if (node instanceof ValuesNode) {
            constants.addAll(node.outputs());
        } else if (node instanceof ProjectNode project) {
            project.assignments().forEach((output, value) -> {
                if (Expressions.usesOnly(value, constants)) {
                    constants.add(output);
                }
            });
        }
    }

    Result drop(Statement.DropView drop) throws IOException {
        Names.Schema schema = catalog.names().homeOf(drop.name());
        String name = Names.lastOf(drop.name());
        return schema.directory().deleteDocument(catalog.user(), schema.name(), name + ViewFile.SUFFIX)
                ? Result.summary(true, "View [" + name + "] deleted successfully from schema [" + schema + "].")
                : Replies.refusal("View [" + name + "] not found in schema [" + schema + "].", drop.ifExists());
    }
}
