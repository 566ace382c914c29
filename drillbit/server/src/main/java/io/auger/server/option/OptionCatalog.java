package io.auger.server.option;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.auger.planner.bind.Suggestions;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every option there is. A query that sets and lists none does not load it. */
public final class OptionCatalog {
    /** The description of an option that is accepted only because Drill has it. */
    public static final String NO_EFFECT = "Has no effect.";

    private static final Map<String, Option> ALL = new TreeMap<>();

    static {
        addDrills();
        List.of(
                        Option.QUOTING,
                        Option.MAX_ROWS,
                        Option.MAX_THREADS,
                        Option.SLICE_TARGET,
                        Option.BROADCAST_THRESHOLD,
                        Option.EMPTY_TEXT_CASTS_TO_NULL,
                        Option.UNKNOWN_COLUMNS_ARE_NULL,
                        Option.PUSH_DOWN,
                        Option.BATCH_ROWS,
                        Option.ALWAYS_SPILL,
                        Option.VIEW_PERMISSIONS,
                        Option.ADMINS)
                .forEach(OptionCatalog::add);
        describeThoseOfPlugins();
    }

    private OptionCatalog() {}

    public static Collection<Option> all() {
        return Collections.unmodifiableCollection(ALL.values());
    }

    public static @Nullable Option find(String name) {
        return ALL.get(Field.fold(name));
    }

    public static Option named(String name) {
        Option option = find(name);
        if (option == null) {
            throw new AugerException("No option is called '" + name + "'" + Suggestions.didYouMean(name, ALL.keySet()));
        }
        return option;
    }

    private static void describeThoseOfPlugins() {
        describe("exec.udf.enable_dynamic_support", "Whether jars can be added and dropped by statements.");
        describe("exec.udf.use_dynamic", "Whether queries see the functions that CREATE FUNCTION added.");
        describe("store.format", "The name of the format that CREATE TABLE writes.");
        describe("store.table.use_schema_file", "Whether a .drill.schema file that Drill wrote applies to its table.");
        describe("store.json.all_text_mode", "Whether every JSON scalar is read as text.");
        describe("store.json.read_numbers_as_double", "Whether every JSON number is read as a DOUBLE.");
        describe("store.json.extended_types", "Whether JSON is read and written with wrappers such as $date.");
        describe("store.json.reader.allow_escape_any_char", "Whether a backslash in JSON may precede any character.");
        describe("store.json.reader.allow_nan_inf", "Whether NaN and Infinity are read as JSON numbers.");
        describe(
                "store.json.reader.skip_invalid_records",
                "Whether malformed JSON records are passed over. EXPLAIN ANALYZE counts them.");
        describe("store.json.writer.skip_null_fields", "Whether NULL fields are left out of written JSON.");
        describe("store.json.writer.uglify", "Whether JSON is written with one record on each line.");
        describe("store.text.writer.add_header", "Whether written text files start with the column names.");
        describe("store.text.writer.force_quotes", "Whether every cell of a written text file is quoted.");
        describe("store.parquet.block-size", "The most bytes in a written row group.");
        add(Option.of(
                "store.parquet.compression", "snappy", "How Parquet is compressed: snappy, zstd, gzip, lz4 or none."));
        describe(
                "drill.exec.storage.file.partition.column.label",
                "What the names of the directory columns start with.");
        for (String column : List.of("filename", "filepath", "fqn", "suffix")) {
            describe(
                    "drill.exec.storage.implicit." + column + ".column.label",
                    "The name of the implicit column " + column + ".");
        }
    }

    private static void describe(String name, String description) {
        add(Option.of(name, named(name).defaultValue(), description));
    }

    private static void addDrills() {
        try (InputStream in = requireNonNull(OptionCatalog.class.getResourceAsStream("drill-options.txt"))) {
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
                if (!line.startsWith("#")) {
                    String[] cells = line.split(" ", 4);
                    Object value = Option.parse(Type.of(Kind.valueOf(cells[1])), cells.length > 3 ? cells[3] : "");
                    Option option = Option.of(cells[0], requireNonNull(value), NO_EFFECT);
                    add(cells[2].equals("SYSTEM") ? option.systemWide() : option);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(Option option) {
        ALL.put(Field.fold(option.name()), option);
    }
}
