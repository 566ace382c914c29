package io.auger.sdk.file;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A format whose files state their own types, as Parquet does. It sees one file at a time, and only that file's types:
 * the caller merges those of many files, widens values, and fills in absent columns.
 *
 * <p>A request names only columns that the file has, in its spelling and with its types, except that a struct may lack
 * some fields, or all of them.
 *
 * @param <D> what a file says about itself
 */
public non-sealed interface DescribedFormat<D extends DescribedFormat.Description> extends Format {
    /** A file's own account of its content. It is cached, and shared by threads. */
    interface Description {
        List<Field> columns();

        /** Exact, or an estimate if the file does not say. */
        long rowCount();

        default ColumnStatistics statistics(int column) {
            return ColumnStatistics.UNKNOWN;
        }

        /** How its writer moved dates and times from what its user saw. Only a {@link FileSet} has that undone. */
        default WriterClock clock() {
            return WriterClock.PLAIN;
        }

        /** About how much memory this takes. */
        long retainedBytes();
    }

    /**
     * A part of a file that can be read alone, such as a row group.
     *
     * @param index what the format knows it by
     */
    record Piece(int index, ByteRange range) implements Serializable {
        private static final long BYTES = 8 << 20;

        /** Even pieces of a file in which a reader can find the next record from anywhere. */
        public static List<Piece> covering(long length) {
            List<Piece> pieces = new ArrayList<>();
            for (long start = 0; start < length; start += BYTES) {
                pieces.add(new Piece(pieces.size(), new ByteRange(start, Math.min(length, start + BYTES))));
            }
            return pieces;
        }
    }

    D describe(DataFile file) throws IOException;

    /** The pieces, in order, that may hold rows which pass the request's filters. */
    List<Piece> pieces(D description, ScanRequest request);

    /** The request may have gained filters since {@link #pieces} saw it. */
    BatchReader open(DataFile file, D description, Piece piece, ScanRequest request) throws IOException;
}
