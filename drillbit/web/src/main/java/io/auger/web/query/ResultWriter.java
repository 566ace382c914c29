package io.auger.web.query;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.server.session.StatementRecord;
import java.io.IOException;

/** Writes one query's result in some format, a batch at a time. */
interface ResultWriter {
    void write(Batch batch) throws IOException;

    void finish() throws IOException;

    /** Says that the rows so far are not all. A format that cannot has its connection cut. */
    default void fail(AugerException failure, StatementRecord.State state) throws IOException {
        throw failure;
    }
}
