package io.auger.sdk.file;

import java.io.IOException;
import java.io.InputStream;

/** A file from some position on. */
final class FileTail extends InputStream {
    private final FileInput input;
    private long position;

    FileTail(FileInput input, long position) {
        this.input = input;
        this.position = position;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        int count = input.read(position, into, at, length);
        position += Math.max(count, 0);
        return count;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
