package io.auger.sdk.table;

import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * What a query needs from a table.
 *
 * @param columns the columns to return, in order. A struct, at any depth of lists and structs, has only the fields
 *     that are needed. A column or field that the data lacks is NULL. Only a PARSED column may appear twice, once as
 *     VARCHAR.
 * @param filters conditions that every wanted row meets
 * @param limit how many rows the query can use at most
 * @param watchedNames folded names that the query mentions and the table's columns lack. A reader of an unproven table
 *     that meets one at the top level throws {@link io.auger.sdk.SchemaSurprise}, as it does for a value that the
 *     requested type cannot hold, and for a new field of a struct whose known fields are all requested.
 * @param watchesAllNames whether any new top-level name is a surprise, as it is under {@code *}
 * @param batchRows the most rows that a batch may have
 */
public record ScanRequest(
        List<Field> columns,
        List<RowFilter> filters,
        long limit,
        Set<String> watchedNames,
        boolean watchesAllNames,
        int batchRows)
        implements Serializable {
    public static final int DEFAULT_BATCH_ROWS = 4096;

    /** A request for all rows of some columns. */
    public static ScanRequest of(List<Field> columns) {
        return new ScanRequest(columns, List.of(), Long.MAX_VALUE, Set.of(), false, DEFAULT_BATCH_ROWS);
    }

    public ScanRequest withColumns(List<Field> others) {
        return new ScanRequest(others, filters, limit, watchedNames, watchesAllNames, batchRows);
    }

    public ScanRequest withFilters(List<RowFilter> others) {
        return new ScanRequest(columns, others, limit, watchedNames, watchesAllNames, batchRows);
    }
}
