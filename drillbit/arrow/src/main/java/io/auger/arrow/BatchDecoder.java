package io.auger.arrow;

import static io.auger.arrow.ArrowMessage.damaged;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.RecordBatch;

/** Turns Arrow record batches into batches. It keeps nothing between calls, so threads may share it. */
public final class BatchDecoder {
    // A column of the NULL type takes no room in a message, so the message's size does not bound it.
    private static final int MAX_BARE_NULLS = 1 << 26;

    private final List<ArrowField> fields;

    /** Reads what a {@link BatchEncoder} of the same fields wrote. */
    public BatchDecoder(List<Field> fields) {
        this.fields = ArrowField.of(fields);
    }

    /** Reads the batches that follow a schema message, whichever program wrote them. */
    public BatchDecoder(ArrowMessage schema) {
        this.fields = SchemaReader.read(schema);
    }

    public List<Field> fields() {
        return fields.stream().map(ArrowField::field).toList();
    }

    /** A batch that shares nothing with the message, and is the caller's to keep. */
    public Batch decode(ArrowMessage message) {
        return message.read(
                MessageHeader.RecordBatch,
                new RecordBatch(),
                header -> new Reading(header, message.body()).batch(fields));
    }

    /** A walk through a message's nodes and buffers, which lie in the order of the fields, depth first. */
    private static final class Reading {
        private final RecordBatch header;
        private final ByteBuffer body;
        private int nextNode;
        private int nextBuffer;
        private long unreadBytes;
        private long bareNulls;

        Reading(RecordBatch header, byte[] body) {
            this.header = header;
            this.body = ByteBuffer.wrap(body);
            this.unreadBytes = body.length;
        }

        Batch batch(List<ArrowField> fields) {
            if (header.compression() != null) {
                throw damaged("it is compressed");
            }
            int rows = count(header.length());
            Column[] columns = new Column[fields.size()];
            for (int i = 0; i < columns.length; i++) {
                FlatColumn column = FlatColumn.of(fields.get(i).type());
                read(fields.get(i), column, rows, rows);
                columns[i] = column;
            }
            require(nextNode == header.nodesLength() && nextBuffer == header.buffersLength());
            return new Batch(columns, rows);
        }

        private void read(ArrowField field, FlatColumn column, int fewestRows, int mostRows) {
            require(nextNode < header.nodesLength());
            FieldNode node = header.nodes(nextNode++);
            int rows = count(node.length());
            require(rows >= fewestRows && rows <= mostRows);
            Storage storage = field.storage();
            if (storage == Storage.NONE) {
                bareNulls += rows;
                require(bareNulls <= MAX_BARE_NULLS);
                column.resize(rows);
                Arrays.fill(column.writableNulls(), 0, rows, true);
                return;
            }
            boolean hasNulls = node.nullCount() != 0;
            ByteBuffer validity = buffer(hasNulls ? Storage.BIT.bytesFor(rows) : 0);
            if (column instanceof BytesColumn bytes) {
                bytes(bytes, offsets(storage, rows), rows);
            } else if (column instanceof ListColumn lists) {
                lists(field, lists, offsets(storage, rows), rows);
            } else if (column instanceof StructColumn structs) {
                structs.resize(rows);
                for (int i = 0; i < structs.fieldCount(); i++) {
                    read(field.children().get(i), structs.field(i), rows, rows);
                }
            } else {
                ByteBuffer values = buffer(storage.bytesFor(rows));
                column.resize(rows);
                ValueReading.numbers(storage, values, column, rows);
            }
            if (hasNulls) {
                ValueReading.nulls(validity, column, rows);
            }
            ValueReading.convertUnits(field, column, rows);
        }

        // Here and for lists, the last row is added by endValue, which leaves the column fit for more appends.
        private void bytes(BytesColumn column, int[] offsets, int rows) {
            ByteBuffer data = buffer(offsets[rows]);
            if (rows > 0) {
                column.reserve(rows);
                column.resize(rows - 1);
                column.write(data.array(), data.arrayOffset(), offsets[rows]);
                column.endValue();
                ranges(offsets, column.starts(), column.lengths(), rows);
            }
        }

        private void lists(ArrowField field, ListColumn column, int[] offsets, int rows) {
            column.reserve(rows);
            column.resize(Math.max(0, rows - 1));
            read(field.children().get(0), column.elements(), offsets[rows], Integer.MAX_VALUE);
            if (rows > 0) {
                column.endValue();
                ranges(offsets, column.starts(), column.lengths(), rows);
            }
        }

        private static void ranges(int[] offsets, int[] starts, int[] lengths, int rows) {
            System.arraycopy(offsets, 0, starts, 0, rows);
            int signs = offsets[0];
            for (int row = 0; row < rows; row++) {
                lengths[row] = offsets[row + 1] - offsets[row];
                signs |= lengths[row] | offsets[row + 1];
            }
            require(signs >= 0);
        }

        private int[] offsets(Storage storage, int rows) {
            ByteBuffer in = buffer(rows == 0 ? 0 : storage.bytesFor(rows + 1L));
            int[] offsets = new int[rows + 1];
            if (rows > 0 && storage == Storage.LARGE_BYTES) {
                Arrays.setAll(offsets, row -> count(in.getLong(row * Long.BYTES)));
            } else if (rows > 0) {
                in.asIntBuffer().get(offsets);
            }
            require(offsets[rows] >= 0);
            return offsets;
        }

        private ByteBuffer buffer(long neededBytes) {
            require(nextBuffer < header.buffersLength());
            Buffer buffer = header.buffers(nextBuffer++);
            unreadBytes -= neededBytes;
            require(buffer.length() >= neededBytes && unreadBytes >= 0);
            return body.slice(count(buffer.offset()), count(buffer.length())).order(ByteOrder.LITTLE_ENDIAN);
        }

        private static int count(long value) {
            require(value >= 0 && value <= ArrowMessage.MAX_BYTES);
            return (int) value;
        }

        private static void require(boolean consistent) {
            if (!consistent) {
                throw damaged("its buffers do not match its schema");
            }
        }
    }
}
