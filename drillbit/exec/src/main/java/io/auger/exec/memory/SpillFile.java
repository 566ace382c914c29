package io.auger.exec.memory;

import io.auger.arrow.ArrowMessage;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One run's spilled chunks. The file loses its name as it is opened, so nobody else can read it, and no crash leaves it. */
public final class SpillFile implements AutoCloseable {
    /** Where a message lies. */
    record Place(long position, int headerBytes, int bodyBytes) {}

    private final Path directory;
    private final boolean takesEverything;
    private long end;
    // Not a channel, which an interrupt of any thread that uses it would close.
    private @Nullable RandomAccessFile file;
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
    synchronized Place write(ArrowMessage message) {
        long position = end;
        end += message.byteCount();
        try {
            RandomAccessFile out = at(position);
            out.write(message.header());
            out.write(message.body());
            return new Place(position, message.header().length, message.body().length);
        } catch (IOException e) {
            failure = failed(e);
            return null;
        }
    }

    synchronized ArrowMessage read(Place place) {
        ArrowMessage message = new ArrowMessage(new byte[place.headerBytes], new byte[place.bodyBytes]);
        try {
            RandomAccessFile in = at(place.position);
            in.readFully(message.header());
            in.readFully(message.body());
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

    private RandomAccessFile at(long position) throws IOException {
        if (isClosed) {
            throw new IOException("the query has ended");
        }
        if (file == null) {
            Path path = Files.createTempFile(Files.createDirectories(directory), "auger-", ".spill");
            try {
                file = new RandomAccessFile(path.toFile(), "rw");
            } finally {
                Files.delete(path);
            }
        }
        file.seek(position);
        return file;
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
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }
}
