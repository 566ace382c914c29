package io.auger.plugin.hive.table;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.hive.acid.CommittedFiles;
import io.auger.plugin.hive.acid.EventLayout;
import io.auger.plugin.hive.foreign.ForeignStorage;
import io.auger.plugin.hive.metastore.Snapshot;
import io.auger.plugin.hive.read.Layout;
import io.auger.plugin.hive.text.LineFormat;
import io.auger.plugin.hive.text.TextLayout;
import io.auger.plugin.hive.type.HiveTypes;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FileService;
import io.auger.sdk.file.FileSet;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.Table;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.jspecify.annotations.Nullable;

/** How one partition, or a table with none, is stored, and so how it is read. */
final class Storage {
    /** Some files, and how their columns become the partition's. */
    record Portion(Table files, Layout layout) {}

    private static final String HIVE = "org.apache.hadoop.hive.";
    private static final String ORC = HIVE + "ql.io.orc.OrcInputFormat " + HIVE + "ql.io.orc.OrcSerde";
    private static final String AVRO = HIVE + "ql.io.avro.AvroContainerInputFormat " + HIVE + "serde2.avro.AvroSerDe";
    private static final String PARQUET =
            HIVE + "ql.io.parquet.MapredParquetInputFormat " + HIVE + "ql.io.parquet.serde.ParquetHiveSerDe";
    private static final String TEXT_FILES = "org.apache.hadoop.mapred.TextInputFormat";
    private static final String SEQUENCE_FILES = "org.apache.hadoop.mapred.SequenceFileInputFormat";

    private static final Map<String, TextLayout.SerDe> TEXT_SERDES = Map.of(
            HIVE + "serde2.lazy.LazySimpleSerDe",
            TextLayout.SerDe.DELIMITED,
            HIVE + "serde2.OpenCSVSerde",
            TextLayout.SerDe.CSV,
            HIVE + "serde2.JsonSerDe",
            TextLayout.SerDe.JSON,
            "org.apache.hive.hcatalog.data.JsonSerDe",
            TextLayout.SerDe.JSON,
            "org.openx.data.jsonserde.JsonSerDe",
            TextLayout.SerDe.JSON);

    /** What changes how text is read, in ways that only the table's own classes know. */
    private static final String FOREIGN_PROPERTIES =
            "timestamp\\.formats|textinputformat\\.record\\.delimiter|mapping\\..*|dots\\.in\\.keys";

    private final Definition table;
    private final StorageDescriptor descriptor;
    private final String inputFormat;
    private final String serDe;
    private final Map<String, String> properties = new HashMap<>();

    Storage(Definition table, StorageDescriptor descriptor) {
        this.table = table;
        this.descriptor = descriptor;
        SerDeInfo info = Objects.requireNonNullElseGet(descriptor.getSerdeInfo(), SerDeInfo::new);
        inputFormat = String.valueOf(descriptor.getInputFormat());
        serDe = String.valueOf(info.getSerializationLib());
        properties.putAll(Objects.requireNonNullElse(info.getParameters(), Map.of()));
        properties.putAll(table.parameters());
        properties.keySet().removeIf(name -> name.startsWith("spark.sql.") || name.equals("COLUMN_STATS_ACCURATE"));
    }

    String location() {
        if (descriptor.getLocation() == null) {
            throw new AugerException("it has no location");
        }
        return descriptor.getLocation();
    }

    /** An Avro table's schema overrides the metastore's columns, which may be missing or old. */
    List<Field> columnsOfAvroSchema() throws IOException {
        FormatProvider avro = is(AVRO) ? table.warehouse.context().service(FormatProvider.class, "avro") : null;
        return avro == null
                ? List.of()
                : avro.configure(new FormatSettings(avroProperties(), Map.of(), Map.of(), Set.of(), List.of()))
                        .fixedColumns();
    }

    /**
     * The table's data columns under the names that they have here, as far as they reach. A partition keeps the columns
     * that its table had when it was made, and they match by position.
     */
    List<Field> columns() {
        List<FieldSchema> own = Objects.requireNonNullElse(descriptor.getCols(), List.of());
        if (own.isEmpty() || is(AVRO)) {
            return table.dataColumns;
        }
        boolean goesByName = is(PARQUET) || is(ORC);
        Set<String> ownNames = own.stream().map(FieldSchema::getName).collect(Collectors.toSet());
        List<Field> columns = new ArrayList<>();
        for (Field column : table.dataColumns.subList(
                0, goesByName ? table.dataColumns.size() : Math.min(own.size(), table.dataColumns.size()))) {
            String name = columns.size() < own.size()
                    ? requireNonNull(own.get(columns.size()).getName())
                    : column.name();
            boolean isRenamed = !ownNames.contains(column.name()) && Field.indexOf(table.dataColumns, name) < 0;
            columns.add(isRenamed ? new Field(name, column.type()) : column);
        }
        return columns;
    }

    /** @param snapshot null unless the table is transactional */
    List<Portion> portions(@Nullable Snapshot snapshot) throws IOException {
        if (snapshot == null) {
            return portionsAt(List.of(location()));
        }
        FileService.Access access = table.warehouse.files();
        boolean isInsertOnly = "insert_only".equalsIgnoreCase(properties.get("transactional_properties"));
        CommittedFiles committed = CommittedFiles.of(
                location(), snapshot, isInsertOnly, directory -> access.children(table.user, directory));
        List<Portion> portions = new ArrayList<>(portionsAt(committed.plain()));
        if (!committed.inserts().isEmpty()) {
            List<Field> events = EventLayout.eventColumns(stored(columns()));
            Table deletes = files(committed.deletes(), "orc", Map.of(), events, FileSet.Matching.BY_NAME);
            portions.add(new Portion(
                    files(committed.inserts(), "orc", Map.of(), events, FileSet.Matching.BY_NAME_OR_POSITION),
                    EventLayout.of(snapshot.writes(), deletes, access)));
        }
        return portions;
    }

    private List<Portion> portionsAt(List<String> locations) throws IOException {
        if (is(PARQUET)) {
            return columnar(
                    locations, "parquet", Map.of(), matching("parquet.column.index.access", FileSet.Matching.BY_NAME));
        }
        if (is(ORC)) {
            return columnar(
                    locations,
                    "orc",
                    Map.of(),
                    matching("orc.force.positional.evolution", FileSet.Matching.BY_NAME_OR_POSITION));
        }
        if (is(AVRO)) {
            return columnar(locations, "avro", avroProperties(), FileSet.Matching.BY_NAME);
        }
        TextLayout.SerDe text = TEXT_SERDES.get(serDe);
        Map<String, Object> lineProperties = new HashMap<>(properties);
        lineProperties.keySet().retainAll(Set.of(LineFormat.HEADER, LineFormat.FOOTER, LineFormat.ENCODING));
        boolean isSequence = inputFormat.equals(SEQUENCE_FILES) && lineProperties.isEmpty();
        if (text == null
                || !(isSequence || inputFormat.equals(TEXT_FILES))
                || properties.keySet().stream().anyMatch(name -> name.matches(FOREIGN_PROPERTIES))) {
            return foreign(locations);
        }
        Table lines = files(
                locations,
                isSequence ? "sequencefile" : LineFormat.TYPE,
                isSequence ? Map.of("striplengths", true) : lineProperties,
                List.of(LineFormat.LINE),
                FileSet.Matching.BY_NAME);
        return List.of(new Portion(lines, new TextLayout(location(), text, properties, columns())));
    }

    private List<Portion> columnar(
            List<String> locations, String format, Map<String, Object> settings, FileSet.Matching matching)
            throws IOException {
        return List.of(
                new Portion(files(locations, format, settings, stored(columns()), matching), Layout.Plain.COLUMNS));
    }

    private List<Portion> foreign(List<String> locations) {
        if (!properties.getOrDefault(LineFormat.FOOTER, "0").equals("0")) {
            throw new AugerException(
                    "it has footer lines, which cannot be skipped for " + serDe + " and " + inputFormat);
        }
        Map<String, String> all = new HashMap<>(properties);
        all.put("name", table.stored.getDbName() + "." + table.stored.getTableName());
        all.put(
                "columns",
                requireNonNull(descriptor.getCols()).stream()
                        .map(FieldSchema::getName)
                        .collect(Collectors.joining(",")));
        all.put(
                "columns.types",
                requireNonNull(descriptor.getCols()).stream()
                        .map(FieldSchema::getType)
                        .collect(Collectors.joining(":")));
        all.put("columns.comments", "\0".repeat(Math.max(0, descriptor.getColsSize() - 1)));
        return locations.stream()
                .map(location -> new ForeignStorage(location, inputFormat, serDe, all, columns())
                        .table(table.warehouse.userClasses()))
                .map(files -> new Portion(files, Layout.Plain.COLUMNS))
                .toList();
    }

    private Table files(
            List<String> locations,
            String format,
            Map<String, Object> settings,
            List<Field> columns,
            FileSet.Matching matching)
            throws IOException {
        FileSet.Declaration declaration = new FileSet.Declaration(columns, matching, table.warehouse.writerZone());
        return table.warehouse.files().table(new FileSet(table.user, locations, format, settings, declaration));
    }

    private FileSet.Matching matching(String byPosition, FileSet.Matching otherwise) {
        return Boolean.parseBoolean(properties.getOrDefault(
                        byPosition, table.warehouse.settings().get(byPosition)))
                ? FileSet.Matching.BY_POSITION
                : otherwise;
    }

    private Map<String, Object> avroProperties() throws IOException {
        String schema = properties.getOrDefault("avro.schema.literal", "none");
        String url = properties.getOrDefault("avro.schema.url", "none");
        if (schema.equals("none") && !url.equals("none")) {
            schema = url.startsWith("http") ? null : table.warehouse.files().readText(table.user, url);
            if (schema == null) {
                throw new AugerException("its Avro schema, " + url + ", is not a file");
            }
        }
        return schema.equals("none") ? Map.of() : Map.of("readerschema", schema);
    }

    private boolean is(String classes) {
        return classes.equals(inputFormat + " " + serDe);
    }

    private static List<Field> stored(List<Field> declared) {
        return HiveTypes.stored(Type.struct(declared)).fields();
    }
}
