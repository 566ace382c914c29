package io.auger.plugin.file.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.schema.ProvidedSchema;
import io.auger.plugin.file.schema.SchemaFile;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.InsertNames;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.TableWrite;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** CREATE TABLE: one rename turns the hidden directory into the table. */
public final class TableCreation extends StagedWrite {
    private final String path;
    private final String takenMessage;
    private final Format format;

    private TableCreation(WritableStore store, WriteTicket ticket, String path, String takenMessage, Format format)
            throws IOException {
        super(store, ticket);
        this.path = path;
        this.takenMessage = takenMessage;
        this.format = format;
    }

    /** Null if the name is taken. */
    public static @Nullable TableWrite start(
            WriteTarget target,
            FormatConfig config,
            PluginContext context,
            List<Field> columns,
            List<Integer> partitionBy)
            throws IOException {
        if (target.store().entry(target.path()) != null) {
            return null;
        }
        Set<String> names = new HashSet<>();
        for (Field column : columns) {
            if (!names.add(Field.fold(column.name()))) {
                throw new AugerException("The table would have two columns named " + column.name());
            }
        }
        if (columns.isEmpty()) {
            throw new AugerException("The table would have no columns");
        }
        FormatChoice choice = target.choose(config, Map.of());
        String directory = stagingDirectory(PathText.parent(target.path()), InsertNames.newId());
        WriteTicket ticket = new WriteTicket(
                directory, choice, WriteTarget.extension(config), List.copyOf(columns), List.copyOf(partitionBy));
        String taken = "A table or view with given name [" + target.request().name() + "] already exists in schema ["
                + target.workspace().qualifiedName() + "]";
        try {
            return new TableCreation(target.store(), ticket, target.path(), taken, choice.load(context));
        } catch (IOException e) {
            throw Failures.writing(target.path(), e);
        }
    }

    @Override
    public void commit() {
        try {
            boolean isEmpty = store.names(ticket.directory()).isEmpty();
            if (isEmpty) {
                try (FileSequence files = new FileSequence(store, format, ticket, 0)) {
                    files.openFile();
                    files.finish();
                }
            }
            Map<String, String> properties = format.propertiesOfWrittenFiles();
            if (properties != null) {
                recordSchema(columns().stream().map(TableCreation::asCell).toList(), properties);
            } else if (isEmpty && format instanceof SampledFormat) {
                recordSchema(columns(), Map.of());
            }
            if (!store.rename(ticket.directory(), path, false)) {
                throw new AugerException(takenMessage);
            }
        } catch (IOException e) {
            throw Failures.writing(path, e);
        }
    }

    /** A cell of a text file holds a nested value as its text. */
    private static Field asCell(Field column) {
        boolean isNested = column.type().kind().isNested() || column.type().is(Kind.JSON);
        return isNested ? new Field(column.name(), Type.VARCHAR) : column;
    }

    private void recordSchema(List<Field> columns, Map<String, String> properties) throws IOException {
        ProvidedSchema schema =
                ProvidedSchema.ofWritten(columns, ticket.format().type(), properties);
        try (OutputStream out = store.create(PathText.child(ticket.directory(), SchemaFile.NAME))) {
            out.write(SchemaFile.json(PathText.name(path), schema).getBytes(UTF_8));
        }
    }
}
