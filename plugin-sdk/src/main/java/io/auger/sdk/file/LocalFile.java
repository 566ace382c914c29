package io.auger.sdk.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** A file of this host, taken as it is stored. */
public record LocalFile(String path, long length, long modified) implements DataFile {
    public static LocalFile of(Path path) throws IOException {
        return of(path, Files.readAttributes(path, BasicFileAttributes.class));
    }

    public static LocalFile of(Path path, BasicFileAttributes attributes) {
        return new LocalFile(
                path.toString(),
                attributes.size(),
                attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
    }

    @Override
    public boolean isCompressed() {
        return false;
    }

    @Override
    public FileInput open() throws IOException {
        FileChannel channel = FileChannel.open(Path.of(path));
        return new FileInput() {
            // The JDK reads through a direct buffer of the size asked for, and keeps one for each thread.
            private static final int MAX_READ = 256 << 10;

            @Override
            public int read(long position, byte[] into, int offset, int count) throws IOException {
                return channel.read(ByteBuffer.wrap(into, offset, Math.min(count, MAX_READ)), position);
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    @Override
    public InputStream openStream() throws IOException {
        return Files.newInputStream(Path.of(path));
    }
}
