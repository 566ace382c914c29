package io.auger.sdk.file;

import java.io.IOException;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;

/** A file as the stream that Hadoop's libraries read. Reading past its end is an error that none of them swallows. */
public final class HadoopInput extends FSInputStream {
    private static final int BUFFER_BYTES = 64 << 10;

    private final FileInput input;
    private long position;
    private long bytesRead;

    public HadoopInput(FileInput input) {
        this.input = input;
    }

    /** Closing the stream closes the file. */
    public FSDataInputStream buffered() {
        return new FSDataInputStream(new BufferedFSInputStream(this, BUFFER_BYTES));
    }

    public long bytesRead() {
        return bytesRead;
    }

    @Override
    public int read(long from, byte[] into, int offset, int length) throws IOException {
        int count = length == 0 ? 0 : input.read(from, into, offset, length);
        if (count < 0) {
            throw new IOException("the file ends before its data does");
        }
        bytesRead += count;
        return count;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = read(position, into, offset, length);
        position += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        readFully(position++, one);
        return one[0] & 0xFF;
    }

    @Override
    public void seek(long target) {
        position = target;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
