package io.auger.plugin.hive.read;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.Serializable;

/** How the columns of a partition's files become those that the partition declares. */
public interface Layout extends Serializable {
    /** For files that have those very columns. */
    enum Plain implements Layout {
        COLUMNS
    }

    /** What to ask of the files. */
    default ScanRequest fileRequest(ScanRequest request) {
        return request;
    }

    /** Makes a reader of {@link #fileRequest} into one of the request. */
    default BatchReader decode(BatchReader files, ScanRequest request) {
        return files;
    }
}
