package io.auger.plugin.file.config;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plugin.file.store.PathText;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The configuration of one plugin of type {@code file}.
 *
 * @param scheme that of the connection, folded
 * @param hadoopSettings the {@code config} object
 * @param workspaces by folded name, {@code default} among them
 * @param splitBytes the size of the ranges in which large text and JSON files are read
 * @param isShared whether every Drillbit sees the same files
 */
public record FileConfig(
        String connection,
        String scheme,
        Map<String, String> hadoopSettings,
        Map<String, Workspace> workspaces,
        Formats formats,
        long splitBytes,
        boolean isShared) {
    private static final long DEFAULT_SPLIT_BYTES = 8 << 20;

    public static FileConfig parse(String plugin, Map<String, Object> config) {
        Map<String, Object> json = JsonObjects.members(config, plugin);
        String connection = String.valueOf(json.getOrDefault("connection", "file:///"));
        String scheme = Field.fold(connection.substring(0, Math.max(0, connection.indexOf(':'))));

        Map<String, Workspace> workspaces = new LinkedHashMap<>();
        JsonObjects.members(json.get("workspaces"), "The workspaces of " + plugin)
                .forEach((name, each) ->
                        workspaces.put(Field.fold(name), workspace(plugin + "." + Field.fold(name), each, connection)));
        workspaces.putIfAbsent("default", new Workspace(plugin + ".default", "/", false, null, false));

        Map<String, Object> formats = JsonObjects.members(json.get("formats"), "The formats of " + plugin);
        List<FormatConfig> parsed = new ArrayList<>();
        (formats.isEmpty() ? bootstrapFormats() : formats)
                .forEach((name, each) -> parsed.add(
                        FormatConfig.parse(name, JsonObjects.members(each, "The format " + name + " of " + plugin))));

        if (!(json.getOrDefault("splitBytes", DEFAULT_SPLIT_BYTES) instanceof Number split) || split.longValue() < 1) {
            throw new AugerException("The splitBytes of " + plugin + " must be a positive number");
        }
        Map<String, String> hadoopSettings = new HashMap<>();
        JsonObjects.members(json.get("config"), "The config of " + plugin)
                .forEach((key, value) -> hadoopSettings.put(key, value.toString()));
        boolean isShared = switch (scheme) {
            case "classpath" -> false;
            case "file" -> JsonObjects.isTrue(json.get("shared"));
            default -> true;
        };
        return new FileConfig(
                connection, scheme, hadoopSettings, workspaces, new Formats(parsed), split.longValue(), isShared);
    }

    private static Workspace workspace(String name, Object config, String connection) {
        Map<String, Object> json = JsonObjects.members(config, "The workspace " + name);
        if (!(json.get("location") instanceof String location)) {
            throw new AugerException("The workspace " + name + " has no location");
        }
        return new Workspace(
                name,
                PathText.normalize(path(name, location, connection)),
                JsonObjects.isTrue(json.get("writable")),
                json.get("defaultInputFormat") instanceof String format && !format.isEmpty() ? format : null,
                JsonObjects.isTrue(json.get("allowAccessOutsideWorkspace")));
    }

    private static String path(String workspace, String location, String connection) {
        if (connection.regionMatches(true, 0, "file:", 0, 5)) {
            String path = location.replaceFirst("^file:", "");
            return path.isEmpty() ? "/" : Path.of(path).toAbsolutePath().toString();
        }
        String path = location.replaceFirst("^[\\w+.-]+:(//[^/]*)?", "");
        String store = location.substring(0, location.length() - path.length());
        if (!(connection + "/").startsWith(store.endsWith("//") ? store : store + "/") && !store.isEmpty()) {
            throw new AugerException("The workspace " + workspace + " lies at " + location
                    + ", outside its plugin's connection, " + connection);
        }
        return path;
    }

    /** A plugin that lists no formats has those of a new {@code dfs}. */
    private static Map<String, Object> bootstrapFormats() {
        try (InputStream in = FileConfig.class.getResourceAsStream("/bootstrap-storage-plugins.json")) {
            Map<String, Object> json = JSON.std.mapFrom(in);
            for (String key : List.of("storage", "dfs", "formats")) {
                json = JsonObjects.members(json.get(key), key);
            }
            return json;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
