package io.auger.plugin.avro;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Type;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/** Reads the blocks whose sync marks start in a range. */
final class AvroReader implements BatchReader {
    private final AvroInput input;
    private final DataFileReader<Object> blocks;
    private final StructColumn rows;
    private final long end;
    private final int batchRows;

    AvroReader(AvroInput input, @Nullable Schema readerSchema, ByteRange range, ScanRequest request)
            throws IOException {
        this.input = input;
        end = range.end();
        batchRows = request.batchRows();
        Type wanted = Type.struct(request.columns());
        rows = (StructColumn) FlatColumn.of(wanted);
        blocks = new DataFileReader<>(input, new DatumReader<>() {
            private @Nullable ValueDecoder decoder;

            @Override
            public void setSchema(Schema written) {
                Schema schema = readerSchema == null ? written : readerSchema;
                ValueDecoder plain = ValueDecoders.ofRows(schema, wanted, rows);
                decoder = schema.equals(written) ? plain : resolving(written, schema, plain);
            }

            @Override
            public Object read(Object reused, Decoder in) throws IOException {
                requireNonNull(decoder).read(in);
                return rows;
            }
        });
        if (range.start() > 0) {
            blocks.sync(range.start());
        }
    }

    @Override
    public int next() throws IOException {
        rows.clear();
        try {
            while (rows.size() < batchRows && !blocks.pastSync(end)) {
                if (!blocks.hasNext()) {
                    requireEndOfFile();
                    break;
                }
                blocks.next(rows);
            }
        } catch (RuntimeException e) {
            throw AvroFormat.damaged(e);
        }
        return rows.size();
    }

    @Override
    public Column column(int index) {
        return rows.field(index);
    }

    @Override
    public long bytesRead() {
        return input.bytesRead();
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }

    /** The library also stops at a block whose size is wrong, or that has no records. */
    private void requireEndOfFile() throws IOException {
        if (blocks.previousSync() < input.length()) {
            throw new IOException("its block at byte " + blocks.previousSync() + " is damaged");
        }
    }

    /** Has the library rewrite each record in another schema. */
    private static ValueDecoder resolving(Schema written, Schema wanted, ValueDecoder decoder) {
        GenericDatumReader<Object> reader = new GenericDatumReader<>(written, wanted);
        GenericDatumWriter<Object> writer = new GenericDatumWriter<>(wanted);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryEncoder encoder = EncoderFactory.get().directBinaryEncoder(bytes, null);
        BinaryDecoder reused = DecoderFactory.get().binaryDecoder(new byte[0], null);
        return in -> {
            bytes.reset();
            writer.write(reader.read(null, in), encoder);
            decoder.read(DecoderFactory.get().binaryDecoder(bytes.toByteArray(), reused));
        };
    }
}
