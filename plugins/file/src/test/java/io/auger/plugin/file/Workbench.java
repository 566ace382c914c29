package io.auger.plugin.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.testkit.TestContext;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.TableWrite;
import io.auger.sdk.write.TableWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A plugin with one writable workspace, and the few steps of an engine that it takes to use it. */
final class Workbench {
    final Path root;
    final FilePlugin plugin;
    final Map<String, Object> options = new HashMap<>();
    final Map<String, Object> arguments = new HashMap<>();
    final Set<String> mentioned = new HashSet<>();

    Workbench(Path root) {
        this(root, Map.of());
    }

    Workbench(Path root, Map<String, Object> settings) {
        this.root = root;
        Map<String, Object> config = new HashMap<>();
        config.put("connection", "file:///");
        config.put("workspaces", Map.of("w", Map.of("location", root.toString(), "writable", true)));
        config.putAll(settings);
        plugin = (FilePlugin) new FilePluginFactory().create("dfs", config, new TestContext());
    }

    Path put(String name, String text) throws IOException {
        return put(name, text.getBytes(UTF_8));
    }

    /** The file is dated in the past, so that what is learnt about it is cached. */
    Path put(String name, byte[] bytes) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setLastModifiedTime(
                Files.write(file, bytes), FileTime.from(Instant.now().minusSeconds(60)));
    }

    TableRequest request(String name) {
        return new TableRequest("ann", "w", name, Map.copyOf(arguments), Set.copyOf(mentioned), Map.copyOf(options));
    }

    Table table(String name) throws IOException {
        return plugin.table(request(name));
    }

    /** The table of the parts in which a partition column has a value. */
    static Table where(Table table, String column, Object value) throws IOException {
        TableColumn partition = column(table, column);
        FlatColumn values = table.partitions(partition);
        return table.narrow(IntStream.range(0, table.partitionCount())
                .filter(part -> value.equals(Values.get(partition.type(), values, part)))
                .toArray());
    }

    static TableColumn column(Table table, String name) {
        return table.columns().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<Field> star(Table table) {
        return table.columns().stream()
                .filter(column -> !column.is(TableColumn.Trait.HIDDEN))
                .map(column -> new Field(column.name(), column.type()))
                .toList();
    }

    static String header(Table table) {
        return star(table).stream()
                .map(field -> field.name() + " " + field.type())
                .collect(Collectors.joining(", "));
    }

    List<String> rows(String name, String... columns) throws IOException {
        Table table = table(name);
        return rows(
                table.narrow(IntStream.range(0, table.partitionCount()).toArray())
                        .prove(),
                columns);
    }

    List<String> rows(Table table, String... names) throws IOException {
        List<Field> columns = names.length == 0
                ? star(table)
                : Arrays.stream(names)
                        .map(name -> new Field(name, column(table, name).type()))
                        .toList();
        return rows(table, ScanRequest.of(columns));
    }

    List<String> rows(Table table, ScanRequest request) throws IOException {
        List<String> rows = new ArrayList<>();
        for (Split split : table.scan(request).splits()) {
            try (BatchReader reader = plugin.open((Split) copy(split), request)) {
                for (int size = reader.next(); size > 0; size = reader.next()) {
                    List<StringJoiner> lines = Stream.generate(() -> new StringJoiner("|"))
                            .limit(size)
                            .toList();
                    for (int i = 0; i < request.columns().size(); i++) {
                        FlatColumn values = reader.column(i).flat();
                        for (int row = 0; row < size; row++) {
                            lines.get(row)
                                    .add(ValueText.text(request.columns().get(i).type(), values, row));
                        }
                    }
                    lines.forEach(line -> rows.add(line.toString()));
                }
            }
        }
        return rows;
    }

    void create(String name, List<Field> columns, Object[]... rows) throws IOException {
        try (TableWrite write = plugin.createTable(request(name), columns, List.of())) {
            fill(write, 0, rows);
            write.commit();
        }
    }

    void insert(String name, Object[]... rows) throws IOException {
        try (TableWrite write = plugin.insert(request(name), List.of())) {
            fill(write, 0, rows);
            write.commit();
        }
    }

    void fill(TableWrite write, int writerIndex, Object[]... rows) throws IOException {
        FlatColumn[] columns = new FlatColumn[write.columns().size()];
        for (int i = 0; i < columns.length; i++) {
            Type type = write.columns().get(i).type();
            columns[i] = FlatColumn.of(type);
            for (Object[] row : rows) {
                Values.append(type, row[i], columns[i]);
            }
        }
        try (TableWriter writer = plugin.openWriter((TableWrite.Ticket) copy(write.ticket()), writerIndex)) {
            writer.write(new Batch(columns, rows.length));
            writer.finish();
        }
    }

    List<String> names(String directory) {
        return Arrays.stream(root.resolve(directory).toFile().list()).sorted().toList();
    }

    /** As another host would get it. */
    private static Object copy(Serializable value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    static Object[] row(Object... values) {
        return values;
    }
}
