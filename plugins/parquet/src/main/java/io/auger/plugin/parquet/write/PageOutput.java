package io.auger.plugin.parquet.write;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** A file as it is written, with the buffers in which its columns put their pages together, one at a time. */
final class PageOutput {
    private static final int FLUSH_BYTES = 256 << 10;

    final CompressionCodec codec;

    /** The next page, before compression. */
    final ByteSink body = new ByteSink();

    /** What is waiting to be written to the file. */
    final ByteSink pending = new ByteSink();

    private final OutputStream file;
    private final ByteSink compressed = new ByteSink();
    private long flushed;
    private long savedBytes;

    PageOutput(OutputStream file, CompressionCodec codec) {
        this.file = file;
        this.codec = codec;
    }

    long position() {
        return flushed + pending.size();
    }

    /** Where the file would have got to with no compression. */
    long uncompressedPosition() {
        return position() + savedBytes;
    }

    /** Writes and empties the body. The header gets its sizes here. */
    void writePage(PageHeader header) throws IOException {
        Compression.run(codec, body, compressed);
        CRC32 crc = new CRC32();
        crc.update(compressed.data(), 0, compressed.size());
        header.setUncompressed_page_size(body.size())
                .setCompressed_page_size(compressed.size())
                .setCrc((int) crc.getValue());
        Util.writePageHeader(header, pending);
        pending.write(compressed.data(), 0, compressed.size());
        savedBytes += body.size() - compressed.size();
        body.truncate(0);
        if (pending.size() >= FLUSH_BYTES) {
            flush();
        }
    }

    void flush() throws IOException {
        file.write(pending.data(), 0, pending.size());
        flushed += pending.size();
        pending.truncate(0);
    }
}
