package io.auger.exec.memory;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.auger.arrow.ArrowMessage;
import io.auger.sdk.AugerException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One run's spilled chunks. The file loses its name as it is opened, so nobody else can read it, and no crash leaves it. */
public final class SpillFile implements AutoCloseable {
    /** Where a message lies. */
    record Place(long position, int headerBytes, int bodyBytes) {}

    // The JDK copies through a direct buffer of the size that is asked for, and keeps it for the thread.
    private static final int BYTES_AT_ONCE = 1 << 18;

    private final Path directory;
    private final boolean takesEverything;
    private final AtomicLong end = new AtomicLong();
    private @Nullable FileChannel channel;
    private boolean isClosed;
    private volatile @Nullable AugerException failure;

    SpillFile(Path directory, boolean takesEverything) {
        this.directory = directory;
        this.takesEverything = takesEverything;
    }

    boolean takesEverything() {
        return takesEverything;
    }

    /** Returns null if that failed. The writer may be another query's thread, so it is the owner that is told. */
    @Nullable
    Place write(ArrowMessage message) {
        long position = end.getAndAdd(message.byteCount());
        try {
            transfer(message.header(), position, true);
            transfer(message.body(), position + message.header().length, true);
            return new Place(position, message.header().length, message.body().length);
        } catch (IOException e) {
            failure = failed(e);
            return null;
        }
    }

    ArrowMessage read(Place place) {
        ArrowMessage message = new ArrowMessage(new byte[place.headerBytes], new byte[place.bodyBytes]);
        try {
            transfer(message.header(), place.position, false);
            transfer(message.body(), place.position + place.headerBytes, false);
        } catch (IOException e) {
            throw failed(e);
        }
        return message;
    }

    void throwIfFailed() {
        AugerException known = failure;
        if (known != null) {
            throw known;
        }
    }

    private void transfer(byte[] bytes, long position, boolean writes) throws IOException {
        FileChannel file = channel();
        for (int done = 0; done < bytes.length; ) {
            ByteBuffer piece = ByteBuffer.wrap(bytes, done, Math.min(BYTES_AT_ONCE, bytes.length - done));
            int count = writes ? file.write(piece, position + done) : file.read(piece, position + done);
            if (count < 0) {
                throw new EOFException("the file ends early");
            }
            done += count;
        }
    }

    private synchronized FileChannel channel() throws IOException {
        if (isClosed) {
            throw new IOException("the query has ended");
        }
        if (channel == null) {
            channel = FileChannel.open(
                    Files.createTempFile(Files.createDirectories(directory), "auger-", ".spill"),
                    READ,
                    WRITE,
                    DELETE_ON_CLOSE);
        }
        return channel;
    }

    private AugerException failed(IOException cause) {
        return new AugerException(
                "The query does not fit in memory, and cannot spill to " + directory + ": " + cause
                        + ". Make room there, or set drill.exec.spill.directories.",
                cause);
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }
}
