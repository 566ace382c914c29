package io.auger.exec.pipeline;

import io.auger.sdk.column.Batch;
import org.jspecify.annotations.Nullable;

/** Where a pipeline's rows come from: numbered pieces of work, called morsels, that threads take in order. */
public interface Source {
    /** Asked when the pipeline starts, after all earlier stages have ended. */
    int morselCount();

    Reader newReader();

    /** One thread's reading. */
    interface Reader {
        void open(int morsel);

        /** The morsel's next batch, which may be empty, or null after the last. */
        @Nullable
        Batch next();

        /** Releases what the reader holds, whether or not it reached the end. */
        default void close() {}
    }
}
