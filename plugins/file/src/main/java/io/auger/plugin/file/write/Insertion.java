package io.auger.plugin.file.write;

import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.schema.ProvidedSchema;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.InsertNames;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import io.auger.sdk.write.TableWrite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** INSERT: files move in one by one behind a marker, and removing the marker shows them all. */
public final class Insertion extends StagedWrite {
    private final String table;
    private final String id;
    private final List<String> moved = new ArrayList<>();

    private Insertion(WritableStore store, WriteTicket ticket, String table, String id) throws IOException {
        super(store, ticket);
        this.table = table;
        this.id = id;
    }

    /**
     * @param table the target as it is now, proven
     * @param schema the one that is stored with it
     */
    public static TableWrite start(
            WriteTarget target,
            Table table,
            List<Field> given,
            FormatConfig config,
            ProvidedSchema schema,
            PluginContext context) {
        String refusal = "Cannot insert into " + target.request().name() + ": ";
        List<Field> columns = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            if (!column.is(TableColumn.Trait.PARTITION)) {
                int position = Field.indexOf(given, column.name());
                boolean isGiven = position >= 0 && given.get(position).name().equals(column.name());
                columns.add(new Field(
                        column.name(),
                        Widening.merge(
                                column.type(), isGiven ? given.get(position).type() : Type.NULL)));
            } else if (!column.is(TableColumn.Trait.HIDDEN)) {
                throw new AugerException(refusal + "it has subdirectories, so name the one that is to get the rows");
            }
        }
        FormatChoice choice = target.choose(config, schema.formatArguments(config.type()));
        Map<String, String> needed = choice.load(context).propertiesOfWrittenFiles();
        if (needed != null
                && !ProvidedSchema.ofWritten(columns, config.type(), needed)
                        .formatArguments(config.type())
                        .equals(schema.formatArguments(config.type()))) {
            throw new AugerException(refusal + "new " + config.name() + " files might not be laid out as its own are."
                    + " Use a table that CREATE TABLE made, with the same options");
        }
        String id = InsertNames.newId();
        String directory = stagingDirectory(target.path(), id);
        WriteTicket ticket = new WriteTicket(directory, choice, WriteTarget.extension(config), columns, List.of());
        try {
            return new Insertion(target.store(), ticket, target.path(), id);
        } catch (IOException e) {
            throw Failures.writing(target.path(), e);
        }
    }

    @Override
    public void commit() {
        try {
            store.create(marker()).close();
            for (String name : store.names(ticket.directory())) {
                String path = PathText.child(table, InsertNames.file(id, name));
                if (!store.rename(PathText.child(ticket.directory(), name), path, false)) {
                    throw new IOException(path + " exists already");
                }
                moved.add(path);
            }
            store.delete(marker());
            moved.clear();
        } catch (IOException e) {
            throw Failures.writing(table, e);
        }
    }

    @Override
    public void close() throws IOException {
        // The marker goes last, so that a failure here still leaves the files hidden.
        for (String path : moved) {
            store.delete(path);
        }
        store.delete(marker());
        super.close();
    }

    private String marker() {
        return PathText.child(table, InsertNames.marker(id));
    }
}
