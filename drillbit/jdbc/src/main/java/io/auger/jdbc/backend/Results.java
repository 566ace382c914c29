package io.auger.jdbc.backend;

import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running statement. */
public interface Results extends AutoCloseable {
    /** Waits until the columns are certain. */
    List<Field> columns();

    /** Waits for a batch, which is valid until the next call; null at the end. */
    @Nullable
    Batch next();

    /** From 0 to 1. Any thread may call it. */
    double progress();

    /** Any thread may call it. */
    void cancel();

    @Override
    void close();
}
