package io.auger.plugin.file.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.PathText;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.net.URLDecoder;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns that files' paths give: {@code dirN}, {@code key=value} directories, and the file's own name. */
final class PathColumns {
    record PathColumn(TableColumn column, Function<Entry, @Nullable Object> value) {}

    private static final String HIVE_NULL = "__HIVE_DEFAULT_PARTITION__";

    /** Those that {@code *} shows before the data. */
    final List<PathColumn> leading = new ArrayList<>();

    final List<PathColumn> trailing = new ArrayList<>();
    private final int rootLength;

    /** @param root the directory below which levels count */
    PathColumns(String root, List<Entry> files, Map<String, Object> options) {
        rootLength = PathText.child(root, "").length();
        int depth = 0;
        Map<String, String> keys = new LinkedHashMap<>();
        for (Entry file : files) {
            List<String> levels = levels(file);
            depth = Math.max(depth, levels.size());
            for (String level : levels) {
                int equals = level.indexOf('=');
                if (equals > 0) {
                    String key = unescape(level.substring(0, equals));
                    keys.putIfAbsent(Field.fold(key), key);
                }
            }
        }
        Object label = options.getOrDefault("drill.exec.storage.file.partition.column.label", "dir");
        for (int i = 0; i < depth; i++) {
            int level = i;
            leading.add(
                    new PathColumn(new TableColumn("" + label + i, Type.VARCHAR, TableColumn.Trait.PARTITION), file -> {
                        List<String> levels = levels(file);
                        return level < levels.size() ? levels.get(level) : null;
                    }));
        }
        keys.values().forEach(key -> trailing.add(keyColumn(key, files)));
        addImplicit("filename", options, Entry::name);
        addImplicit("filepath", options, file -> PathText.parent(file.path()));
        addImplicit("fqn", options, Entry::path);
        addImplicit("suffix", options, file -> PathText.suffix(file.path()));
    }

    private void addImplicit(String name, Map<String, Object> options, Function<Entry, @Nullable Object> value) {
        String label =
                String.valueOf(options.getOrDefault("drill.exec.storage.implicit." + name + ".column.label", name));
        trailing.add(new PathColumn(
                new TableColumn(label, Type.VARCHAR, TableColumn.Trait.PARTITION, TableColumn.Trait.HIDDEN), value));
    }

    /** A key's values are integers or dates only if every one of them prints back as it was written. */
    private PathColumn keyColumn(String key, List<Entry> files) {
        Set<String> values = new HashSet<>();
        for (Entry file : files) {
            String value = keyValue(file, key);
            if (value != null) {
                values.add(value);
            }
        }
        Type type = Type.VARCHAR;
        if (!values.isEmpty() && values.stream().allMatch(PathColumns::isInteger)) {
            type = Type.BIGINT;
        } else if (!values.isEmpty() && values.stream().allMatch(PathColumns::isDate)) {
            type = Type.DATE;
        }
        Kind kind = type.kind();
        return new PathColumn(new TableColumn(key, type, TableColumn.Trait.PARTITION), file -> {
            String value = keyValue(file, key);
            if (value == null || kind == Kind.VARCHAR) {
                return value;
            }
            return kind == Kind.DATE ? LocalDate.parse(value).toEpochDay() : Long.parseLong(value);
        });
    }

    private @Nullable String keyValue(Entry file, String key) {
        for (String level : levels(file)) {
            int equals = level.indexOf('=');
            if (equals > 0 && unescape(level.substring(0, equals)).equalsIgnoreCase(key)) {
                String value = level.substring(equals + 1);
                return value.equals(HIVE_NULL) ? null : unescape(value);
            }
        }
        return null;
    }

    private List<String> levels(Entry file) {
        int end = file.path().lastIndexOf('/');
        return end <= rootLength
                ? List.of()
                : Arrays.asList(file.path().substring(rootLength, end).split("/"));
    }

    private static boolean isInteger(String value) {
        byte[] text = value.getBytes(UTF_8);
        return Long.toString(NumberText.parseLong(text, 0, text.length)).equals(value);
    }

    private static boolean isDate(String value) {
        byte[] text = value.getBytes(UTF_8);
        long day = TimeText.parseDate(text, 0, text.length);
        return day != TimeText.INVALID && LocalDate.ofEpochDay(day).toString().equals(value);
    }

    /** Hive and Spark write awkward characters as {@code %3A}; a plus sign, or any other percent sign, is itself. */
    private static String unescape(String text) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
