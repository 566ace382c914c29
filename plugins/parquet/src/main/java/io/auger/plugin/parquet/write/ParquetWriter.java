package io.auger.plugin.parquet.write;

import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.footer.Node;
import io.auger.plugin.parquet.footer.Provenance;
import io.auger.sdk.column.Batch;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Writes one file. A row group waits in memory until it is full. */
public final class ParquetWriter implements BatchWriter {
    /** Row groups are the pieces that threads share out, and that statistics rule out, so they are kept modest. */
    private static final int GROUP_ROWS = 1 << 17;

    private static final long GROUP_BYTES =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 32);

    private final PageOutput out;
    private final long groupBytes;
    private final SchemaElements schema;
    private final FileMetaData metadata = new FileMetaData();
    private final List<ColumnConverter> converters = new ArrayList<>();
    private final List<Shredder> columns = new ArrayList<>();
    private final List<ChunkWriter> leaves = new ArrayList<>();
    private final Entries rows = new Entries();
    private int groupRows;

    /** @param blockBytes the most that a row group should take before it is encoded */
    public ParquetWriter(List<Field> fields, OutputStream file, CompressionCodec codec, long blockBytes) {
        out = new PageOutput(file, codec);
        groupBytes = Math.min(blockBytes, GROUP_BYTES);
        List<Field> stored = new ArrayList<>();
        for (Field field : fields) {
            Type type = SchemaElements.storable(field.type());
            stored.add(new Field(field.name(), type));
            converters.add(ColumnWidening.of(field.type(), type));
        }
        schema = new SchemaElements(stored);
        metadata.setVersion(1)
                .setCreated_by(Provenance.AUGER)
                .setSchema(schema.elements)
                .setNum_rows(0)
                .setRow_groups(new ArrayList<>())
                .setColumn_orders(
                        Collections.nCopies(schema.paths.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
        if (schema.kinds.length() > 0) {
            metadata.addToKey_value_metadata(new KeyValue(Provenance.KINDS_KEY).setValue(schema.kinds.toString()));
        }
        // The levels to write are those that a reader of this schema expects.
        for (Node column : Footer.schemaOf(metadata).children()) {
            columns.add(Shredder.of(column, 0, leaves));
        }
        out.pending.writeInt(Footer.MAGIC);
    }

    @Override
    public void write(Batch batch) throws IOException {
        rows.resetToRows(batch.size());
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).write(converters.get(i).convert(batch.column(i)), rows);
        }
        groupRows += batch.size();
        if (groupRows >= GROUP_ROWS || retainedBytes() >= groupBytes) {
            flushGroup();
        }
    }

    @Override
    public void finish() throws IOException {
        flushGroup();
        int footerStart = out.pending.size();
        Util.writeFileMetaData(metadata, out.pending);
        out.pending.writeInt(out.pending.size() - footerStart);
        out.pending.writeInt(Footer.MAGIC);
        out.flush();
    }

    @Override
    public long retainedBytes() {
        long bytes = 0;
        for (ChunkWriter leaf : leaves) {
            bytes += leaf.usedBytes();
        }
        return bytes;
    }

    private void flushGroup() throws IOException {
        if (groupRows == 0) {
            return;
        }
        long start = out.position();
        long uncompressedStart = out.uncompressedPosition();
        List<ColumnChunk> chunks = new ArrayList<>();
        for (int i = 0; i < leaves.size(); i++) {
            chunks.add(leaves.get(i).flush(out, schema.paths.get(i)));
        }
        metadata.addToRow_groups(new RowGroup(chunks, out.uncompressedPosition() - uncompressedStart, groupRows)
                .setFile_offset(start)
                .setTotal_compressed_size(out.position() - start));
        metadata.setNum_rows(metadata.num_rows + groupRows);
        groupRows = 0;
    }
}
