package io.auger.plugin.file.scan;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.FileStore;
import io.auger.sdk.column.Column;
import io.auger.sdk.table.BatchReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a split's parts one after another, and adds the file's name to a failure that lacks it. */
public final class SplitReader implements BatchReader {
    interface Opener {
        BatchReader open(int part) throws IOException;
    }

    private final List<Part> parts;
    private final FileStore store;
    private final Opener opener;
    private @Nullable BatchReader current;
    private int index = -1;
    private long bytesOfEarlierParts;
    private long skippedInEarlierParts;

    SplitReader(List<Part> parts, FileStore store, Opener opener) {
        this.store = store;
        this.parts = parts;
        this.opener = opener;
    }

    /** The file that the current batch came from. */
    public String path() {
        return parts.get(Math.max(0, index)).file().path();
    }

    @Override
    public int next() {
        try {
            int rows = current == null ? 0 : current.next();
            while (rows == 0 && index + 1 < parts.size()) {
                close();
                current = opener.open(++index);
                rows = current.next();
            }
            return rows;
        } catch (IOException e) {
            throw Failures.reading(path(), e);
        }
    }

    @Override
    public Column column(int column) {
        try {
            return requireNonNull(current).column(column);
        } catch (IOException e) {
            throw Failures.reading(path(), e);
        }
    }

    @Override
    public Column column(int column, int[] rows, int count) {
        try {
            return requireNonNull(current).column(column, rows, count);
        } catch (IOException e) {
            throw Failures.reading(path(), e);
        }
    }

    @Override
    public long bytesRead() {
        return bytesOfEarlierParts + (current == null ? 0 : current.bytesRead());
    }

    @Override
    public long skippedRecords() {
        return skippedInEarlierParts + (current == null ? 0 : current.skippedRecords());
    }

    @Override
    public long bytesReadRemotely() {
        // A format counts bytes after their compression is removed, and the store counts them before.
        return Math.round(bytesRead() * store.remoteShare());
    }

    @Override
    public @Nullable Extent extent() {
        return current == null || !parts.get(index).standsAlone() ? null : current.extent();
    }

    @Override
    public void close() throws IOException {
        BatchReader reader = current;
        if (reader != null) {
            bytesOfEarlierParts += reader.bytesRead();
            skippedInEarlierParts += reader.skippedRecords();
            current = null;
            reader.close();
        }
    }
}
