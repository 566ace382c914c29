package io.auger.exec.pipeline;

/** Work for one thread at a time, in slices, so that no query can hold a thread for long. */
public interface Task {
    /** Why a slice ended. */
    enum Outcome {
        DONE,
        OUT_OF_TIME,
        /** The task has arranged to be woken. */
        WAITING
    }

    Outcome run(long deadlineNanos, Runnable wake);

    /** Called once, after the last slice, also if the query failed. */
    default void close() {}
}
