package io.auger.server.catalog;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plan.node.Lists;
import io.auger.planner.catalog.Catalog;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A view as Drill stores it, in {@code NAME.view.drill}. */
public final class ViewFile {
    public static final String SUFFIX = ".view.drill";

    private ViewFile() {}

    /**
     * @param schema the schema in which the SQL's names resolve
     * @param followsTables whether the columns are whatever the query gives at the time, as with {@code *}
     */
    public static String write(String name, String sql, List<String> schema, List<Field> columns, boolean followsTables)
            throws IOException {
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("name", name);
        view.put("sql", sql);
        view.put(
                "fields",
                followsTables
                        ? List.of(Map.of("name", "**", "type", "DYNAMIC_STAR", "isNullable", true))
                        : Lists.map(
                                columns, column -> Map.of("name", column.name(), "type", "ANY", "isNullable", true)));
        view.put("workspaceSchemaPath", schema);
        return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(view);
    }

    static Catalog.ViewEntry read(String fullName, String json) {
        try {
            Map<String, Object> view = JSON.std.mapFrom(json);
            List<String> columns = Lists.map(
                    (List<?>) view.getOrDefault("fields", List.of()),
                    field -> String.valueOf(((Map<?, ?>) field).get("name")));
            boolean hasStar = columns.stream().anyMatch(column -> column.matches("\\*\\*?\\d*"));
            if (!(view.get("sql") instanceof String sql)) {
                throw new IOException("it has no SQL");
            }
            return new Catalog.ViewEntry(
                    fullName,
                    sql,
                    Lists.map((List<?>) view.getOrDefault("workspaceSchemaPath", List.of()), String::valueOf),
                    hasStar ? List.of() : columns);
        } catch (IOException | ClassCastException e) {
            throw new AugerException("The file of view " + fullName + " is damaged: " + e.getMessage(), e);
        }
    }
}
