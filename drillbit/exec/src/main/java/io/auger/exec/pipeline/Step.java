package io.auger.exec.pipeline;

import io.auger.sdk.column.Batch;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One thread's operator in the middle of a pipeline. It is drained after each input, and after the end. */
public interface Step {
    /** Takes a batch that is not empty, and stays valid until {@link #next} has returned null. */
    void accept(Batch batch);

    /** The next output, or null if there is none for now. An empty batch gives the driver a chance to pause. */
    @Nullable
    Batch next();

    /** No more input will come. */
    default void finish() {}

    /** A step that makes one batch of each. */
    static Step mapping(UnaryOperator<Batch> change) {
        return new Step() {
            private @Nullable Batch input;

            @Override
            public void accept(Batch batch) {
                input = batch;
            }

            @Override
            public @Nullable Batch next() {
                Batch batch = input;
                input = null;
                return batch == null ? null : change.apply(batch);
            }
        };
    }
}
