package io.auger.plugin.parquet.footer;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.LittleEndian;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.file.WriterClock;
import io.auger.sdk.type.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;

/**
 * A file's footer, without the parts that no query uses.
 *
 * @param root a struct of the file's columns
 * @param dataEnd where the footer starts
 */
public record Footer(Node root, List<Group> groups, long dataEnd, WriterClock clock) {
    /** A row group, with a chunk for each leaf. */
    public record Group(long rowCount, List<Chunk> chunks, ByteRange range) {}

    /** The four bytes with which a file starts and ends, as a little-endian number. */
    public static final int MAGIC = 0x31524150;

    private static final int ENCRYPTED_MAGIC = 0x45524150;
    private static final int TAIL_BYTES = 8;
    private static final int FIRST_READ_BYTES = 8192;
    private static final int MAX_FOOTER_BYTES = 256 << 20;

    /** @param correctsDates whether to move back the dates that early versions of Drill wrote late */
    public static Footer read(DataFile file, boolean correctsDates) throws IOException {
        try (FileInput input = file.open()) {
            byte[] bytes = readBytes(input, file.length());
            FileMetaData metadata;
            try {
                // The limit keeps a damaged count from becoming a huge list; Thrift allows for several bytes an
                // element.
                metadata = Util.readFileMetaData(
                        new ByteArrayInputStream(bytes), (int) Math.min(Integer.MAX_VALUE, bytes.length * 8L + 1024));
            } catch (IOException e) {
                throw new Damage("its Parquet footer is damaged");
            }
            return of(metadata, new Provenance(metadata, correctsDates), file.length() - TAIL_BYTES - bytes.length);
        } catch (RuntimeException e) {
            throw Damage.in(file.path(), e);
        }
    }

    /** A struct of the columns that this metadata gives. */
    public static Node schemaOf(FileMetaData metadata) {
        return new SchemaTree(metadata.schema, new Provenance(metadata, false)).root;
    }

    public long retainedBytes() {
        long bytes = 200;
        for (Group group : groups) {
            bytes += group.chunks.stream().mapToLong(Chunk::retainedBytes).sum();
        }
        return bytes
                + 400L
                        * (groups.isEmpty()
                                ? root.children().size()
                                : groups.get(0).chunks.size());
    }

    private static byte[] readBytes(FileInput input, long fileLength) throws IOException {
        byte[] tail = new byte[(int) Math.min(fileLength, FIRST_READ_BYTES)];
        if (fileLength == 0) {
            input.read(0, new byte[1], 0, 1);
            throw new Damage("it is empty, which no Parquet file is");
        }
        input.readFully(fileLength - tail.length, tail, 0, tail.length);
        int magic = tail.length < TAIL_BYTES + 4 ? 0 : LittleEndian.intAt(tail, tail.length - 4);
        if (magic != MAGIC) {
            throw new Damage(
                    magic == ENCRYPTED_MAGIC
                            ? "it is encrypted"
                            : "it does not end as a Parquet file does; it is cut short, or in another format");
        }
        int length = LittleEndian.intAt(tail, tail.length - TAIL_BYTES);
        if (length <= 0 || length > fileLength - TAIL_BYTES - 4 || length > MAX_FOOTER_BYTES) {
            throw new Damage("its Parquet footer claims to take " + length + " bytes");
        }
        if (length <= tail.length - TAIL_BYTES) {
            return Arrays.copyOfRange(tail, tail.length - TAIL_BYTES - length, tail.length - TAIL_BYTES);
        }
        byte[] bytes = new byte[length];
        input.readFully(fileLength - TAIL_BYTES - length, bytes, 0, length);
        return bytes;
    }

    private static Footer of(FileMetaData metadata, Provenance provenance, long dataEnd) {
        SchemaTree schema = new SchemaTree(metadata.schema, provenance);
        List<Group> groups = new ArrayList<>();
        for (RowGroup group : metadata.row_groups) {
            if (group.num_rows < 0 || (group.num_rows > 0 && group.columns.size() != schema.leaves.size())) {
                throw new Damage("a row group does not match its schema");
            }
            if (group.num_rows > 0) {
                List<Chunk> chunks = new ArrayList<>();
                for (Leaf leaf : schema.leaves) {
                    chunks.add(Chunk.of(group.columns.get(leaf.index()), leaf, isOrdered(metadata, leaf, provenance)));
                }
                groups.add(group(group.num_rows, chunks, schema.root, dataEnd));
            }
        }
        return new Footer(schema.root, groups, dataEnd, provenance.clock(schema.leaves));
    }

    private static Group group(long rowCount, List<Chunk> chunks, Node root, long dataEnd) {
        long start = dataEnd;
        long end = 0;
        for (Chunk chunk : chunks) {
            if (chunk.start() < 4 || chunk.start() >= dataEnd) {
                throw new Damage("its footer points outside its data");
            }
            start = Math.min(start, chunk.start());
            end = Math.max(end, chunk.start() + chunk.length());
        }
        // COUNT(*) reads nothing but the number of rows, so that is checked against the columns here.
        for (Node column : root.children()) {
            Leaf leaf = column.leaf();
            if (leaf != null && chunks.get(leaf.index()).valueCount() != rowCount) {
                throw new Damage("its footer gives " + leaf.path() + " another number of rows than its row group");
            }
        }
        return new Group(rowCount, chunks, new ByteRange(start, Math.max(start, end)));
    }

    private static boolean isOrdered(FileMetaData metadata, Leaf leaf, Provenance provenance) {
        List<ColumnOrder> orders = metadata.column_orders;
        if (orders != null
                && (leaf.index() >= orders.size() || !orders.get(leaf.index()).isSet())) {
            return false;
        }
        return switch (leaf.meaning()) {
            case SHIFTED_DATE, JULIAN_TIMESTAMP, DECIMAL_TEXT, INTERVAL, ALWAYS_NULL -> false;
            case BIG_ENDIAN_DECIMAL -> !provenance.ordersDecimalsWrongly();
            default -> !leaf.type().is(Kind.JSON);
        };
    }
}
