package io.auger.plugin.hive.read;

import io.auger.sdk.table.BatchReader;
import java.io.IOException;

/** A reader that makes its batches out of those of some files. */
public abstract class DecodingReader implements BatchReader {
    protected final BatchReader files;

    protected DecodingReader(BatchReader files) {
        this.files = files;
    }

    /** Takes in the files' current batch. Returns how many rows it gives, which may be none. */
    protected abstract int decode(int count) throws IOException;

    @Override
    public final int next() throws IOException {
        for (int count = files.next(); count > 0; count = files.next()) {
            int rows = decode(count);
            if (rows > 0) {
                return rows;
            }
        }
        return 0;
    }

    @Override
    public final long bytesRead() {
        return files.bytesRead();
    }

    @Override
    public final long bytesReadRemotely() {
        return files.bytesReadRemotely();
    }

    @Override
    public final void close() throws IOException {
        files.close();
    }
}
