package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import java.util.List;

/** The columns that some files of one format hold, apart from those that their paths give. */
public interface Content {
    List<TableColumn> columns();

    boolean isProven();

    Content prove();

    /** The content of some of the files, which are in order. */
    Content narrow(List<Entry> files);

    double rowCount();

    ColumnStatistics statistics(TableColumn column);

    /** The parts to read, in order, for a request that names only data columns. */
    List<Part> parts(ScanRequest request);
}
