package io.auger.arrow;

import com.google.flatbuffers.FlatBufferBuilder;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.RecordBatch;

/** Turns batches into Arrow record batches. It keeps nothing between calls, so threads may share it. */
public final class BatchEncoder {
    private final ArrowField[] fields;

    public BatchEncoder(List<Field> fields) {
        this(ArrowField.of(fields).toArray(ArrowField[]::new));
    }

    public BatchEncoder(ArrowField... fields) {
        this.fields = fields;
    }

    /** A message that shares nothing with the batch. */
    public ArrowMessage encode(Batch batch) {
        Outline outline = new Outline();
        for (int i = 0; i < fields.length; i++) {
            outline.column(fields[i], batch.column(i).flat(), batch.size());
        }
        return outline.write(batch.size());
    }

    private record Node(int rows, int nulls) {}

    private record Region(int offset, int length, Consumer<ByteBuffer> writer) {}

    /** Measures every buffer first, so that the body is allocated once and each value is copied once. */
    private static final class Outline {
        private final List<Node> nodes = new ArrayList<>();
        private final List<Region> regions = new ArrayList<>();
        private int bodyLength;

        void column(ArrowField field, FlatColumn column, int rows) {
            Storage storage = field.storage();
            if (storage == Storage.NONE) {
                nodes.add(new Node(rows, rows));
            } else if (storage == Storage.UNION) {
                union(field, (StructColumn) column, rows);
            } else {
                validity(column, rows);
                if (column instanceof BytesColumn bytes) {
                    long total = offsets(column, bytes.lengths(), rows);
                    region(total, out -> ValueWriting.bytes(bytes, rows, out));
                } else if (column instanceof ListColumn lists) {
                    int total = Math.toIntExact(offsets(column, lists.lengths(), rows));
                    column(field.children().get(0), elementsInOrder(lists, rows, total), total);
                } else if (column instanceof StructColumn structs) {
                    for (int i = 0; i < structs.fieldCount(); i++) {
                        column(field.children().get(i), structs.field(i), rows);
                    }
                } else {
                    region(storage.bytesFor(rows), out -> ValueWriting.numbers(field, column, rows, out));
                }
            }
        }

        private void validity(FlatColumn column, int rows) {
            boolean[] nulls = column.nulls();
            int count = 0;
            for (int row = 0; nulls != null && row < rows; row++) {
                count += nulls[row] ? 1 : 0;
            }
            nodes.add(new Node(rows, count));
            if (nulls == null || count == 0) {
                region(0, out -> {});
            } else {
                region(Storage.BIT.bytesFor(rows), out -> ValueWriting.validity(nulls, rows, out));
            }
        }

        private long offsets(FlatColumn column, int[] lengths, int rows) {
            int[] offsets = new int[rows + 1];
            boolean[] nulls = column.nulls();
            long total = 0;
            for (int row = 0; row < rows; row++) {
                total += nulls != null && nulls[row] ? 0 : lengths[row];
                offsets[row + 1] = (int) total;
            }
            refuseOversize(total);
            integers(offsets);
            return total;
        }

        private static FlatColumn elementsInOrder(ListColumn lists, int rows, int total) {
            int[] positions = new int[total];
            int next = 0;
            boolean inOrder = true;
            for (int row = 0; row < rows; row++) {
                int start = lists.starts()[row];
                int length = lists.isNull(row) ? 0 : lists.lengths()[row];
                inOrder &= length == 0 || start == next;
                for (int i = 0; i < length; i++) {
                    positions[next++] = start + i;
                }
            }
            return inOrder ? lists.elements() : gather(lists.elements(), positions);
        }

        private void union(ArrowField field, StructColumn members, int rows) {
            byte[] ids = new byte[rows];
            int[] offsets = new int[rows];
            nodes.add(new Node(rows, 0));
            region(rows, out -> out.put(ids));
            integers(offsets);
            for (int id = 0; id < members.fieldCount(); id++) {
                FlatColumn member = members.field(id);
                int[] chosen = IntStream.range(0, rows)
                        .filter(row -> !member.isNull(row))
                        .toArray();
                for (int i = 0; i < chosen.length; i++) {
                    ids[chosen[i]] = (byte) id;
                    offsets[chosen[i]] = i;
                }
                column(field.children().get(id), gather(member, chosen), chosen.length);
            }
        }

        private static FlatColumn gather(FlatColumn source, int[] rows) {
            FlatColumn gathered = source.newEmpty();
            gathered.gather(source, rows, rows.length);
            return gathered;
        }

        private void integers(int[] values) {
            region(
                    (long) Integer.BYTES * values.length,
                    out -> out.asIntBuffer().put(values));
        }

        private void region(long length, Consumer<ByteBuffer> writer) {
            refuseOversize(bodyLength + length);
            regions.add(new Region(bodyLength, (int) length, writer));
            bodyLength += (int) ArrowMessage.padded(length);
        }

        private static void refuseOversize(long bytes) {
            if (bytes > ArrowMessage.MAX_BYTES) {
                throw new AugerException("A batch of rows is too large to send: it would take 2 GiB or more");
            }
        }

        ArrowMessage write(int rows) {
            byte[] body = new byte[bodyLength];
            for (Region region : regions) {
                region.writer.accept(ByteBuffer.wrap(body)
                        .slice(region.offset, region.length)
                        .order(ByteOrder.LITTLE_ENDIAN));
            }
            // A flatbuffer is built from its end.
            FlatBufferBuilder builder = new FlatBufferBuilder(128 + 16 * (nodes.size() + regions.size()));
            RecordBatch.startNodesVector(builder, nodes.size());
            for (int i = nodes.size() - 1; i >= 0; i--) {
                FieldNode.createFieldNode(builder, nodes.get(i).rows, nodes.get(i).nulls);
            }
            int nodeVector = builder.endVector();
            RecordBatch.startBuffersVector(builder, regions.size());
            for (int i = regions.size() - 1; i >= 0; i--) {
                Buffer.createBuffer(builder, regions.get(i).offset, regions.get(i).length);
            }
            int batch = RecordBatch.createRecordBatch(builder, rows, nodeVector, builder.endVector(), 0, 0);
            return ArrowMessage.finish(builder, MessageHeader.RecordBatch, batch, body);
        }
    }
}
