package io.auger.plugin.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.auger.plugin.file.config.FileConfig;
import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.config.JsonObjects;
import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.scan.FileSplit;
import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.scan.Source;
import io.auger.plugin.file.schema.DeclaredSplit;
import io.auger.plugin.file.schema.DeclaredTable;
import io.auger.plugin.file.schema.ProvidedSchema;
import io.auger.plugin.file.schema.SchemaArgument;
import io.auger.plugin.file.schema.SchemaFile;
import io.auger.plugin.file.schema.SchemaParser;
import io.auger.plugin.file.store.Connection;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.Lister;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.plugin.file.table.FileSelection;
import io.auger.plugin.file.table.FileTable;
import io.auger.plugin.file.table.FormatChooser;
import io.auger.plugin.file.write.Insertion;
import io.auger.plugin.file.write.TableCreation;
import io.auger.plugin.file.write.TableRemoval;
import io.auger.plugin.file.write.WriteTarget;
import io.auger.plugin.file.write.WriteTicket;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.sdk.write.TableWrite;
import io.auger.sdk.write.TableWriter;
import io.auger.sdk.write.WritablePlugin;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one store, in workspaces. */
final class FilePlugin implements WritablePlugin, DirectoryPlugin, Source.Owner {
    private final String name;
    private final FileConfig config;
    private final Connection connection;
    private final PluginContext context;

    FilePlugin(String name, FileConfig config, Connection connection, PluginContext context) {
        this.name = name;
        this.config = config;
        this.connection = connection;
        this.context = context;
    }

    @Override
    public List<String> schemas() {
        return List.copyOf(config.workspaces().keySet());
    }

    @Override
    public boolean isShared() {
        return config.isShared();
    }

    @Override
    public @Nullable Table table(TableRequest request) throws IOException {
        FileStore store = connection.storeFor(request.user());
        Workspace workspace = config.workspaces().get(Field.fold(request.schema()));
        FileSelection selection =
                workspace == null ? null : FileSelection.find(store, lister(store), workspace, request.name());
        if (selection == null) {
            return null;
        }
        ProvidedSchema schema = providedSchema(request, selection);
        return declared(files(request, selection, schema), schema);
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) {
        FileSplit files = split instanceof DeclaredSplit declared ? declared.files() : (FileSplit) split;
        Source source = source(files.format());
        return split instanceof DeclaredSplit declared ? declared.open(source, request) : files.open(source, request);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Source source(FormatChoice format) {
        return new Source(this, connection.storeFor(format.user()), context, format);
    }

    @Override
    public boolean isWritable(String schema) {
        return !config.scheme().equals("classpath") && workspace(schema).isWritable();
    }

    @Override
    public @Nullable TableWrite createTable(TableRequest table, List<Field> columns, List<Integer> partitionBy)
            throws IOException {
        WriteTarget target = target(table);
        Object format = table.options().get("store.format");
        FormatConfig chosen = format == null
                ? config.formats().ofType("parquet", ".parquet")
                : config.formats().named(format.toString(), "The option store.format");
        return TableCreation.start(target, chosen, context, columns, partitionBy);
    }

    @Override
    public @Nullable TableWrite insert(TableRequest table, List<Field> given) throws IOException {
        WriteTarget target = target(table);
        Entry directory = target.store().entry(target.path());
        if (directory == null) {
            return null;
        }
        TableRequest whole =
                new TableRequest(table.user(), table.schema(), table.name(), Map.of(), Set.of(), table.options());
        FileSelection selection = new FileSelection(
                directory.path(),
                directory.isDirectory(),
                lister(target.store()).files(List.of(directory)));
        if (!selection.isDirectory() || selection.files().isEmpty()) {
            throw new AugerException("Cannot insert into " + table.name() + ": it is not a directory with data files");
        }
        ProvidedSchema schema = providedSchema(whole, selection);
        FileTable files = files(whole, selection, schema).prove();
        return Insertion.start(target, declared(files, schema), given, requireNonNull(files.format()), schema, context);
    }

    @Override
    public TableWriter openWriter(TableWrite.Ticket ticket, int writer) {
        WriteTicket write = (WriteTicket) ticket;
        return write.openWriter(
                (WritableStore) connection.storeFor(write.format().user()), context, writer);
    }

    @Override
    public boolean dropTable(TableRequest table) throws IOException {
        WriteTarget target = target(table);
        return TableRemoval.drop(target, config, lister(target.store()));
    }

    @Override
    public @Nullable List<FileDetails> listFiles(String user, String schema, String path) throws IOException {
        FileStore store = connection.storeFor(user);
        Entry named = store.entry(workspace(schema).resolve(path));
        if (named == null) {
            return null;
        }
        List<FileDetails> details = new ArrayList<>();
        for (Entry entry : named.isDirectory() ? lister(store).children(named.path()) : List.of(named)) {
            try {
                details.add(store.details(entry));
            } catch (NoSuchFileException e) {
                // It was removed after the listing, so it is no longer one of the directory's files.
            }
        }
        return details;
    }

    @Override
    public List<String> listDocuments(String user, String schema, String suffix) throws IOException {
        FileStore store = connection.storeFor(user);
        Entry directory = store.entry(workspace(schema).location());
        return directory == null || !directory.isDirectory()
                ? List.of()
                : store.names(directory.path()).stream()
                        .filter(each -> each.endsWith(suffix))
                        .sorted()
                        .toList();
    }

    @Override
    public @Nullable String readDocument(String user, String schema, String document) throws IOException {
        String path = workspace(schema).resolve(document);
        // A glob with a suffix added may be longer than a file's name can be.
        return Stream.of(path.split("/")).anyMatch(level -> level.getBytes(UTF_8).length > 255)
                ? null
                : connection.storeFor(user).readText(path);
    }

    @Override
    public boolean writeDocument(
            String user, String schema, String document, String text, int permissions, boolean replace)
            throws IOException {
        WriteTarget target = target(user, schema, document);
        return target.writeText(target.path(), text, permissions, replace);
    }

    @Override
    public boolean deleteDocument(String user, String schema, String document) throws IOException {
        WriteTarget target = target(user, schema, document);
        return target.deleteFile(target.path());
    }

    @Override
    public void createPrivateDirectory(String user, String schema, String directory) throws IOException {
        WriteTarget target = target(user, schema, directory);
        target.store().createDirectories(target.path());
        target.store().setPermissions(target.path(), 0700);
    }

    @Override
    public void deleteDirectory(String user, String schema, String directory) throws IOException {
        WriteTarget target = target(user, schema, directory);
        target.store().delete(target.path());
    }

    @Override
    public boolean createSchemaFile(
            String user, String path, String columns, Map<String, String> properties, boolean replace)
            throws IOException {
        String file = PathText.normalize("/" + path);
        for (Map.Entry<String, Workspace> each : config.workspaces().entrySet()) {
            String location = each.getValue().location();
            if (each.getValue().isWritable() && PathText.isWithin(file, location)) {
                WriteTarget target = target(user, each.getKey(), file.substring(location.length()));
                // Reading it first refuses to replace a file that is not a schema.
                boolean exists = SchemaFile.read(target.store(), file) != null;
                ProvidedSchema schema =
                        new ProvidedSchema(SchemaParser.schema(columns).columns(), properties);
                return target.writeText(file, SchemaFile.json(file, schema), null, replace && exists);
            }
        }
        throw new AugerException("Cannot write " + path + ": it is in no writable workspace of " + name);
    }

    @Override
    public boolean createSchema(TableRequest table, String columns, Map<String, String> properties, boolean replace)
            throws IOException {
        WriteTarget target = target(table);
        ProvidedSchema schema = new ProvidedSchema(SchemaParser.schema(columns).columns(), properties);
        return target.writeText(schemaPath(table), SchemaFile.json(label(table), schema), null, replace);
    }

    @Override
    public @Nullable String describeSchema(TableRequest table, boolean asStatement) throws IOException {
        FileStore store = connection.storeFor(table.user());
        String path = schemaPath(table);
        ProvidedSchema schema = SchemaFile.read(store, path);
        return schema != null && asStatement ? SchemaFile.statement(label(table), schema) : store.readText(path);
    }

    @Override
    public boolean dropSchema(TableRequest table) throws IOException {
        return target(table).deleteFile(schemaPath(table));
    }

    private FileTable files(TableRequest request, FileSelection selection, ProvidedSchema schema) {
        FileStore store = connection.storeFor(request.user());
        Object type = request.arguments().get("type");
        FormatChooser chooser = new FormatChooser(
                store,
                config.formats(),
                workspace(request.schema()),
                type == null ? null : Field.fold(type.toString()));
        Function<FormatConfig, Source> sources = format -> {
            Map<String, Object> arguments = schema.formatArguments(format.type());
            arguments.putAll(request.arguments());
            arguments.keySet().removeAll(Set.of("type", "schema"));
            FormatSettings settings = new FormatSettings(
                    format.properties(),
                    arguments,
                    new HashMap<>(request.options()),
                    Set.copyOf(request.mentionedNames()),
                    schema.names());
            return source(new FormatChoice(request.user(), format.type(), settings));
        };
        return FileTable.of(selection, request, chooser, sources, config.splitBytes());
    }

    private static Table declared(FileTable files, ProvidedSchema schema) {
        return schema.columns().isEmpty() ? files : new DeclaredTable(files, schema);
    }

    private ProvidedSchema providedSchema(TableRequest request, FileSelection selection) throws IOException {
        FileStore store = connection.storeFor(request.user());
        Object argument = request.arguments().get("schema");
        if (argument != null) {
            return SchemaArgument.resolve(argument, store, config.workspaces().values());
        }
        String path = PathText.child(selection.root(), SchemaFile.NAME);
        ProvidedSchema stored =
                selection.isDirectory() && store.entry(path) != null ? SchemaFile.read(store, path) : null;
        if (stored == null
                || !(SchemaFile.appliesAlways(stored)
                        || JsonObjects.isTrue(request.options().get("store.table.use_schema_file")))) {
            return ProvidedSchema.NONE;
        }
        // A query that uses the array of cells sees the lines as they are, whatever CREATE TABLE recorded.
        boolean readsCells = request.mentionedNames().contains("columns")
                && !stored.formatArguments("text").isEmpty()
                && stored.names().stream().noneMatch("columns"::equalsIgnoreCase);
        return readsCells ? ProvidedSchema.NONE : stored;
    }

    private String schemaPath(TableRequest table) throws IOException {
        Entry directory = connection
                .storeFor(table.user())
                .entry(workspace(table.schema()).resolve(table.name()));
        if (directory == null || !directory.isDirectory()) {
            throw new AugerException("Table [" + table.name() + "] was not found, or is not a directory");
        }
        return PathText.child(directory.path(), SchemaFile.NAME);
    }

    private String label(TableRequest table) {
        return workspace(table.schema()).qualifiedName() + ".`" + table.name().replace("`", "``") + "`";
    }

    private WriteTarget target(TableRequest table) throws IOException {
        return WriteTarget.of(connection.storeFor(table.user()), workspace(table.schema()), table);
    }

    private WriteTarget target(String user, String schema, String document) throws IOException {
        return target(new TableRequest(user, schema, document, Map.of(), Set.of(), Map.of()));
    }

    private Lister lister(FileStore store) {
        return new Lister(store, context);
    }

    private Workspace workspace(String schema) {
        Workspace workspace = config.workspaces().get(Field.fold(schema));
        if (workspace == null) {
            throw new AugerException("The plugin " + name + " has no workspace " + schema);
        }
        return workspace;
    }
}
