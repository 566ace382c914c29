package io.auger.sdk.write;

import io.auger.sdk.type.Field;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** A CREATE TABLE or an INSERT under way. Readers see all of its rows or none. */
public interface TableWrite extends Closeable {
    /** All that the plugin needs to open a writer. */
    interface Ticket extends Serializable {}

    /** The columns that every batch must have. */
    List<Field> columns();

    Ticket ticket();

    /** Publishes the rows, once every writer that was opened has finished. There may have been none. */
    void commit() throws IOException;

    /** Discards whatever was not committed. Close the writers first. */
    @Override
    void close() throws IOException;
}
