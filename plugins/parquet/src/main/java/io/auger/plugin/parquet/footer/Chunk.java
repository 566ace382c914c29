package io.auger.plugin.parquet.footer;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.sdk.file.ByteRange;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * One leaf's pages in one row group. Counts are -1 where the file gives none.
 *
 * @param valueCount NULLs included
 * @param min a stored value that none is below, or null if there is none that can be trusted
 * @param columnIndex where the bounds of each page are, if they are anywhere and can be trusted
 */
@SuppressWarnings("ArrayRecordComponent") // Chunks are never compared.
public record Chunk(
        CompressionCodec codec,
        long start,
        long length,
        long valueCount,
        long nullCount,
        long nanCount,
        long distinctCount,
        byte @Nullable [] min,
        byte @Nullable [] max,
        @Nullable ByteRange columnIndex,
        @Nullable ByteRange offsetIndex) {

    /** @param isOrdered whether the file orders this leaf's values as SQL does */
    static Chunk of(ColumnChunk chunk, Leaf leaf, boolean isOrdered) {
        ColumnMetaData metadata = chunk.meta_data;
        if (metadata == null || chunk.crypto_metadata != null) {
            throw new Damage("its column " + leaf.path() + " is encrypted");
        }
        if (!metadata.type.name().equals(leaf.physical().name())) {
            throw new Damage("its footer gives the column " + leaf.path() + " two types");
        }
        // Some writers give a dictionary's offset as 0 when there is none, or when it is at the data's offset.
        long dictionary = metadata.dictionary_page_offset;
        long data = metadata.data_page_offset;
        long start = dictionary > 0 && (dictionary < data || data == 0) ? dictionary : data;

        Statistics statistics = metadata.statistics != null ? metadata.statistics : new Statistics();
        boolean hasNewBounds = statistics.isSetMin_value() && statistics.isSetMax_value();
        // The older pair of bounds was found by comparing as signed, whatever the type.
        boolean isSigned = (leaf.physical().isInteger() || leaf.physical().isFloat())
                && leaf.meaning() != Meaning.UNSIGNED_32
                && leaf.meaning() != Meaning.UNSIGNED_64;
        boolean hasBounds = isOrdered && (hasNewBounds || isSigned);
        boolean hasIndex = isOrdered && chunk.column_index_length > 0 && chunk.offset_index_length > 0;
        return new Chunk(
                metadata.codec,
                start,
                metadata.total_compressed_size,
                metadata.num_values,
                statistics.isSetNull_count() ? statistics.null_count : -1,
                statistics.isSetNan_count() ? statistics.nan_count : -1,
                statistics.isSetDistinct_count() ? statistics.distinct_count : -1,
                !hasBounds ? null : hasNewBounds ? statistics.getMin_value() : statistics.getMin(),
                !hasBounds ? null : hasNewBounds ? statistics.getMax_value() : statistics.getMax(),
                hasIndex ? range(chunk.column_index_offset, chunk.column_index_length) : null,
                hasIndex ? range(chunk.offset_index_offset, chunk.offset_index_length) : null);
    }

    long retainedBytes() {
        return 200L + (min == null ? 0 : min.length) + (max == null ? 0 : max.length);
    }

    private static ByteRange range(long start, int length) {
        return new ByteRange(start, start + length);
    }
}
