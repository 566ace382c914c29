package io.auger.server.catalog;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plan.node.Lists;
import io.auger.planner.QueryPlanner;
import io.auger.planner.catalog.Catalog;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.View;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.config.Json;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A view as Drill stores it, in {@code NAME.view.drill}. */
public final class ViewFile {
    public static final String SUFFIX = ".view.drill";

    private static final int UNBOUNDED_LENGTH = 65_535;

    private ViewFile() {}

    /**
     * @param schema the schema in which the SQL's names resolve
     * @param columns with the type NULL where it is not known
     */
    public static String write(String name, String sql, List<String> schema, List<Field> columns) {
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("name", name);
        view.put("sql", sql);
        view.put("fields", Lists.map(columns, ViewFile::describe));
        view.put("workspaceSchemaPath", schema);
        return Json.indented(view);
    }

    /** Drill casts a column to the type given here, so one that it has no equal of is ANY. */
    private static Map<String, Object> describe(Field column) {
        Type type = column.type();
        Map<String, Object> field = new LinkedHashMap<>();
        field.put("name", column.name());
        field.put(
                "type",
                switch (type.kind()) {
                    case INT -> "INTEGER";
                    case BOOLEAN, BIGINT, DECIMAL, FLOAT, DOUBLE, DATE, TIME, TIMESTAMP, VARCHAR, VARBINARY ->
                        type.kind().name();
                    default -> column.name().startsWith(QueryPlanner.STAR) ? "DYNAMIC_STAR" : "ANY";
                });
        if (type.is(Kind.DECIMAL)) {
            field.put("precision", type.precision());
            field.put("scale", type.scale());
        } else if (type.is(Kind.VARCHAR) || type.is(Kind.VARBINARY)) {
            field.put("precision", type.precision() == 0 ? UNBOUNDED_LENGTH : type.precision());
        }
        field.put("isNullable", true);
        return field;
    }

    /** The names of the views in a schema. */
    public static List<String> list(String user, Names.Schema schema) throws IOException {
        return schema.plugin() instanceof DirectoryPlugin directory
                ? Lists.map(
                        directory.listDocuments(user, schema.name(), SUFFIX),
                        file -> file.substring(0, file.length() - SUFFIX.length()))
                : schema.plugin().views(user, schema.name());
    }

    /** A view that its plugin keeps in some other way. */
    public static Catalog.ViewEntry entry(Names.Schema schema, String name, View view) {
        return new Catalog.ViewEntry(
                schema.nameOf(name),
                view.sql(),
                List.of(schema.pluginName()),
                Lists.map(view.columns(), TableColumn::name));
    }

    /** The view of a name, which may be that of its file; null if there is none. */
    public static Catalog.@Nullable ViewEntry find(String user, Names.Schema schema, String name) throws IOException {
        String json = schema.plugin() instanceof DirectoryPlugin directory
                ? directory.readDocument(user, schema.name(), name.endsWith(SUFFIX) ? name : name + SUFFIX)
                : null;
        return json == null ? null : parse(schema.nameOf(name), json);
    }

    private static Catalog.ViewEntry parse(String fullName, String json) {
        try {
            if (!(JSON.std.anyFrom(json) instanceof Map<?, ?> view && view.get("sql") instanceof String sql)) {
                throw new IOException("it has no SQL");
            }
            List<String> columns = Lists.map(
                    listOf(view.get("fields")),
                    field -> field instanceof Map<?, ?> members ? String.valueOf(members.get("name")) : "*");
            boolean hasStar = columns.stream().anyMatch(column -> column.matches("\\*\\*?\\d*"));
            return new Catalog.ViewEntry(
                    fullName,
                    sql,
                    listOf(view.get("workspaceSchemaPath")).stream()
                            .flatMap(part ->
                                    Stream.of(Field.fold(String.valueOf(part)).split("\\.")))
                            .toList(),
                    hasStar ? List.of() : columns);
        } catch (IOException e) {
            throw new AugerException("The file of view " + fullName + " is damaged: " + e.getMessage(), e);
        }
    }

    private static List<?> listOf(@Nullable Object value) {
        return value instanceof List<?> list ? list : List.of();
    }
}
