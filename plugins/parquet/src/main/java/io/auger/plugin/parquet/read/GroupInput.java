package io.auger.plugin.parquet.read;

import io.auger.plugin.parquet.bytes.PooledBuffer;
import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.file.FileInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An open file, with what the column readers of one row group share. */
final class GroupInput {
    final FileInput file;
    final Footer.Group group;
    final long dataEnd;

    /** Holds one compressed page at a time, whichever column's it is. */
    final PooledBuffer compressed = new PooledBuffer();

    final List<LeafReader> leaves = new ArrayList<>();
    long bytesRead;

    GroupInput(FileInput file, Footer.Group group, long dataEnd) {
        this.file = file;
        this.group = group;
        this.dataEnd = dataEnd;
    }

    void read(long position, byte[] into, int length) throws IOException {
        file.readFully(position, into, 0, length);
        bytesRead += length;
    }

    LeafReader newLeafReader(Node node) {
        LeafReader reader = new LeafReader(this, node);
        leaves.add(reader);
        return reader;
    }

    void close() throws IOException {
        leaves.forEach(LeafReader::release);
        compressed.release();
        file.close();
    }
}
