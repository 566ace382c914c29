package io.auger.plugin.file.config;

import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One of a plugin's formats.
 *
 * @param extensions folded, with no leading dot
 * @param properties all others, by folded name
 */
public record FormatConfig(String name, String type, List<String> extensions, Map<String, Object> properties) {
    /** The types whose files have a suffix even where the configuration gives none. */
    private static final Map<String, String> IMPLIED_EXTENSIONS = Map.of(
            "parquet", "parquet", "json", "json", "avro", "avro", "orc", "orc", "httpd", "httpd", "pcap", "pcap",
            "pcapng", "pcapng", "xml", "xml", "excel", "xlsx");

    /** A format that is not in the configuration. */
    static FormatConfig ofType(String type) {
        return parse(type, Map.of("type", type));
    }

    static FormatConfig parse(String name, Map<String, Object> json) {
        Map<String, Object> properties = new HashMap<>();
        json.forEach((key, value) -> properties.put(Field.fold(key), value));
        String type = String.valueOf(properties.remove("type"));
        List<String> extensions = new ArrayList<>();
        for (String key : List.of("extensions", "extension")) {
            Object given = properties.remove(key);
            if (given != null) {
                (given instanceof List<?> list ? list : List.of(given))
                        .forEach(each -> extensions.add(Field.fold(String.valueOf(each))));
            }
        }
        String implied = IMPLIED_EXTENSIONS.get(type);
        if (extensions.isEmpty() && implied != null) {
            extensions.add(implied);
        }
        return new FormatConfig(name, type, List.copyOf(extensions), Map.copyOf(properties));
    }

    /** Whether the two differ in nothing but their names and extensions. */
    public boolean readsAs(FormatConfig other) {
        return type.equals(other.type) && properties.equals(other.properties);
    }
}
