package io.auger.plugin.hbase;

import io.auger.sdk.AugerException;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import java.util.Map;

/** Makes plugins of type {@code hbase}. */
public final class HBasePluginFactory implements StoragePluginFactory {
    @Override
    public String type() {
        return "hbase";
    }

    @Override
    public StoragePlugin create(String name, Map<String, Object> config, PluginContext context) {
        Object settings = config.get("config");
        if (settings != null && !(settings instanceof Map)) {
            throw new AugerException(
                    "The config of storage plugin '" + name + "' must be an object of HBase's settings");
        }
        return new HBasePlugin(
                new HBaseConnection(name, settings == null ? Map.of() : (Map<?, ?>) settings),
                Boolean.parseBoolean(String.valueOf(config.get("size.calculator.enabled"))),
                context.host());
    }
}
