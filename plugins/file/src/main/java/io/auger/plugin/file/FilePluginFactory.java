package io.auger.plugin.file;

import io.auger.plugin.file.config.FileConfig;
import io.auger.plugin.file.hadoop.HadoopConnection;
import io.auger.plugin.file.store.ClasspathStore;
import io.auger.plugin.file.store.Connection;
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
        Connection connection = switch (config.scheme()) {
            case "file" -> user -> new LocalStore();
            case "classpath" -> user -> new ClasspathStore(context.resources());
            case "" ->
                throw new AugerException("The connection of " + name + " is " + config.connection()
                        + ", which is not a URI such as file:/// or hdfs://namenode:8020/");
            default -> new HadoopConnection(name, config.connection(), config.hadoopSettings(), context.host());
        };
        return new FilePlugin(name, config, connection, context);
    }
}
