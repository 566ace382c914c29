package io.auger.plugin.file.write;

import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.column.Batch;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.Format;
import io.auger.sdk.write.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** One writer's files, of which one is open at a time. A writer that gets no rows makes no file. */
final class FileSequence implements TableWriter {
    private final WritableStore store;
    private final Format format;
    private final WriteTicket ticket;
    private final int writer;
    private int count;
    private String path;
    private @Nullable OutputStream stream;
    private @Nullable BatchWriter file;

    FileSequence(WritableStore store, Format format, WriteTicket ticket, int writer) {
        this.store = store;
        this.format = format;
        this.ticket = ticket;
        this.writer = writer;
        path = ticket.directory();
    }

    /** The open file, or else a new one, named as Drill names them. */
    BatchWriter openFile() throws IOException {
        if (file == null) {
            path = PathText.child(ticket.directory(), "0_" + writer + "_" + count++ + "." + ticket.extension());
            stream = store.create(path);
            file = format.writer(ticket.columns(), stream);
        }
        return file;
    }

    @Override
    public void write(Batch batch) {
        try {
            if (batch.size() > 0) {
                openFile().write(batch);
            }
        } catch (IOException e) {
            throw Failures.writing(path, e);
        }
    }

    /** Ends the open file. Any more rows start the next. */
    @Override
    public void finish() {
        try {
            if (file != null) {
                file.finish();
            }
            close();
        } catch (IOException e) {
            throw Failures.writing(path, e);
        }
    }

    @Override
    public long retainedBytes() {
        return file == null ? 0 : file.retainedBytes();
    }

    @Override
    public void close() throws IOException {
        OutputStream open = stream;
        file = null;
        stream = null;
        if (open != null) {
            open.close();
        }
    }
}
