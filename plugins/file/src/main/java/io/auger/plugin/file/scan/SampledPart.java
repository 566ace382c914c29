package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file, or a range of one, whose types lie in its values. */
record SampledPart(
        Entry file,
        ByteRange range,
        SampledFormat.@Nullable Evidence evidence,
        SampledFormat.Schema schema,
        boolean isProven)
        implements Part {
    @Override
    public boolean standsAlone() {
        return !range.isWhole();
    }

    @Override
    @SuppressWarnings("unchecked") // The evidence and the schema came from a format with these very settings.
    public BatchReader open(Source source, ScanRequest request) throws IOException {
        var format = (SampledFormat<SampledFormat.Evidence, SampledFormat.Schema>) source.format;
        // A file that has changed since the proof is checked again as it is read.
        Entry now = isProven ? source.store.entry(file.path()) : null;
        boolean stillProven = now != null && now.length() == file.length() && now.modified() == file.modified();
        return format.open(
                new SampledFormat.Assignment<>(source.file(file), range, evidence, schema, stillProven), request);
    }
}
