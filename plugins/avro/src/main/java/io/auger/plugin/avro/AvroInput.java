package io.auger.plugin.avro;

import io.auger.sdk.file.FileInput;
import java.io.IOException;
import org.apache.avro.file.SeekableInput;

/** A file as the library reads it. */
final class AvroInput implements SeekableInput {
    private final FileInput input;
    private final long length;
    private long position;
    private long bytesRead;

    AvroInput(FileInput input, long length) {
        this.input = input;
        this.length = length;
    }

    long bytesRead() {
        return bytesRead;
    }

    @Override
    public void seek(long target) {
        position = target;
    }

    @Override
    public long tell() {
        return position;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) throws IOException {
        int count = wanted == 0 ? 0 : input.read(position, into, offset, wanted);
        position += Math.max(count, 0);
        bytesRead += Math.max(count, 0);
        return count;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
