package io.auger.plugin.parquet.bytes;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.Decompressor;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;

/** Decompresses pages, from one padded array into another. */
public final class Decompression {
    private Decompression() {}

    /** Fills exactly {@code size} bytes of {@code out} from {@code at}, or fails. */
    public static void run(CompressionCodec codec, byte[] in, int start, int length, byte[] out, int at, int size) {
        if (size == 0) {
            return;
        }
        long produced;
        try {
            produced = switch (codec) {
                case UNCOMPRESSED -> {
                    System.arraycopy(in, start, out, at, Math.min(length, size));
                    yield length;
                }
                case SNAPPY -> SnappyDecoder.decompress(in, start, length, out, at, size);
                case ZSTD -> Zstd.decompressByteArray(out, at, size, in, start, length);
                case GZIP ->
                    drain(new GZIPInputStream(new ByteArrayInputStream(in, start, length), 32 << 10), out, at, size);
                case BROTLI -> drain(new BrotliInputStream(new ByteArrayInputStream(in, start, length)), out, at, size);
                case LZ4_RAW -> new Lz4Decompressor().decompress(in, start, length, out, at, size);
                case LZ4 -> framedOrRaw(new Lz4Decompressor(), in, start, length, out, at, size);
                case LZO -> framedOrRaw(new LzoDecompressor(), in, start, length, out, at, size);
            };
        } catch (IOException | MalformedInputException e) {
            produced = -1;
        }
        if (produced != size) {
            throw new Damage("a page's " + codec + " data is damaged");
        }
    }

    private static int drain(InputStream content, byte[] out, int at, int size) throws IOException {
        try (content) {
            int count = content.readNBytes(out, at, size);
            return content.read() < 0 ? count : -1;
        }
    }

    /** Writers disagree on whether these codecs have Hadoop's framing, and the file does not say. */
    private static int framedOrRaw(
            Decompressor library, byte[] in, int start, int length, byte[] out, int at, int size) {
        return hadoopFrames(library, in, ByteBuffer.wrap(in, start, length), out, at, at + size)
                ? size
                : library.decompress(in, start, length, out, at, size);
    }

    private static boolean hadoopFrames(
            Decompressor library, byte[] stored, ByteBuffer in, byte[] out, int start, int end) {
        int at = start;
        while (in.remaining() >= 8) {
            int blockSize = in.getInt();
            if (blockSize <= 0 || blockSize > end - at) {
                return false;
            }
            for (int blockEnd = at + blockSize; at < blockEnd; ) {
                int length = in.remaining() < 4 ? -1 : in.getInt();
                if (length <= 0 || length > in.remaining()) {
                    return false;
                }
                try {
                    at += library.decompress(stored, in.position(), length, out, at, blockEnd - at);
                } catch (MalformedInputException e) {
                    return false;
                }
                in.position(in.position() + length);
            }
        }
        return at == end;
    }
}
