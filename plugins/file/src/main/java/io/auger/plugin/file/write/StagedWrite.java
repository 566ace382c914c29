package io.auger.plugin.file.write;

import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.TableWrite;
import java.io.IOException;
import java.util.List;

/** A write whose files stay in a hidden directory until the commit. */
abstract class StagedWrite implements TableWrite {
    final WritableStore store;
    final WriteTicket ticket;

    StagedWrite(WritableStore store, WriteTicket ticket) throws IOException {
        this.store = store;
        this.ticket = ticket;
        store.createDirectories(ticket.directory());
    }

    static String stagingDirectory(String parent, String id) {
        return PathText.child(parent, ".auger-staging-" + id);
    }

    @Override
    public final List<Field> columns() {
        return ticket.columns();
    }

    @Override
    public final Ticket ticket() {
        return ticket;
    }

    @Override
    public void close() throws IOException {
        store.delete(ticket.directory());
    }
}
