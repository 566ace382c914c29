package io.auger.sdk.table;

import io.auger.sdk.column.Column;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Reads one split on one thread at a time. The engine asks for the columns of its filters first, and for the others
 * only if rows survive, so a reader that decodes on demand saves work. It asks for a column at most once a batch.
 */
public interface BatchReader extends Closeable {
    /** Moves to the next batch, which ends the validity of the last one. Returns its rows, or 0 at the end. */
    int next() throws IOException;

    /** The current batch's values of the request's column at this position. */
    Column column(int index) throws IOException;

    /**
     * Like {@link #column(int)}, and of the same size, but only the rows {@code rows[0]} to {@code rows[count - 1]},
     * which ascend, will be looked at. The others may hold anything.
     */
    default Column column(int index, int[] rows, int count) throws IOException {
        return column(index);
    }

    /** The bytes fetched from storage so far. */
    default long bytesRead() {
        return 0;
    }

    /** Those of {@link #bytesRead} that came from another host. */
    default long bytesReadRemotely() {
        return 0;
    }

    /** The malformed records that were passed over so far, which happens only on the user's request. */
    default long skippedRecords() {
        return 0;
    }

    /** After the last batch: what was read, if the reader had to guess where its first record starts. */
    default @Nullable Extent extent() {
        return null;
    }

    /**
     * The bytes of a file that one split turned out to cover. The engine checks that each starts where the one before
     * it ended, and treats a gap or an overlap as a surprise.
     */
    record Extent(String file, long start, long end) implements Serializable {}
}
