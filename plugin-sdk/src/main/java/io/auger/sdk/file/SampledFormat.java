package io.auger.sdk.file;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A format whose types have to be found in its values, as JSON's are.
 *
 * <p>The caller guesses a schema by merging the samples of a few files; the guess is proven if those are all the files
 * and each sample is complete. To prove it otherwise, the caller discovers every file, a large one in ranges on several
 * threads, and merges again. A range holds the records that start in it, so where its first record starts is a guess.
 * If one range fails, or does not start where the one before it ended, the caller discovers and reads that file whole.
 *
 * @param <E> what was seen in some of one file
 * @param <S> what was concluded for a table
 */
public non-sealed interface SampledFormat<E extends SampledFormat.Evidence, S extends SampledFormat.Schema>
        extends Format {
    /** What was seen in some of one file. It is cached and shared by threads, so merging must not change it. */
    interface Evidence extends Serializable {
        /** The records that were seen. */
        long rowCount();

        /** Where the first of them starts and the next would start, with compression removed. A file starts at 0. */
        ByteRange extent();

        /** For a sample: whether it reached the end of the file. */
        boolean isComplete();

        /** About how much memory this takes. */
        long retainedBytes();
    }

    /** A table's columns, with anything else that its readers must agree on. It travels with each split. */
    interface Schema extends Serializable {
        List<TableColumn> columns();

        default ColumnStatistics statistics(TableColumn column) {
            return ColumnStatistics.UNKNOWN;
        }
    }

    /**
     * What one reader is to read.
     *
     * @param range unless it is whole, the reader reports its {@link BatchReader#extent}
     * @param evidence the file's own sample or discovery, which is always there if the range is not whole or the schema
     *     is proven. For a file that is split under a guess, the schema may not have taken it in.
     * @param isProven whether the schema holds for every row; if not, the reader checks as {@link ScanRequest} says
     */
    record Assignment<E extends Evidence, S extends Schema>(
            DataFile file, ByteRange range, @Nullable E evidence, S schema, boolean isProven) {}

    /** Looks at the records that start in about the first {@code bytes} of the content. */
    E sample(DataFile file, long bytes) throws IOException;

    /** Whether a file that is not compressed can be read in ranges. */
    boolean isSplittable(E sample);

    /** Looks at every record of a range. The sample tells what only the start of the file can, such as a header. */
    E discover(DataFile file, E sample, ByteRange range) throws IOException;

    /** The evidence of a whole file, from that of all its ranges in order. */
    E join(List<E> ranges);

    /** The schema of these files, which are in path order. There may be none. */
    S merge(List<E> files);

    /** The request has no partition columns, and its filters are positioned accordingly. */
    BatchReader open(Assignment<E, S> assignment, ScanRequest request) throws IOException;
}
