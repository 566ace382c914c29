package io.auger.sdk.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A configured source of tables, such as {@code dfs}. It is used by many threads at once. */
public interface StoragePlugin {
    /** The names of its schemas: workspaces or databases. A table named without one is in {@code default}. */
    List<String> schemas() throws IOException;

    /** Whether every Drillbit reaches the same data through it. If not, only a query's foreman may open its splits. */
    default boolean isShared() {
        return true;
    }

    /** The names of a schema's tables, for SHOW TABLES and INFORMATION_SCHEMA. None, where any path can be a table. */
    default List<String> tables(String user, String schema) throws IOException {
        return List.of();
    }

    /** The names of a schema's {@link View}s, which {@link #tables} leaves out. */
    default List<String> views(String user, String schema) throws IOException {
        return List.of();
    }

    /**
     * The most keys that a join may list in a {@link RowFilter.In} at run time; more become a range. A source that looks
     * keys up wants a few thousand.
     */
    default int maxListedKeys() {
        return 32;
    }

    /** The table of that name as it is now, or null if there is none. */
    @Nullable
    Table table(TableRequest request) throws IOException;

    /**
     * Opens one split of a scan, perhaps on another host than the one that planned it.
     *
     * @param request the one that was planned, with any filters added that the query has learnt since
     */
    BatchReader open(Split split, ScanRequest request) throws IOException;
}
