package io.auger.sdk.file;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;

/** The stored bytes of an open file, for one thread at a time. */
public interface FileInput extends Closeable {
    /** Reads at least one byte and at most {@code length}. Returns how many, or -1 at the end of the file. */
    int read(long position, byte[] into, int offset, int length) throws IOException;

    /** How many of the bytes that were read so far came from another host. */
    default long bytesReadRemotely() {
        return 0;
    }

    default void readFully(long position, byte[] into, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = read(position + done, into, offset + done, length - done);
            if (count < 0) {
                throw new EOFException("the file ends at byte " + (position + done) + ", before its data does");
            }
            done += count;
        }
    }
}
