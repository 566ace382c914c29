package io.auger.server.plugin;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.config.BootConfig;
import io.auger.server.config.Hocon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Applies {@code storage-plugins-override.conf} at start-up. */
final class PluginOverrides {
    private static final String FILE = "storage-plugins-override.conf";
    private static final String ACTION = "drill.exec.storage.action_on_plugins_override_file";

    private PluginOverrides() {}

    static void apply(BootConfig boot, PluginConfigs configs) {
        Path file = boot.file(FILE);
        if (file == null) {
            return;
        }
        String action = Field.fold(boot.text(ACTION, "none"));
        if (!List.of("none", "rename", "remove").contains(action)) {
            throw new AugerException("The setting " + ACTION + " must be none, rename or remove, but is " + action);
        }
        Map<String, Map<String, Object>> overrides = PluginConfigs.entries(Hocon.read(file), file.toString());
        overrides.forEach((name, config) -> StorageRegistry.check(name, config, " in " + file));
        overrides.forEach((name, config) -> {
            String stored = config.containsKey(PluginConfigs.ENABLED) ? null : configs.get(name);
            if (stored != null) {
                config.put(PluginConfigs.ENABLED, StorageRegistry.isEnabled(PluginConfigs.parse(name, stored)));
            }
            configs.put(name, config);
        });
        try {
            if (action.equals("rename")) {
                Files.move(
                        file, file.resolveSibling("storage-plugins-override-" + System.currentTimeMillis() + ".conf"));
            } else if (action.equals("remove")) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new AugerException("Cannot " + action + " " + file + ": " + e, e);
        }
    }
}
