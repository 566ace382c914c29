package io.auger.plugin.file.schema;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plugin.file.config.JsonObjects;
import io.auger.plugin.file.store.FileStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A provided schema as Drill stores it beside a table's files, and as DESCRIBE shows it. */
public final class SchemaFile {
    public static final String NAME = ".drill.schema";

    /** Marks the files that Auger wrote, which apply whatever {@code store.table.use_schema_file} says. */
    private static final String ALWAYS = "auger.always";

    private SchemaFile() {}

    /** The schema in a file, or null if there is no such file. */
    public static @Nullable ProvidedSchema read(FileStore store, String path) throws IOException {
        String text = store.readText(path);
        if (text == null) {
            return null;
        }
        try {
            Map<String, Object> schema = JsonObjects.members(
                    JsonObjects.members(JSON.std.anyFrom(text), "it").get("schema"), "its schema");
            if (!schema.containsKey("columns")
                    && !schema.containsKey("properties")
                    && !"tuple_schema".equals(schema.get("type"))) {
                throw new AugerException("it declares no schema");
            }
            List<DeclaredColumn> columns = new ArrayList<>();
            if (schema.get("columns") instanceof List<?> list) {
                list.forEach(column -> columns.add(column(JsonObjects.members(column, "a column"))));
            }
            return new ProvidedSchema(columns, properties(schema));
        } catch (JacksonException | AugerException e) {
            throw new AugerException(path + " is not a valid schema file: " + e.getMessage(), e);
        }
    }

    public static boolean appliesAlways(ProvidedSchema schema) {
        return schema.properties().containsKey(ALWAYS);
    }

    public static String json(String table, ProvidedSchema schema) throws IOException {
        List<Map<String, Object>> columns = new ArrayList<>();
        for (DeclaredColumn column : schema.columns()) {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("name", column.name());
            json.put("type", syntax(column.type()));
            json.put("mode", column.type().is(Kind.LIST) ? "REPEATED" : column.isRequired() ? "REQUIRED" : "OPTIONAL");
            if (!column.properties().isEmpty()) {
                json.put("properties", column.properties());
            }
            columns.add(json);
        }
        Map<String, String> properties = new TreeMap<>(schema.properties());
        properties.put(ALWAYS, "true");
        Map<String, Object> tuple = new LinkedHashMap<>();
        tuple.put("type", "tuple_schema");
        tuple.put("columns", columns);
        tuple.put("properties", properties);
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("table", table);
        file.put("schema", tuple);
        file.put("version", 1);
        return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(file);
    }

    public static String statement(String table, ProvidedSchema schema) {
        StringJoiner columns = new StringJoiner(",\n", "(\n", "\n)");
        for (DeclaredColumn column : schema.columns()) {
            columns.add(quote(column.name(), "`") + " " + syntax(column.type())
                    + (column.isRequired() ? " NOT NULL" : "") + clause(column.properties(), " PROPERTIES { ", " }"));
        }
        Map<String, String> properties = new TreeMap<>(schema.properties());
        properties.remove(ALWAYS);
        return "CREATE OR REPLACE SCHEMA\n" + columns + "\nFOR TABLE " + table
                + clause(properties, "\nPROPERTIES (", ")");
    }

    private static DeclaredColumn column(Map<String, Object> json) {
        if (!(json.get("name") instanceof String name) || !(json.get("type") instanceof String syntax)) {
            throw new AugerException("a column lacks its name or type");
        }
        Type type = SchemaParser.type(syntax);
        if ("REPEATED".equals(json.get("mode")) && !type.is(Kind.LIST)) {
            type = Type.list(type);
        }
        return new DeclaredColumn(name, type, "REQUIRED".equals(json.get("mode")), properties(json));
    }

    private static Map<String, String> properties(Map<String, Object> owner) {
        Map<String, String> properties = new TreeMap<>();
        JsonObjects.members(owner.get("properties"), "properties")
                .forEach((name, value) -> properties.put(name, value.toString()));
        return properties;
    }

    private static String syntax(Type type) {
        return switch (type.kind()) {
            case NULL, VARCHAR -> "VARCHAR";
            case JSON -> "UNION";
            case INTERVAL_YEAR -> "INTERVAL YEAR";
            case INTERVAL_DAY -> "INTERVAL DAY";
            case LIST -> "ARRAY<" + syntax(type.element()) + ">";
            case MAP -> "MAP<" + syntax(type.mapKey()) + ", " + syntax(type.mapValue()) + ">";
            case STRUCT ->
                type.fields().stream()
                        .map(field -> quote(field.name(), "`") + " " + syntax(field.type()))
                        .collect(Collectors.joining(", ", "STRUCT<", ">"));
            default -> type.toString();
        };
    }

    private static String clause(Map<String, String> properties, String opener, String closer) {
        StringJoiner clause = new StringJoiner(", ", opener, closer).setEmptyValue("");
        properties.forEach((name, value) -> clause.add(quote(name, "'") + " = " + quote(value, "'")));
        return clause.toString();
    }

    private static String quote(String text, String quote) {
        return quote + text.replace("\\", "\\\\").replace(quote, quote + quote) + quote;
    }
}
