package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.io.Serializable;

/** A file, or some of one, that one reader reads. */
public sealed interface Part extends Serializable permits DescribedPart, SampledPart {
    Entry file();

    ByteRange range();

    /** Whether it must have a split to itself, because its reader reports an extent. */
    boolean standsAlone();

    /** A reader of data columns with the request's types. */
    BatchReader open(Source source, ScanRequest request) throws IOException;

    default long bytes() {
        return Math.max(0, Math.min(range().end(), file().length()) - range().start());
    }
}
