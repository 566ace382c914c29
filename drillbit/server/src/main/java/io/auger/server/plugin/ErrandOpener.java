package io.auger.server.plugin;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Errand;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.server.system.RowsTable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Lets errands be the splits of a scan. Each gives one row: its number, and its result serialized. */
public final class ErrandOpener extends RowsTable.Opener {
    /** No configured plugin can have this name, since theirs are folded. */
    public static final String NAME = "ERRANDS";

    /** One errand for a plugin. */
    public record ErrandSplit(long number, String plugin, Errand<?> errand) implements Split {
        @Override
        public long bytes() {
            return errand.bytes();
        }

        @Override
        public List<String> hosts() {
            return errand.hosts();
        }

        @Override
        public List<String> racks() {
            return errand.racks();
        }
    }

    private final StorageRegistry storage;

    ErrandOpener(StorageRegistry storage) {
        this.storage = storage;
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) throws IOException {
        ErrandSplit given = (ErrandSplit) split;
        byte[] result = storage.codec().encode(given.errand.run(storage.get(given.plugin)));
        RowsTable row = new RowsTable(request.columns(), List.of(List.of(given.number, ByteBuffer.wrap(result))));
        return super.open(row.scan(request).splits().get(0), request);
    }
}
