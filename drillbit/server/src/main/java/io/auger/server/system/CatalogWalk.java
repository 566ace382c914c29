package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.catalog.Names;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Goes through the catalog's schemas and tables, as lazily as a {@link TreeTable} allows.
 *
 * @param onlyPlugin the one plugin to look at, whose failures are then errors; null to pass over whatever fails
 */
record CatalogWalk(SessionState session, @Nullable String onlyPlugin) {
    interface OfSchema<T> {
        List<T> list(Names.Schema schema) throws IOException;
    }

    interface OfTable {
        List<List<?>> rows(Names.Schema schema, String table) throws IOException;
    }

    private interface Listing<T> {
        List<T> get() throws IOException;
    }

    List<Names.Schema> schemas() {
        Names names = new Names(session);
        List<Names.Schema> schemas = new ArrayList<>();
        for (String plugin : onlyPlugin == null ? names.plugins() : List.of(onlyPlugin)) {
            schemas.addAll(attempt(plugin, () -> names.schemasOf(plugin)));
        }
        return schemas;
    }

    List<TreeTable.Node> bySchema(OfSchema<List<?>> rows) {
        return branches(schema -> Lists.map(rows.list(schema), TreeTable.Node::leaf));
    }

    List<TreeTable.Node> byTable(OfSchema<String> tables, OfTable rows) {
        return branches(schema -> Lists.map(
                tables.list(schema),
                table -> new TreeTable.Node(
                        List.of(schema.toString(), table),
                        () -> Lists.map(
                                attempt(schema + "." + table, () -> rows.rows(schema, table)), TreeTable.Node::leaf))));
    }

    private List<TreeTable.Node> branches(OfSchema<TreeTable.Node> children) {
        return Lists.map(
                schemas(),
                schema -> new TreeTable.Node(
                        List.of(schema.toString()), () -> attempt(schema.toString(), () -> children.list(schema))));
    }

    private <T> List<T> attempt(String what, Listing<T> listing) {
        try {
            return listing.get();
        } catch (IOException | RuntimeException e) {
            if (onlyPlugin != null || Thread.currentThread().isInterrupted()) {
                throw new AugerException("Cannot list " + what + ": " + e.getMessage(), e);
            }
            LoggerFactory.getLogger(CatalogWalk.class)
                    .warn("INFORMATION_SCHEMA leaves out {}: {}", what, e.getMessage());
            return List.of();
        }
    }
}
