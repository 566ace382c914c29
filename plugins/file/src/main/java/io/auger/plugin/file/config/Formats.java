package io.auger.plugin.file.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.file.store.Compression;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.PathText;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A plugin's formats, and which of them a file has. Choosing one loads none. */
public final class Formats {
    private static final Map<String, String> OTHER_SPELLINGS =
            Map.of("jsonl", "json", "ndjson", "json", "parq", "parquet", "pq", "parquet");

    private final List<FormatConfig> formats;
    private final Map<String, FormatConfig> byExtension = new HashMap<>();

    Formats(List<FormatConfig> formats) {
        this.formats = formats;
        for (FormatConfig format : formats) {
            format.extensions().forEach(extension -> byExtension.putIfAbsent(extension, format));
        }
        OTHER_SPELLINGS.forEach((other, usual) -> {
            FormatConfig format = byExtension.get(usual);
            if (format != null) {
                byExtension.putIfAbsent(other, format);
            }
        });
    }

    /** @param setting where the name was given, for the message if there is no such format */
    public FormatConfig named(String name, String setting) {
        for (FormatConfig format : formats) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw new AugerException(setting + " names the format '" + name + "', but the plugin's formats are "
                + formats.stream().map(FormatConfig::name).collect(Collectors.joining(", ")));
    }

    /** The format of a type for this file: the configured one that its name gives, or else the type's defaults. */
    public FormatConfig ofType(String type, String path) {
        FormatConfig named = byName(path);
        return named != null && named.type().equalsIgnoreCase(type) ? named : FormatConfig.ofType(type);
    }

    /** The format that the longest extension gives, with or without a compression suffix after it. */
    public @Nullable FormatConfig byName(String path) {
        String name = Field.fold(PathText.name(path));
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            FormatConfig format = byExtension.get(name.substring(dot + 1));
            if (format != null) {
                return format;
            }
        }
        return Compression.of(name) == null ? null : byName(name.substring(0, name.lastIndexOf('.')));
    }

    /** A file's format by its name, then by its first bytes, and then by the workspace's default. */
    public @Nullable FormatConfig of(DataFile file, Workspace workspace) {
        FormatConfig format = byName(file.path());
        if (format == null) {
            format = byMagic(file);
        }
        String fallback = workspace.defaultFormat();
        return format != null || fallback == null
                ? format
                : named(fallback, "The defaultInputFormat of " + workspace.qualifiedName());
    }

    private @Nullable FormatConfig byMagic(DataFile file) {
        byte[] head;
        try (InputStream in = file.openStream()) {
            head = in.readNBytes(4);
        } catch (IOException e) {
            throw Failures.reading(file.path(), e);
        }
        String magic = new String(head, UTF_8);
        String type = switch (magic) {
            case "PAR1" -> "parquet";
            case "Obj\1" -> "avro";
            case "SEQ\6" -> "sequencefile";
            // What follows ORC's mark is binary, which tells it from a text that starts with these letters.
            default -> magic.startsWith("ORC") && !magic.matches("ORC[ -~]") ? "orc" : null;
        };
        return type == null
                ? null
                : formats.stream()
                        .filter(format -> format.type().equals(type))
                        .findFirst()
                        .orElseGet(() -> FormatConfig.ofType(type));
    }
}
