package io.auger.plugin.file.service;

import io.auger.sdk.file.FileService;
import io.auger.sdk.table.PluginContext;
import java.util.Map;

/** Lends this plugin's reading to others. */
public final class FileServiceProvider implements FileService {
    @Override
    public String type() {
        return NAME;
    }

    @Override
    public Access access(String plugin, Map<String, String> hadoopSettings, PluginContext context) {
        return new LocatedFiles(plugin, hadoopSettings, context);
    }
}
