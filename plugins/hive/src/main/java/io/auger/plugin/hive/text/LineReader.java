package io.auger.plugin.hive.text;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.table.BatchReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Gives the lines that start in a range, as views of a window. A line ends in LF, CR or both. */
final class LineReader implements BatchReader {
    private final TextWindow window;
    private final BytesColumn lines = new BytesColumn();
    private final long endByte;
    private final long firstLine;
    private final long endLine;
    private final int batchRows;
    private long line;
    private int at;

    /** Lines are counted from 0, and the one at {@code endLine} is not given. */
    LineReader(DataFile file, ByteRange range, @Nullable Charset encoding, long firstLine, long endLine, int batchRows)
            throws IOException {
        // The line that holds the byte before the range belongs to an earlier one.
        boolean isInside = range.start() > 0;
        window = TextWindow.open(file, isInside ? new ByteRange(range.start() - 1, range.end()) : range, encoding);
        if (window.isConverted() && !range.isWhole()) {
            window.close();
            throw new IOException("it is not UTF-8. The SerDe property serialization.encoding can name its encoding");
        }
        endByte = range.end();
        this.firstLine = isInside ? 1 : firstLine;
        this.endLine = endLine;
        this.batchRows = batchRows;
    }

    @Override
    public int next() throws IOException {
        lines.clear();
        while (lines.size() < batchRows && line < endLine && window.offset() + at < endByte) {
            byte[] text = window.bytes();
            int limit = window.limit();
            int end = at;
            while (end < limit && text[end] != '\n' && text[end] != '\r') {
                end++;
            }
            if (end + 1 >= limit && !window.isAtEnd()) {
                if (lines.size() > 0) {
                    break;
                }
                window.slide(at);
                at = 0;
                continue;
            }
            if (at >= limit) {
                break;
            }
            if (line++ >= firstLine) {
                int row = lines.extend(1);
                lines.starts()[row] = at;
                lines.lengths()[row] = end - at;
            }
            at = end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
        }
        lines.borrow(window.bytes());
        return lines.size();
    }

    @Override
    public Column column(int index) {
        return lines;
    }

    @Override
    public long bytesRead() {
        return window.bytesRead();
    }

    @Override
    public void close() throws IOException {
        window.close();
    }
}
