package io.auger.flightsql;

import com.google.protobuf.ByteString;
import io.auger.arrow.BatchEncoder;
import io.auger.flight.Frame;
import io.auger.flightsql.metadata.ClientSchemas;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.server.Query;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** A statement, from its start until its rows are sent. It ends by itself if no call comes for them. */
final class Job implements AutoCloseable {
    private final ByteString handle;
    private final Workload workload;
    private final Query query;
    private final Runnable onClose;
    private final AtomicBoolean isClaimed = new AtomicBoolean();
    private final AtomicBoolean isClosed = new AtomicBoolean();
    private volatile Future<?> expiry;

    Job(ByteString handle, Workload workload, Supplier<Query> start, Runnable onClose) {
        this.handle = handle;
        this.workload = workload;
        this.onClose = onClose;
        workload.statementBegins();
        try {
            query = start.get();
        } catch (RuntimeException e) {
            workload.statementEnds();
            throw e;
        }
        expiry = workload.whenPatienceEnds(this::close);
    }

    ByteString handle() {
        return handle;
    }

    Query query() {
        return query;
    }

    /** The client has asked after it, and so still wants it. */
    void renew() {
        if (expiry.cancel(false)) {
            expiry = workload.whenPatienceEnds(this::close);
        }
    }

    /** Ties the statement to the one call that reads its rows. */
    Job claim(Call<?, ?> call) {
        if (!isClaimed.compareAndSet(false, true)) {
            throw new AugerException("Another call is reading this query's rows");
        }
        expiry.cancel(false);
        call.whenCancelled(query::cancel);
        return this;
    }

    /** @param note asked for once the statement has had its effect, to go with the schema */
    void sendRows(Call<?, Frame> call, Supplier<ByteString> note) throws InterruptedException {
        call.send(Frame.of(ClientSchemas.encode(query.columns())).withNote(note.get()));
        BatchEncoder encoder = new BatchEncoder(query.columns());
        for (Batch batch = query.next(); batch != null; batch = query.next()) {
            if (batch.size() > 0) {
                call.send(Frame.of(encoder.encode(batch)));
            }
        }
    }

    @Override
    public void close() {
        if (isClosed.compareAndSet(false, true)) {
            expiry.cancel(false);
            try {
                query.close();
            } finally {
                onClose.run();
                workload.statementEnds();
            }
        }
    }
}
