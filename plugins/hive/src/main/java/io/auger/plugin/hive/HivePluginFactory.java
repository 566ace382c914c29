package io.auger.plugin.hive;

import io.auger.plugin.hive.foreign.UserClasses;
import io.auger.plugin.hive.metastore.Metastore;
import io.auger.plugin.hive.table.Warehouse;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FileService;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes plugins of type {@code hive}. */
public final class HivePluginFactory implements StoragePluginFactory {
    @Override
    public String type() {
        return "hive";
    }

    @Override
    public StoragePlugin create(String name, Map<String, Object> config, PluginContext context) {
        Map<String, String> settings = new HashMap<>();
        for (String key : List.of("config", "configProps")) {
            if (config.get(key) instanceof Map<?, ?> given) {
                given.forEach((setting, value) -> settings.put(String.valueOf(setting), Objects.toString(value, "")));
            }
        }
        FileService files = context.service(FileService.class, FileService.NAME);
        if (files == null) {
            throw new AugerException("The plugin " + name + " needs the file plugin, which is not installed");
        }
        return new HivePlugin(new Warehouse(
                new Metastore(name, settings),
                files.access(name, settings, context),
                new UserClasses(settings, context.resources()),
                settings,
                context));
    }
}
