package io.auger.plugin.parquet.bytes;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.format.CompressionCodec;
import org.xerial.snappy.Snappy;

/** Compresses pages, with a library for each codec. */
public final class Compression {
    private Compression() {}

    /** The codec that an option's value names. */
    public static CompressionCodec named(String name) {
        return switch (Field.fold(name)) {
            case "none", "uncompressed" -> CompressionCodec.UNCOMPRESSED;
            case "snappy" -> CompressionCodec.SNAPPY;
            case "gzip" -> CompressionCodec.GZIP;
            case "zstd" -> CompressionCodec.ZSTD;
            case "lz4", "lz4_raw" -> CompressionCodec.LZ4_RAW;
            default ->
                throw new AugerException("Parquet cannot be written with the compression '" + name
                        + "'. Set store.parquet.compression to snappy, zstd, gzip, lz4 or none");
        };
    }

    /** Replaces what {@code out} holds. */
    public static void run(CompressionCodec codec, ByteSink in, ByteSink out) throws IOException {
        out.truncate(0);
        switch (codec) {
            case SNAPPY -> {
                out.claim(Snappy.maxCompressedLength(in.size()));
                out.truncate(Snappy.compress(in.data(), 0, in.size(), out.data(), 0));
            }
            case ZSTD -> {
                out.claim(Zstd.compressBound(in.size()));
                out.truncate((int) Zstd.compressByteArray(
                        out.data(), 0, out.size(), in.data(), 0, in.size(), Zstd.defaultCompressionLevel()));
            }
            case LZ4_RAW -> {
                Lz4Compressor compressor = new Lz4Compressor();
                out.claim(compressor.maxCompressedLength(in.size()));
                out.truncate(compressor.compress(in.data(), 0, in.size(), out.data(), 0, out.size()));
            }
            case GZIP -> {
                try (GZIPOutputStream gzip = new GZIPOutputStream(out, 32 << 10)) {
                    gzip.write(in.data(), 0, in.size());
                }
            }
            default -> out.write(in.data(), 0, in.size());
        }
    }
}
