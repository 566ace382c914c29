package io.auger.sdk.table;

import java.util.Map;

/** Makes the plugins of one type. It is found by {@link java.util.ServiceLoader}. */
public interface StoragePluginFactory {
    /** The {@code type} in a storage configuration, such as {@code file}. */
    String type();

    /** @param config the configuration's JSON, as maps, lists, strings, numbers and booleans */
    StoragePlugin create(String name, Map<String, Object> config, PluginContext context);
}
