package io.auger.server.plugin;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The configured storage plugins. Each is made when a query first names it. */
public final class StorageRegistry {
    private static final String BOOTSTRAP = "bootstrap-storage-plugins.json";

    private final PluginLoader loader;
    private final Map<String, StoragePlugin> plugins = new ConcurrentHashMap<>();
    private @Nullable Map<String, Map<String, Object>> configs;

    public StorageRegistry(PluginLoader loader) {
        this.loader = loader;
    }

    /** The enabled plugin of a folded name, or null. */
    public @Nullable StoragePlugin find(String name) {
        Map<String, Object> config = configs().get(name);
        return config == null || !Boolean.TRUE.equals(config.get("enabled"))
                ? null
                : plugins.computeIfAbsent(name, key -> create(name, config));
    }

    public StoragePlugin get(String name) {
        return requireNonNull(find(name), name);
    }

    private StoragePlugin create(String name, Map<String, Object> config) {
        String type = String.valueOf(config.get("type"));
        StoragePluginFactory factory = loader.service(StoragePluginFactory.class, type);
        if (factory == null) {
            throw new AugerException(
                    "Storage plugin '" + name + "' has the type '" + type + "', which is not installed");
        }
        return factory.create(name, config, loader);
    }

    @SuppressWarnings("unchecked") // JSON objects are read as maps by name.
    private synchronized Map<String, Map<String, Object>> configs() {
        if (configs == null) {
            try (InputStream json = loader.loaderOf("file").getResourceAsStream(BOOTSTRAP)) {
                configs = json == null
                        ? Map.of()
                        : (Map<String, Map<String, Object>>)
                                requireNonNull(JSON.std.mapFrom(json).get("storage"));
            } catch (IOException e) {
                throw new AugerException("Cannot read " + BOOTSTRAP + ": " + e.getMessage(), e);
            }
        }
        return configs;
    }
}
