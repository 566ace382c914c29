package io.auger.server.statement;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.planner.QueryPlanner;
import io.auger.planner.parse.Statement;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.TableWrite;
import io.auger.server.catalog.Names;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.catalog.TemporaryTables;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** CREATE TABLE, INSERT and DROP TABLE. */
record TableStatements(SessionCatalog catalog, Foreman foreman) {
    Result create(Statement.CreateTable create) throws IOException, InterruptedException {
        String name = Names.lastOf(create.name());
        TemporaryTables temporary = catalog.session().temporaryTables();
        Names.Schema schema =
                create.temporary() ? temporary.workspace() : catalog.names().homeOf(create.name());
        if (create.temporary() && !temporary.covers(create.name())) {
            throw new AugerException("A temporary table can be made only in the schema [" + schema + "]");
        }
        if (catalog.hasView(schema, name) || catalog.hasTable(schema, name)) {
            return Replies.taken(schema, name, create.ifNotExists());
        }
        TemporaryTables.Location place =
                create.temporary() ? temporary.newLocation() : new TemporaryTables.Location(schema, name);
        Result reply;
        try (Writing writing = new Writing(foreman, schema.pluginName())) {
            reply = writing.run(foreman.plannerFor(create.query(), 0), given -> {
                List<Field> columns = Columns.renamed(given, create.columns(), name);
                TableWrite write = schema.writable()
                        .createTable(
                                catalog.request(schema, place.path()),
                                columns,
                                Columns.positions(create.partitionColumns(), columns, "PARTITION BY"));
                if (write == null) {
                    throw new AugerException(Replies.takenMessage(schema, name));
                }
                return write;
            });
        } catch (AugerException e) {
            // Another statement may have made the table meanwhile.
            if (create.ifNotExists() && Replies.takenMessage(schema, name).equals(e.getMessage())) {
                return Replies.taken(schema, name, true);
            }
            throw e;
        }
        return !create.temporary() || temporary.add(name, place)
                ? reply
                : Replies.taken(schema, name, create.ifNotExists());
    }

    Result insert(Statement.Insert insert) throws IOException, InterruptedException {
        TemporaryTables.Location place = catalog.locate(insert.name());
        List<Field> all;
        try (TableWrite probe = startInsert(place, List.of())) {
            all = probe.columns();
        }
        List<Field> named = insert.columns().isEmpty()
                ? all
                : Lists.map(Columns.positions(insert.columns(), all, "INSERT"), all::get);
        QueryPlanner planner = foreman.plannerFor(insert.query(), 0);
        planner.convertTo(named);
        try (Writing writing = new Writing(foreman, place.schema().pluginName())) {
            return writing.run(planner, given -> startInsert(place, given), TableStatements::arranged);
        }
    }

    private TableWrite startInsert(TemporaryTables.Location place, List<Field> given) throws IOException {
        TableWrite write = place.schema().writable().insert(catalog.request(place.schema(), place.path()), given);
        if (write == null) {
            throw new AugerException(missing(place));
        }
        return write;
    }

    /** A plan's columns in the table's order, with NULL for the others. */
    private static PlanNode arranged(PlanNode plan, List<Field> all) {
        List<Field> named = new QueryPlanner.Plan(plan).columns();
        if (!new HashSet<>(all).containsAll(named)) {
            throw new AugerException("The table's columns changed during the INSERT");
        }
        Map<Symbol, Expression> values = new LinkedHashMap<>();
        for (Field column : all) {
            int position = named.indexOf(column);
            if (position >= 0) {
                values.put(plan.outputs().get(position), plan.outputs().get(position));
            } else {
                // The planner's symbols count up from 0, and the write's own is -1.
                values.put(new Symbol(-2 - values.size(), column.name(), column.type()), Literal.nullOf(column.type()));
            }
        }
        return named.equals(all) ? plan : ProjectNode.of(plan, values);
    }

    Result drop(Statement.DropTable drop) throws IOException {
        String name = Names.lastOf(drop.name());
        if (catalog.session().temporaryTables().drop(drop.name())) {
            return Result.summary(true, "Temporary table [" + name + "] dropped");
        }
        TemporaryTables.Location place = catalog.locate(drop.name());
        return place.schema().writable().dropTable(catalog.request(place.schema(), name))
                ? Result.summary(true, "Table [" + name + "] dropped")
                : Replies.refusal(missing(place), drop.ifExists());
    }

    private String missing(TemporaryTables.Location place) throws IOException {
        return "Table [" + place.path() + "] not found"
                + (catalog.hasView(place.schema(), place.path()) ? ": it is a view" : "");
    }
}
