package io.auger.plugin.file.store;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** The content of a compressed file. It is a class of its own so that the codecs load only when one is needed. */
final class DecompressingStream extends InputStream {
    private static final int XZ_MEMORY_KIB = 256 << 10;

    private final InputStream content;

    DecompressingStream(Compression compression, InputStream stored) throws IOException {
        InputStream in = new BufferedInputStream(stored, 64 << 10);
        content = switch (compression) {
            // Unlike the JDK's, this one does not take a damaged member for the end of the file.
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .get();
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case ZSTD -> new ZstdInputStreamNoFinalizer(in);
            case XZ -> new XZInputStream(in, XZ_MEMORY_KIB);
            // Hadoop and the command-line tools give these two suffixes to different framings.
            case LZ4 ->
                FramedLZ4CompressorInputStream.matches(head(in), 4)
                        ? new FramedLZ4CompressorInputStream(in, true)
                        : new Lz4HadoopStreams().createInputStream(in);
            case SNAPPY ->
                FramedSnappyCompressorInputStream.matches(head(in), 10)
                        ? new FramedSnappyCompressorInputStream(in)
                        : new SnappyHadoopStreams().createInputStream(in);
            case DEFLATE -> new InflaterInputStream(in);
            case ZIP -> firstMember(new ZipInputStream(in));
        };
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            int count = content.read(into, offset, length);
            if (count < 0 && content instanceof ZipInputStream zip && hasNextMember(zip)) {
                throw new IOException("the archive holds more than one file; unpack it into a directory");
            }
            return count;
        } catch (RuntimeException e) {
            throw new IOException("its compressed data is damaged", e);
        }
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    private static byte[] head(InputStream in) throws IOException {
        byte[] head = new byte[10];
        in.mark(head.length);
        in.readNBytes(head, 0, head.length);
        in.reset();
        return head;
    }

    private static InputStream firstMember(ZipInputStream zip) throws IOException {
        if (!hasNextMember(zip)) {
            throw new IOException("it is not a zip archive with a file in it");
        }
        return zip;
    }

    private static boolean hasNextMember(ZipInputStream zip) throws IOException {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            if (!entry.isDirectory() && !PathText.name(entry.getName()).startsWith(".")) {
                return true;
            }
        }
        return false;
    }
}
