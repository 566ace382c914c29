package io.auger.server.plugin;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.config.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The storage plugins of a new installation. */
final class BootstrapPlugins {
    private static final String PLUGINS = "bootstrap-storage-plugins.json";
    private static final String FORMATS = "bootstrap-format-plugins.json";

    private BootstrapPlugins() {}

    /** Each plugin's JSON by name: the file plugin's, under the class path's, under the configuration directory's. */
    static Map<String, String> read(BootConfig boot, PluginLoader loader) {
        try {
            Map<String, Map<String, Object>> plugins = new TreeMap<>();
            for (URL copy : copiesOf(PLUGINS, boot, loader)) {
                boolean isBuiltIn = plugins.isEmpty();
                plugins.putAll(entries(copy));
                Map<String, Object> dfs = plugins.get("dfs");
                if (isBuiltIn && dfs != null) {
                    dfs.computeIfPresent(
                            "connection", (key, local) -> boot.text(BootConfig.DFS_CONNECTION, local.toString()));
                }
            }
            for (URL copy : copiesOf(FORMATS, boot, loader)) {
                entries(copy).forEach((name, more) -> addFormats(plugins.get(name), more));
            }
            Map<String, String> texts = new TreeMap<>();
            plugins.forEach((name, config) -> texts.put(name, Json.indented(config)));
            return texts;
        } catch (IOException e) {
            throw new AugerException("Cannot read the bootstrap plugins: " + e.getMessage(), e);
        }
    }

    private static void addFormats(@Nullable Map<String, Object> plugin, Map<String, Object> more) {
        if (plugin != null && more.get("formats") instanceof Map<?, ?> added) {
            Map<Object, Object> formats =
                    new LinkedHashMap<>(plugin.get("formats") instanceof Map<?, ?> own ? own : Map.of());
            added.forEach(formats::putIfAbsent);
            plugin.put("formats", formats);
        }
    }

    private static List<URL> copiesOf(String name, BootConfig boot, PluginLoader loader) throws IOException {
        List<URL> copies = Collections.list(loader.loaderOf("file").getResources(name));
        copies.addAll(Collections.list(loader.resources().getResources(name)));
        Path own = boot.file(name);
        if (own != null) {
            copies.add(own.toUri().toURL());
        }
        return copies;
    }

    private static Map<String, Map<String, Object>> entries(URL file) {
        try (InputStream json = file.openStream()) {
            return PluginConfigs.entries(JSON.std.mapFrom(json), file.toString());
        } catch (IOException e) {
            throw new AugerException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
