package io.auger.server.plugin;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.config.BootConfig;
import io.auger.server.config.Json;
import io.auger.server.store.Store;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The storage plugins' JSON, in the store. Until the first change there, it is that of the bootstrap files. */
final class PluginConfigs {
    static final String ENABLED = "enabled";

    private static final String COLLECTION = "sys.storage_plugins";
    /** Holds a document once the bootstrap plugins were stored, so that deleting them all brings none back. */
    private static final String MARKS = "sys.bootstrapped";

    private final Store store;
    private final BootConfig boot;
    private final PluginLoader loader;
    private @Nullable Map<String, String> bootstrap;

    PluginConfigs(Store store, BootConfig boot, PluginLoader loader) {
        this.store = store;
        this.boot = boot;
        this.loader = loader;
    }

    Map<String, String> all() {
        return isNew() ? bootstrap() : store.all(COLLECTION);
    }

    @Nullable
    String get(String name) {
        String text = store.get(COLLECTION, name);
        return text == null && bootstrap().containsKey(name) ? all().get(name) : text;
    }

    void put(String name, Map<String, Object> config) {
        String text = Json.indented(config);
        storeBootstrap();
        if (!text.equals(store.get(COLLECTION, name))) {
            store.put(COLLECTION, name, text);
        }
    }

    boolean delete(String name) {
        storeBootstrap();
        return store.delete(COLLECTION, name);
    }

    private boolean isNew() {
        return store.get(MARKS, COLLECTION) == null && store.all(COLLECTION).isEmpty();
    }

    private synchronized void storeBootstrap() {
        if (isNew()) {
            bootstrap().forEach((name, text) -> store.putIfAbsent(COLLECTION, name, text));
        }
        if (store.get(MARKS, COLLECTION) == null) {
            store.put(MARKS, COLLECTION, "{}");
        }
    }

    private synchronized Map<String, String> bootstrap() {
        if (bootstrap == null) {
            bootstrap = BootstrapPlugins.read(boot, loader);
        }
        return bootstrap;
    }

    static String normalized(String name) {
        return Field.fold(name.strip());
    }

    static Map<String, Object> parse(String name, String text) {
        try {
            return new LinkedHashMap<>(JSON.std.mapFrom(text));
        } catch (IOException e) {
            throw new AugerException(
                    "The stored configuration of plugin '" + name + "' is damaged: " + e.getMessage(), e);
        }
    }

    /** The plugins of a file's {@code storage} object, by name. */
    static Map<String, Map<String, Object>> entries(Map<String, Object> file, String source) {
        Map<String, Map<String, Object>> plugins = new TreeMap<>();
        members(file.getOrDefault("storage", Map.of()), "'storage' in " + source)
                .forEach((name, config) ->
                        plugins.put(normalized(name), members(config, "'" + name + "' in " + source)));
        return plugins;
    }

    private static Map<String, Object> members(@Nullable Object value, String what) {
        if (!(value instanceof Map<?, ?> object)) {
            throw new AugerException(what + " must be an object");
        }
        Map<String, Object> members = new LinkedHashMap<>();
        object.forEach((key, member) -> members.put(String.valueOf(key), member));
        return members;
    }
}
