package io.auger.sdk.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.text.Words;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A window that slides over a text file, for parsers that work on bytes and return views of them. The text is taken
 * to be UTF-8, which the parser checks, unless a byte-order mark or a setting says otherwise; then it is converted.
 *
 * <p>The text lies in {@link #bytes} from 0 to {@link #limit}, and {@link #PADDING} zeros follow. After those comes
 * spare room as large as the text, so that rewritten values can share a column with views.
 */
public final class TextWindow implements Closeable {
    public static final int PADDING = 128;
    public static final int MAX_RECORD_BYTES = 128 << 20;

    // Small enough to stay in a core's cache between reading, parsing and the query's operators.
    private static final int SIZE = 256 << 10;
    private static final int READ_PAST_RANGE = 16 << 10;
    private static final int UTF_8_MARK = 0xBFBBEF;
    private static final Queue<byte[]> IDLE =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private final DataFile file;
    private final @Nullable Charset encoding;
    private long wantedEnd;
    private InputStream in;
    private byte[] bytes;
    private int capacity = SIZE;
    private int limit;
    private int spare;
    private long offset;
    private long bytesRead;
    private boolean isAtEnd;
    private boolean isClosed;

    private TextWindow(DataFile file, ByteRange range, @Nullable Charset encoding) throws IOException {
        this.file = file;
        this.encoding = encoding;
        this.wantedEnd = range.end();
        this.offset = range.start();
        this.in = offset == 0 ? file.openStream() : openTail(file, range);
        byte[] idle = IDLE.poll();
        this.bytes = idle != null ? idle : new byte[2 * (SIZE + PADDING)];
    }

    /** Opens on the first text of a range. The window can slide past the range's end, but reads little ahead of it. */
    public static TextWindow open(DataFile file, ByteRange range, @Nullable Charset encoding) throws IOException {
        TextWindow window = new TextWindow(file, range, encoding);
        try {
            window.slide(0);
            if (range.start() == 0) {
                window.settleEncoding();
            }
            return window;
        } catch (IOException | RuntimeException e) {
            window.close();
            throw e;
        }
    }

    /** The array, which sliding may replace. */
    public byte[] bytes() {
        return bytes;
    }

    public int limit() {
        return limit;
    }

    /** Where in the file's text the window starts. */
    public long offset() {
        return offset;
    }

    /** Whether the file ends at the limit. */
    public boolean isAtEnd() {
        return isAtEnd;
    }

    /** Whether the text differs from the file's bytes, so that it can only be read from the start. */
    public boolean isConverted() {
        return in instanceof Transcoder;
    }

    public long bytesRead() {
        return bytesRead;
    }

    /** Changes the end of the range, which decides how far ahead the window reads. */
    public void aimAt(long end) {
        wantedEnd = end;
    }

    /** Where the unused spare room starts. */
    public int spare() {
        return spare;
    }

    /** Keeps what was written to the spare room up to here. */
    public void useSpare(int end) {
        spare = end;
    }

    public void clearSpare() {
        spare = capacity + PADDING;
    }

    /** Moves the text from this position on to position 0, and reads more. It ends the validity of all views. */
    public void slide(int keepFrom) throws IOException {
        int kept = limit - keepFrom;
        byte[] old = bytes;
        if (kept >= MAX_RECORD_BYTES) {
            throw error(
                    keepFrom,
                    "the record that starts here does not end within " + (MAX_RECORD_BYTES >> 20)
                            + " MiB. A closing quote or bracket may be missing");
        }
        if (kept > capacity / 2 && capacity < MAX_RECORD_BYTES) {
            capacity *= 2;
            bytes = new byte[2 * (capacity + PADDING)];
        }
        System.arraycopy(old, keepFrom, bytes, 0, kept);
        offset += keepFrom;
        int wanted = (int) Math.min(capacity - READ_PAST_RANGE, Math.max(wantedEnd - offset, 2L * kept));
        int asked = isAtEnd ? 0 : wanted + READ_PAST_RANGE - kept;
        int count = in.readNBytes(bytes, kept, asked);
        isAtEnd |= count < asked;
        bytesRead += count;
        limit = kept + count;
        Arrays.fill(bytes, limit, limit + PADDING, (byte) 0);
        clearSpare();
    }

    /** Slides until these bytes are in the window. Returns where they end, or -1 if the file ends first. */
    public int find(byte[] mark, int from) throws IOException {
        for (int at = from; ; at++) {
            if (at + mark.length > limit && !isAtEnd) {
                slide(at);
                at = 0;
            }
            if (at + mark.length > limit) {
                return -1;
            }
            if (bytes[at] == mark[0] && Arrays.equals(bytes, at, at + mark.length, mark, 0, mark.length)) {
                return at + mark.length;
            }
        }
    }

    /** An error that names the file, line and column of a position. Finding those means reading the file again. */
    public AugerException error(int at, String problem) throws IOException {
        long target = offset + at;
        long line = 1;
        long column = 1;
        byte previous = 0;
        try (TextWindow again = open(file, new ByteRange(0, target), encoding)) {
            for (; again.limit > 0 && again.offset < target; again.slide(again.limit)) {
                int end = (int) Math.min(again.limit, target - again.offset);
                for (int i = 0; i < end; i++) {
                    byte next = again.bytes[i];
                    if (next == '\r' || next == '\n') {
                        line += next == '\n' && previous == '\r' ? 0 : 1;
                        column = 1;
                    } else if (!Utf8.isContinuation(next)) {
                        column++;
                    }
                    previous = next;
                }
            }
        }
        return new AugerException(file.path() + ", line " + line + ", column " + column + ": " + problem);
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            if (capacity == SIZE) {
                IDLE.offer(bytes);
            }
            in.close();
        }
    }

    private void settleEncoding() throws IOException {
        Charset charset = markedEncoding();
        if (!charset.equals(UTF_8)) {
            InputStream seen = new ByteArrayInputStream(Arrays.copyOf(bytes, limit));
            in = new Transcoder(file.path(), new SequenceInputStream(seen, in), charset);
            limit = 0;
            bytesRead = 0;
            isAtEnd = false;
            slide(0);
        }
        if ((Words.get(bytes, 0) & 0xFFFFFF) == UTF_8_MARK) {
            slide(3);
        }
    }

    private Charset markedEncoding() {
        int first = (int) Words.get(bytes, 0);
        if (limit >= 4 && (first == 0x0000FEFF || first == 0xFFFE0000)) {
            return Charset.forName("UTF-32");
        }
        if ((char) first == 0xFEFF || (char) first == 0xFFFE) {
            return StandardCharsets.UTF_16;
        }
        return encoding == null || (first & 0xFFFFFF) == UTF_8_MARK ? UTF_8 : encoding;
    }

    private static InputStream openTail(DataFile file, ByteRange range) throws IOException {
        FileInput input = file.open();
        input.expect(range);
        return input.streamFrom(range.start());
    }
}
