package io.auger.sdk.table;

import io.auger.sdk.column.FlatColumn;
import java.io.IOException;
import java.util.List;

/**
 * A table at the moment that a query looked it up. It is immutable, and serves one query.
 *
 * <p>The engine plans with {@link #columns}, prunes {@link #partitions}, and calls {@link #narrow}. If that changed
 * the columns it plans again. It then scans; and if the table is not proven and anything goes wrong, it calls
 * {@link #prove} and starts over.
 */
public interface Table {
    List<TableColumn> columns();

    /** Whether the columns are known to hold for every row, rather than guessed from a sample. */
    default boolean isProven() {
        return true;
    }

    /** The same table with the columns that all of its data gives. It may have to read everything. */
    default Table prove() throws IOException {
        return this;
    }

    /** How many parts, such as files, the partition columns tell apart. */
    default int partitionCount() {
        return 1;
    }

    /** Whether a part may have no rows, so that its partition values alone answer no query. */
    default boolean mayHaveEmptyParts() {
        return false;
    }

    /** A partition column's value in each part. */
    default FlatColumn partitions(TableColumn column) {
        throw new IllegalArgumentException(column.name() + " is not a partition column");
    }

    /**
     * The table of these parts alone, with the columns that they give, and all of this table's partition columns. If it
     * has more partition columns than this one, its own parts are pruned in turn.
     *
     * @param parts ascending; perhaps all of them, or none
     */
    default Table narrow(int[] parts) throws IOException {
        return this;
    }

    /** An estimate that is cheap to get. It steers the plan, and never decides an answer. */
    default double rowCount() {
        return 1_000_000;
    }

    /** Estimates for a top-level column, as cheap and as harmless as {@link #rowCount}. */
    default ColumnStatistics statistics(TableColumn column) {
        return ColumnStatistics.UNKNOWN;
    }

    /** Whether filters may apply this function to a column. Those that apply any other are not offered. */
    default boolean understands(RowFilter.Call call) {
        return false;
    }

    ScanPlan scan(ScanRequest request) throws IOException;
}
