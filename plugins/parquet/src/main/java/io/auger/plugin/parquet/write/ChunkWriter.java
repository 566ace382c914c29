package io.auger.plugin.parquet.write;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.plugin.parquet.encode.RunEncoder;
import io.auger.plugin.parquet.encode.ValueBuffer;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Statistics;

/** Collects one leaf's levels and values for a row group, and writes them as version 1 pages, which every reader knows. */
final class ChunkWriter implements Shredder {
    /** A multiple of the usual batch, so that batches stay within a page; and small enough for the processor's cache. */
    private static final int PAGE_ENTRIES = 4 * ScanRequest.DEFAULT_BATCH_ROWS;

    private final Node node;
    private final Leaf leaf;
    private final ValueBuffer values;
    private int count;
    private int[] repetitions = {};
    private int[] presentRows = {};

    // Batches that cannot hold a NULL leave these unfilled, until one comes that can.
    private int[] definitions = {};
    private int filled;

    ChunkWriter(Node node) {
        this.node = node;
        leaf = requireNonNull(node.leaf());
        values = ValueBuffer.of(leaf);
    }

    @Override
    public void write(Column column, Entries entries) {
        int total = Math.addExact(count, entries.count);
        if (node.depth() > 0) {
            repetitions = withRoom(repetitions, total);
            System.arraycopy(entries.repetitions, 0, repetitions, count, entries.count);
        }
        FlatColumn holder = column instanceof DictionaryColumn coded ? coded.dictionary() : column.flat();
        boolean hadNoNulls = values.count() == count;
        if (hadNoNulls && holder.nulls() == null && node.depth() == 0 && node.valueLevel() == 1) {
            values.append(column, entries.rows, entries.count);
        } else {
            definitions = withRoom(definitions, total);
            Arrays.fill(definitions, filled, count, node.valueLevel());
            presentRows = withRoom(presentRows, entries.count);
            int present = 0;
            for (int i = 0; i < entries.count; i++) {
                int row = entries.rows[i];
                boolean isPresent = row >= 0 && !column.isNull(row);
                definitions[count + i] = isPresent ? node.valueLevel() : entries.definitions[i];
                presentRows[present] = row;
                present += isPresent ? 1 : 0;
            }
            filled = total;
            values.append(column, presentRows, present);
        }
        count = total;
    }

    long usedBytes() {
        return 8L * count + values.usedBytes();
    }

    /** Writes the chunk, and starts the next. */
    ColumnChunk flush(PageOutput out, List<String> path) throws IOException {
        long start = out.position();
        long uncompressedStart = out.uncompressedPosition();
        Statistics statistics = new Statistics().setNull_count(count - values.count());
        int dictionarySize = values.seal(statistics);
        Encoding encoding = dictionarySize > 0 ? Encoding.PLAIN_DICTIONARY : Encoding.PLAIN;
        ColumnMetaData metadata = new ColumnMetaData();
        if (dictionarySize > 0) {
            statistics.setDistinct_count(dictionarySize);
            metadata.setDictionary_page_offset(start);
            values.writeDictionary(out.body);
            out.writePage(new PageHeader()
                    .setType(PageType.DICTIONARY_PAGE)
                    .setDictionary_page_header(new DictionaryPageHeader(dictionarySize, encoding)));
        }
        metadata.setData_page_offset(out.position());
        for (int from = 0, firstValue = 0, to; from < count; from = to) {
            to = pageEnd(from);
            int endValue = firstValue + writeLevels(from, to, out.body);
            if (dictionarySize > 0) {
                values.writeIds(firstValue, endValue, dictionarySize, out.body);
            } else {
                values.writePlain(firstValue, endValue, out.body);
            }
            out.writePage(new PageHeader()
                    .setType(PageType.DATA_PAGE)
                    .setData_page_header(new DataPageHeader(to - from, encoding, Encoding.RLE, Encoding.RLE)));
            firstValue = endValue;
        }
        metadata.setType(org.apache.parquet.format.Type.valueOf(leaf.physical().name()))
                .setEncodings(List.of(encoding, Encoding.RLE))
                .setPath_in_schema(path)
                .setCodec(out.codec)
                .setNum_values(count)
                .setTotal_compressed_size(out.position() - start)
                .setTotal_uncompressed_size(out.uncompressedPosition() - uncompressedStart)
                .setStatistics(statistics);
        count = 0;
        filled = 0;
        values.clear();
        return new ColumnChunk().setFile_offset(0).setMeta_data(metadata);
    }

    /** A page ends where a row does. */
    private int pageEnd(int from) {
        int end = Math.min(count, from + PAGE_ENTRIES);
        while (node.depth() > 0 && end < count && repetitions[end] != 0) {
            end++;
        }
        return end;
    }

    /** Returns how many of the entries have a value. */
    private int writeLevels(int from, int to, ByteSink body) {
        if (node.depth() > 0) {
            int lengthAt = body.claim(4);
            RunEncoder.write(repetitions, from, to, RunEncoder.bitsFor(node.depth()), body);
            LittleEndian.putInt(body.data(), lengthAt, body.size() - lengthAt - 4);
        }
        int lengthAt = body.claim(4);
        int width = RunEncoder.bitsFor(node.valueLevel());
        int present = to - from;
        if (values.count() == count) {
            RunEncoder.writeRepeat(node.valueLevel(), present, width, body);
        } else {
            RunEncoder.write(definitions, from, to, width, body);
            for (int i = from; i < to; i++) {
                present -= definitions[i] < node.valueLevel() ? 1 : 0;
            }
        }
        LittleEndian.putInt(body.data(), lengthAt, body.size() - lengthAt - 4);
        return present;
    }

    private static int[] withRoom(int[] array, int size) {
        return array.length >= size ? array : Arrays.copyOf(array, Math.max(size, 2 * array.length));
    }
}
