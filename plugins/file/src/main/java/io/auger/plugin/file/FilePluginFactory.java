package io.auger.plugin.file;

import io.auger.plugin.file.config.FileConfig;
import io.auger.plugin.file.store.ClasspathStore;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.LocalStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import java.util.Map;

/** Makes plugins such as {@code dfs} and {@code cp}. */
public final class FilePluginFactory implements StoragePluginFactory {
    @Override
    public String type() {
        return "file";
    }

    @Override
    public StoragePlugin create(String name, Map<String, Object> json, PluginContext context) {
        FileConfig config = FileConfig.parse(name, json);
        FileStore store = switch (config.scheme()) {
            case "file" -> new LocalStore();
            case "classpath" -> new ClasspathStore(context.resources());
            default ->
                throw new AugerException("The connection of " + name + " is " + json.get("connection")
                        + ", but only file:/// and classpath:/// can be read");
        };
        return new FilePlugin(name, config, store, context);
    }
}
