package io.auger.sdk.file;

import io.auger.sdk.column.Batch;
import java.io.IOException;

/** Writes one file, on one thread at a time. A writer that is dropped before it finishes needs no cleaning up. */
public interface BatchWriter {
    /** The batch is valid during the call only. */
    void write(Batch batch) throws IOException;

    /** Writes all that is still held. It is called even if there were no rows. */
    void finish() throws IOException;

    /** The memory that holds rows not yet written. */
    default long retainedBytes() {
        return 0;
    }
}
