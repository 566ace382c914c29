package io.auger.plugin.file.hadoop;

import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.FileInput;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/**
 * Turns many small reads into few large ones, and overlaps them with the reader's work. Expected ranges that lie close
 * together are merged, and cut into pieces; a reader that is in one piece sets the next on its way.
 */
final class ReadAhead implements FileInput {
    private static final int MAX_GAP_BYTES = 32 << 10;
    private static final int MIN_PIECE_BYTES = 64 << 10;
    private static final int MAX_PIECE_BYTES = 1 << 20;
    private static final int WANTED_HELD_BYTES = 48 << 20;
    /** The reader of a range may need the piece that it is in, and those on either side. */
    private static final int PIECES_PER_RANGE = 3;

    private static final Executor FETCHERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "auger-read-ahead");
        thread.setDaemon(true);
        return thread;
    });

    private final OpenFile file;
    private final Traffic traffic;
    private final TreeMap<Long, Long> expectedEnds = new TreeMap<>();
    private final Map<ByteRange, FutureTask<byte[]>> pieces = new LinkedHashMap<>(16, 0.75f, true);
    private int ranges;

    ReadAhead(OpenFile file, Traffic traffic) {
        this.file = file;
        this.traffic = traffic;
    }

    @Override
    public void expect(ByteRange range) {
        long start = range.start();
        long end = Math.min(range.end(), file.length());
        if (start >= end) {
            return;
        }
        for (Map.Entry<Long, Long> near = expectedEnds.floorEntry(end + MAX_GAP_BYTES);
                near != null && near.getValue() + MAX_GAP_BYTES >= start;
                near = expectedEnds.floorEntry(end + MAX_GAP_BYTES)) {
            start = Math.min(start, near.getKey());
            end = Math.max(end, near.getValue());
            expectedEnds.remove(near.getKey());
        }
        expectedEnds.put(start, end);
        ranges++;
    }

    @Override
    public int read(long position, byte[] into, int offset, int length) throws IOException {
        if (position >= file.length()) {
            return -1;
        }
        int count = (int) Math.min(length, file.length() - position);
        Map.Entry<Long, Long> expected = expectedEnds.floorEntry(position);
        if (expected == null || position >= expected.getValue()) {
            file.stream().readFully(position, into, offset, count);
        } else {
            int size =
                    Math.max(MIN_PIECE_BYTES, Math.min(MAX_PIECE_BYTES, WANTED_HELD_BYTES / PIECES_PER_RANGE / ranges));
            int within = (int) ((position - expected.getKey()) % size);
            long start = position - within;
            long end = Math.min(start + size, expected.getValue());
            count = (int) Math.min(count, end - position);
            FutureTask<byte[]> current = piece(new ByteRange(start, end), false);
            // One who only looks at a file's first bytes should not pay for more.
            if (end < expected.getValue() && (start > 0 || within + count > size / 2)) {
                var unused = piece(new ByteRange(end, Math.min(end + size, expected.getValue())), true);
            }
            System.arraycopy(await(current), within, into, offset, count);
        }
        traffic.add(count, file.origin().remoteBytes(position, count));
        return count;
    }

    @Override
    public void close() throws IOException {
        pieces.values().forEach(piece -> piece.cancel(false));
        pieces.clear();
        file.stream().close();
    }

    private FutureTask<byte[]> piece(ByteRange range, boolean isAhead) {
        FutureTask<byte[]> piece = pieces.get(range);
        if (piece == null) {
            piece = new FutureTask<>(() -> {
                byte[] bytes = new byte[(int) (range.end() - range.start())];
                file.stream().readFully(range.start(), bytes);
                return bytes;
            });
            pieces.put(range, piece);
            if (pieces.size() > ranges * PIECES_PER_RANGE) {
                pieces.remove(pieces.keySet().iterator().next());
            }
            if (isAhead) {
                FETCHERS.execute(piece);
            }
        }
        return piece;
    }

    private static byte[] await(FutureTask<byte[]> piece) throws IOException {
        // This does nothing if another thread has begun it.
        piece.run();
        try {
            return piece.get();
        } catch (ExecutionException e) {
            throw new IOException(String.valueOf(e.getCause()).replaceFirst("^[\\w.$]+: ", ""), e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the read was interrupted");
        }
    }
}
