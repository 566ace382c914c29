package io.auger.sdk.row;

import java.io.Closeable;
import java.io.IOException;

/** The rows of one split, one at a time. */
@FunctionalInterface
public interface RowSource extends Closeable {
    /** Sets the values of the next row, or returns false at the end. */
    boolean next(Row row) throws IOException;

    @Override
    default void close() throws IOException {}

    /** The same rows, from a source that closes this resource as well. */
    default RowSource closing(Closeable resource) {
        RowSource rows = this;
        return new RowSource() {
            @Override
            public boolean next(Row row) throws IOException {
                return rows.next(row);
            }

            @Override
            public void close() throws IOException {
                try (resource) {
                    rows.close();
                }
            }
        };
    }
}
