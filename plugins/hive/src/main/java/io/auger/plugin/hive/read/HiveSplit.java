package io.auger.plugin.hive.read;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import java.io.IOException;

/** Some of one partition's files, which lie at a location. */
public record HiveSplit(String location, Split files, Layout layout, ColumnSources columns) implements Split.OfFiles {
    public interface Opener {
        BatchReader open(ScanRequest fileRequest) throws IOException;
    }

    public BatchReader open(ScanRequest request, Opener opener) throws IOException {
        ScanRequest stored = columns.storedRequest(request);
        return columns.complete(layout.decode(opener.open(layout.fileRequest(stored)), stored), request, location);
    }
}
