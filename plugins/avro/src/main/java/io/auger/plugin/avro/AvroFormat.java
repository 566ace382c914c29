package io.auger.plugin.avro;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.file.WriterClock;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.jspecify.annotations.Nullable;

/**
 * Avro container files, which can be read from any of their sync marks.
 *
 * @param readerSchema what every file's records are resolved to, with its defaults and aliases; null for their own
 */
record AvroFormat(@Nullable Schema readerSchema) implements DescribedFormat<AvroFormat.Header> {
    record Header(List<Field> columns, long rowCount, long length, WriterClock clock) implements Description {
        @Override
        public long retainedBytes() {
            return 200L * (columns.size() + 1);
        }
    }

    @Override
    public String variant() {
        return Objects.toString(readerSchema, "");
    }

    @Override
    public List<Field> fixedColumns() {
        return readerSchema == null ? List.of() : AvroTypes.columnsOf(readerSchema);
    }

    @Override
    public Header describe(DataFile file) throws IOException {
        if (file.length() == 0) {
            return new Header(List.of(), 0, 0, WriterClock.PLAIN);
        }
        try (FileInput input = file.open();
                DataFileReader<Object> blocks =
                        new DataFileReader<>(new AvroInput(input, file.length()), new GenericDatumReader<>())) {
            long start = blocks.previousSync();
            // The library takes a file that was cut short for one that ends.
            if (!Arrays.equals(markBefore(input, start), markBefore(input, file.length()))) {
                throw new IOException("it ends in the middle of a block");
            }
            long rows = 0;
            if (blocks.hasNext()) {
                rows = blocks.getBlockCount();
                blocks.nextBlock();
                rows = Math.round((double) rows * (file.length() - start) / Math.max(1, blocks.getBlockSize()));
            }
            return new Header(
                    AvroTypes.columnsOf(readerSchema == null ? blocks.getSchema() : readerSchema),
                    rows,
                    file.length(),
                    new WriterClock(
                            Objects.requireNonNullElse(blocks.getMetaString("writer.time.zone"), ""),
                            "false".equals(blocks.getMetaString("writer.proleptic"))));
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    @Override
    public List<Piece> pieces(Header header, ScanRequest request) {
        return Piece.covering(header.length);
    }

    @Override
    public BatchReader open(DataFile file, Header header, Piece piece, ScanRequest request) throws IOException {
        FileInput input = file.open();
        try {
            input.expect(piece.range());
            return new AvroReader(new AvroInput(input, file.length()), readerSchema, piece.range(), request);
        } catch (IOException | RuntimeException e) {
            input.close();
            throw damaged(e);
        }
    }

    /** The library meets damage with whatever exception comes first. */
    static IOException damaged(Exception cause) {
        return cause instanceof IOException failure
                ? failure
                : new IOException(
                        cause instanceof AugerException ? cause.getMessage() : "it is not valid Avro: " + cause, cause);
    }

    private static byte[] markBefore(FileInput input, long position) throws IOException {
        byte[] mark = new byte[DataFileConstants.SYNC_SIZE];
        input.readFully(position - mark.length, mark, 0, mark.length);
        return mark;
    }
}
