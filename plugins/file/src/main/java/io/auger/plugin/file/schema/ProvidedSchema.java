package io.auger.plugin.file.schema;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Declared columns, and properties of the table. */
public record ProvidedSchema(List<DeclaredColumn> columns, Map<String, String> properties) {
    public static final ProvidedSchema NONE = new ProvidedSchema(List.of(), Map.of());

    public ProvidedSchema {
        Set<String> names = new HashSet<>();
        for (DeclaredColumn column : columns) {
            if (!names.add(Field.fold(column.name()))) {
                throw new AugerException("The schema declares the column " + column.name() + " twice");
            }
        }
    }

    /** The schema of files that were written with these columns, and read back under these format properties. */
    public static ProvidedSchema ofWritten(
            List<Field> columns, String formatType, Map<String, String> formatProperties) {
        Map<String, String> properties = new TreeMap<>();
        formatProperties.forEach((name, value) -> properties.put(prefix(formatType) + name, value));
        return new ProvidedSchema(
                columns.stream()
                        .map(column -> new DeclaredColumn(column.name(), column.type(), false, Map.of()))
                        .toList(),
                properties);
    }

    /** Whether the table has only the declared columns. */
    boolean isStrict() {
        return Boolean.parseBoolean(properties.get("drill.strict"));
    }

    public List<String> names() {
        return columns.stream().map(DeclaredColumn::name).toList();
    }

    /** Properties such as {@code drill.text.extractHeader}, as that format's arguments. */
    public Map<String, Object> formatArguments(String formatType) {
        Map<String, Object> arguments = new HashMap<>();
        properties.forEach((name, value) -> {
            if (name.startsWith(prefix(formatType))) {
                boolean isFlag = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
                arguments.put(
                        Field.fold(name.substring(prefix(formatType).length())),
                        isFlag ? Boolean.valueOf(value) : value);
            }
        });
        return arguments;
    }

    private static String prefix(String formatType) {
        return "drill." + Field.fold(formatType) + ".";
    }
}
