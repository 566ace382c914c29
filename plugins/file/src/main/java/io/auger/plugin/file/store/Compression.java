package io.auger.plugin.file.store;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The ways in which a whole file may be compressed, each known by its suffixes. */
public enum Compression {
    GZIP,
    BZIP2,
    ZSTD,
    XZ,
    LZ4,
    SNAPPY,
    DEFLATE,
    ZIP;

    public static @Nullable Compression of(String path) {
        return switch (Field.fold(PathText.suffix(path))) {
            case "gz", "gzip" -> GZIP;
            case "bz2" -> BZIP2;
            case "zst", "zstd" -> ZSTD;
            case "xz" -> XZ;
            case "lz4" -> LZ4;
            case "snappy", "sz" -> SNAPPY;
            case "deflate" -> DEFLATE;
            case "zip" -> ZIP;
            default -> null;
        };
    }

    /** The same file, with a stream that removes the compression which its name gives. */
    public static DataFile removedFrom(DataFile stored) {
        Compression compression = of(stored.path());
        return compression == null ? stored : new Compressed(stored, compression);
    }

    private record Compressed(DataFile stored, Compression compression) implements DataFile {
        @Override
        public String path() {
            return stored.path();
        }

        @Override
        public long length() {
            return stored.length();
        }

        @Override
        public long modified() {
            return stored.modified();
        }

        @Override
        public boolean isCompressed() {
            return true;
        }

        @Override
        public FileInput open() throws IOException {
            return stored.open();
        }

        @Override
        public InputStream openStream() throws IOException {
            InputStream in = stored.openStream();
            try {
                return length() == 0 ? in : new DecompressingStream(compression, in);
            } catch (IOException | RuntimeException e) {
                in.close();
                throw e;
            }
        }
    }
}
