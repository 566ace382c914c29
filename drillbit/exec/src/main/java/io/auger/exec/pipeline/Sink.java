package io.auger.exec.pipeline;

import io.auger.sdk.column.Batch;

/** Where the rows of one or more pipelines end up. */
public interface Sink {
    Writer newWriter();

    /** Announces the next pipeline, whose morsels are numbered from 0. */
    default void beginPipeline(int morselCount) {}

    /** Whether no further row could matter. */
    default boolean isSatisfied() {
        return false;
    }

    /** One thread's writing. */
    interface Writer {
        void add(Batch batch);

        default void beginMorsel(int morsel) {}

        default void endMorsel() {}

        /** Whether more may be added now. If not, {@code wake} is run once it is worth asking again. */
        default boolean isReady(Runnable wake) {
            return true;
        }

        /** Called if all went well, after the last row. */
        default void finish() {}

        /** Called last, in any case. */
        default void close() {}
    }
}
