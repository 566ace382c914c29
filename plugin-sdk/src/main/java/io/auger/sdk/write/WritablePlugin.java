package io.auger.sdk.write;

import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plugin in which tables can be made, added to and dropped. Each method refuses a schema that is not writable. */
public interface WritablePlugin extends StoragePlugin {
    boolean isWritable(String schema);

    /**
     * Starts a new table, which nobody sees before the commit. Returns null if the name is taken.
     *
     * @param partitionBy the positions of the columns by whose values rows are to be kept apart
     */
    @Nullable
    TableWrite createTable(TableRequest table, List<Field> columns, List<Integer> partitionBy) throws IOException;

    /**
     * Starts adding rows to a table. Returns null if there is no such table.
     *
     * @param given some of the table's columns, with types filled in where it has held only NULLs
     */
    @Nullable
    TableWrite insert(TableRequest table, List<Field> given) throws IOException;

    /**
     * Opens one of a write's writers, perhaps on another host than the one that started it.
     *
     * @param writer from 0, and different for each writer of the write
     */
    TableWriter openWriter(TableWrite.Ticket ticket, int writer) throws IOException;

    /** Removes a table and its data. Returns false if there is no such table. */
    boolean dropTable(TableRequest table) throws IOException;
}
