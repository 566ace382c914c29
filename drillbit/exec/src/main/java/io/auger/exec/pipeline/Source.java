package io.auger.exec.pipeline;

import io.auger.sdk.column.Batch;
import org.jspecify.annotations.Nullable;

/** Where a pipeline's rows come from: numbered pieces of work, called morsels, that threads take in order. */
public interface Source {
    /** No rows at all. */
    Source EMPTY = doing(() -> {});

    /** No rows, but a moment's work at their turn. */
    static Source doing(Runnable work) {
        return new Source() {
            @Override
            public int morselCount() {
                work.run();
                return 0;
            }

            @Override
            public Reader newReader() {
                throw new IllegalStateException("There is no morsel to read");
            }
        };
    }

    /** Asked when the pipeline starts, after all earlier stages have ended. */
    int morselCount();

    Reader newReader();

    /** One thread's reading. */
    interface Reader {
        void open(int morsel);

        /** Asked before each {@link #next}. If there is nothing yet, {@code wake} is run once it is worth asking again. */
        default boolean isReady(Runnable wake) {
            return true;
        }

        /** The morsel's next batch, which may be empty, or null after the last. */
        @Nullable
        Batch next();

        /** Releases what the reader holds, whether or not it reached the end. */
        default void close() {}
    }
}
