package io.auger.server.config;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Settings by their full keys, such as {@code drill.exec.zk.connect}. The caller's properties override system
 * properties, which override {@code drill-override.conf}.
 */
public final class BootConfig {
    /** The setting that names the configuration directory. */
    public static final String DIRECTORY = "auger.conf";

    /** The setting that holds the name by which the cluster knows this host. */
    public static final String HOST = "drill.exec.rpc.bit.advertised.host";

    /** The setting that replaces the local file system in the {@code dfs} plugin of a new installation. */
    public static final String DFS_CONNECTION = "auger.dfs-connection";

    private final Map<String, Object> values = new TreeMap<>();

    private BootConfig() {}

    public static BootConfig load(Map<String, String> properties) {
        Map<String, String> given = new HashMap<>();
        System.getProperties().stringPropertyNames().forEach(key -> given.put(key, System.getProperty(key, "")));
        given.putAll(properties);
        BootConfig config = new BootConfig();
        config.values.putAll(given);
        Path file = config.file("drill-override.conf");
        if (file != null) {
            config.addMissing("", Hocon.read(file));
        }
        return config;
    }

    /** A copy with one setting changed. */
    public BootConfig with(String key, String value) {
        BootConfig copy = new BootConfig();
        copy.values.putAll(values);
        copy.values.put(key, value);
        return copy;
    }

    private void addMissing(String prefix, Map<?, ?> tree) {
        tree.forEach((key, value) -> {
            if (value instanceof Map<?, ?> branch) {
                addMissing(prefix + key + ".", branch);
            } else if (value != null) {
                values.putIfAbsent(prefix + key, value);
            }
        });
    }

    /** A file of the configuration directory, or null if there is none. */
    public @Nullable Path file(String name) {
        String directory = text(DIRECTORY);
        return directory != null && Files.exists(Path.of(directory, name)) ? Path.of(directory, name) : null;
    }

    public @Nullable String text(String key) {
        Object value = values.get(key);
        return value == null ? null : value.toString();
    }

    public String text(String key, String fallback) {
        return values.getOrDefault(key, fallback).toString();
    }

    public long number(String key, long fallback) {
        String text = text(key);
        try {
            return text == null ? fallback : Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw invalid(key, "a whole number");
        }
    }

    public boolean flag(String key, boolean fallback) {
        return switch (Field.fold(text(key, String.valueOf(fallback)).strip())) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw invalid(key, "true or false");
        };
    }

    /** A list, or a property's comma-separated items. */
    public List<String> list(String key, List<String> fallback) {
        Object value = values.get(key);
        if (value == null) {
            return fallback;
        }
        return value instanceof List<?> items
                ? Lists.map(items, String::valueOf)
                : Lists.filter(Lists.map(List.of(value.toString().split(",")), String::strip), item -> !item.isEmpty());
    }

    /** The scalars and lists below a key, by the rest of their dotted keys. */
    public Map<String, Object> subtree(String key) {
        Map<String, Object> below = new TreeMap<>();
        values.forEach((full, value) -> {
            if (full.startsWith(key + ".")) {
                below.put(full.substring(key.length() + 1), value);
            }
        });
        return below;
    }

    private AugerException invalid(String key, String wanted) {
        return new AugerException("The setting " + key + " must be " + wanted + ", but is '" + text(key) + "'");
    }
}
