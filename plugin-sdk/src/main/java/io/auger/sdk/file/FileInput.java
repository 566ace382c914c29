package io.auger.sdk.file;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** The stored bytes of an open file, for one thread at a time. */
public interface FileInput extends Closeable {
    /** Reads at least one byte and at most {@code length}. Returns how many, or -1 at the end of the file. */
    int read(long position, byte[] into, int offset, int length) throws IOException;

    /** Says that most of a range will soon be read, front to back, so that a remote file can fetch it in large pieces. */
    default void expect(ByteRange range) {}

    /** The bytes from a position on. Closing the stream closes this input. */
    default InputStream streamFrom(long position) {
        return new FileTail(this, position);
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
