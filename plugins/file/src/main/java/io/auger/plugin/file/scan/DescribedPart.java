package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;

/** A piece of a file that states its own types. */
record DescribedPart(Entry file, DescribedFormat.Piece piece) implements Part {
    @Override
    public ByteRange range() {
        return piece.range();
    }

    @Override
    public boolean standsAlone() {
        return false;
    }

    @Override
    public BatchReader open(Source source, ScanRequest request) throws IOException {
        return open(source, (DescribedFormat<?>) source.format, request);
    }

    private <D extends DescribedFormat.Description> BatchReader open(
            Source source, DescribedFormat<D> format, ScanRequest request) throws IOException {
        // One file's footer would make nonsense of another's pages.
        Entry now = source.store.entry(file.path());
        if (now == null || now.length() != file.length() || now.modified() != file.modified()) {
            throw new SchemaSurprise(file.path() + " was changed or removed while the query ran");
        }
        D description = DescribedContent.describer(source, format).apply(file);
        Projection projection = Projection.of(source, description, request);
        return projection.adapt(file.path(), format.open(source.file(file), description, piece, projection.request()));
    }
}
