package io.auger.plugin.parquet.read;

import io.auger.plugin.parquet.bytes.ByteCursor;
import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.Decompression;
import io.auger.plugin.parquet.bytes.PooledBuffer;
import io.auger.plugin.parquet.footer.Chunk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Walks the page headers of one chunk. A page's body is fetched and decompressed only if it is asked for. */
final class PageSource {
    /** @param bodyStart where in the file the bytes after the header are */
    record Page(PageHeader header, long bodyStart) {}

    private static final int FIRST_WINDOW_BYTES = 2 << 10;
    private static final int WINDOW_BYTES = 64 << 10;
    private static final int MAX_HEADER_BYTES = 16 << 20;

    private final GroupInput input;
    private final Chunk chunk;

    private final PooledBuffer windowBuffer = new PooledBuffer();
    private byte[] window = {};
    private long windowStart;
    private int windowLength;
    private long position;
    private boolean hasSmallPages;

    PageSource(GroupInput input, Chunk chunk) {
        this.input = input;
        this.chunk = chunk;

        position = chunk.start();
    }

    Page next() throws IOException {
        // Some old writers understate a chunk's length, so that only steers how far to read ahead.
        long left = input.dataEnd - position;
        long leftInChunk = Math.max(FIRST_WINDOW_BYTES / 8, chunk.start() + chunk.length() - position);
        long size = Math.min(leftInChunk, hasSmallPages ? WINDOW_BYTES : FIRST_WINDOW_BYTES);
        Page page = position < windowStart + windowLength ? parseHeader() : null;
        while (page == null) {
            if (left <= 0 || size > MAX_HEADER_BYTES || (windowStart == position && windowLength >= left)) {
                throw new Damage("the page header at byte " + position + " is damaged");
            }
            windowStart = position;
            windowLength = (int) Math.min(left, size);
            window = windowBuffer.reserve(windowLength);
            input.read(position, window, windowLength);
            page = parseHeader();
            size *= 8;
        }
        int length = page.header.compressed_page_size;
        if (length < 0 || page.header.uncompressed_page_size < 0 || length > input.dataEnd - page.bodyStart) {
            throw new Damage("the page at byte " + position + " runs past the end of the data");
        }
        hasSmallPages = length < WINDOW_BYTES / 4 && page.header.type != PageType.DICTIONARY_PAGE;
        position = page.bodyStart + length;
        return page;
    }

    /** Puts a page's body, decompressed, in a buffer, and points a cursor at it. */
    void load(Page page, PooledBuffer buffer, ByteCursor body) throws IOException {
        PageHeader header = page.header;
        DataPageHeaderV2 second = header.data_page_header_v2;
        int length = header.compressed_page_size;
        boolean isCompressed =
                chunk.codec() != CompressionCodec.UNCOMPRESSED && (second == null || second.is_compressed);
        int size = isCompressed ? header.uncompressed_page_size : length;
        byte[] out = buffer.reserve(size);
        body.reset(out, 0, size);

        byte[] stored = window;
        int start = 0;
        if (page.bodyStart >= windowStart && page.bodyStart + length <= windowStart + windowLength) {
            start = (int) (page.bodyStart - windowStart);
        } else {
            stored = isCompressed ? input.compressed.reserve(length) : out;
            input.read(page.bodyStart, stored, length);
        }
        if (header.isSetCrc()) {
            CRC32 crc = new CRC32();
            crc.update(stored, start, length);
            if ((int) crc.getValue() != header.crc) {
                throw new Damage("the page at byte " + page.bodyStart + " does not match its checksum");
            }
        }
        // The levels of a version 2 page are never compressed.
        long levels =
                second == null ? 0 : (long) second.repetition_levels_byte_length + second.definition_levels_byte_length;
        if (levels < 0 || levels > Math.min(length, size)) {
            throw new Damage("a page ends before its levels do");
        }
        int plain = isCompressed ? (int) levels : length;
        if (stored != out) {
            System.arraycopy(stored, start, out, 0, plain);
        }
        Decompression.run(chunk.codec(), stored, start + plain, length - plain, out, plain, size - plain);
    }

    void release() {
        windowBuffer.release();
    }

    /** Null if the window holds no whole header. */
    private @Nullable Page parseHeader() {
        int offset = (int) (position - windowStart);
        ByteArrayInputStream in = new ByteArrayInputStream(window, offset, windowLength - offset);
        try {
            PageHeader header = Util.readPageHeader(in);
            return new Page(header, windowStart + windowLength - in.available());
        } catch (IOException e) {
            return null;
        }
    }
}
