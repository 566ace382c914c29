package io.auger.arrow;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.table.ArrowInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a plugin's scan from an Arrow stream. */
public final class StreamInput implements ArrowInput {
    @Override
    public List<Field> columns(InputStream stream) throws IOException {
        return decoderOf(stream).fields();
    }

    @Override
    public BatchReader open(InputStream stream, ScanRequest request) {
        return new Reader(stream, request);
    }

    private static BatchDecoder decoderOf(InputStream stream) throws IOException {
        ArrowMessage schema = ArrowStreams.read(stream);
        if (schema == null) {
            throw ArrowMessage.damaged("the stream has no schema");
        }
        return new BatchDecoder(schema);
    }

    private static final class Reader implements BatchReader {
        private final InputStream stream;
        private final ScanRequest request;
        private @Nullable BatchDecoder decoder;
        private List<Field> given = List.of();
        private int[] positions = {};
        private Batch decoded = new Batch(new Column[0], 0);
        private int start;
        private int count;
        private long wanted;

        Reader(InputStream stream, ScanRequest request) {
            this.stream = stream;
            this.request = request;
            this.wanted = request.limit();
        }

        @Override
        public int next() throws IOException {
            if (decoder == null) {
                decoder = decoderOf(stream);
                given = decoder.fields();
                positions = ColumnWidening.match(given, request.columns());
            }
            start += count;
            while (wanted > 0 && start == decoded.size()) {
                ArrowMessage message = ArrowStreams.read(stream);
                if (message == null) {
                    wanted = 0;
                } else {
                    decoded = decoder.decode(message);
                    start = 0;
                }
            }
            count = (int) Math.min(wanted, Math.min(request.batchRows(), decoded.size() - start));
            wanted -= count;
            return count;
        }

        @Override
        public Column column(int index) {
            Type type = request.columns().get(index).type();
            int position = positions[index];
            if (position < 0) {
                FlatColumn absent = FlatColumn.of(type);
                for (int row = 0; row < count; row++) {
                    absent.appendNull();
                }
                return absent;
            }
            Column values = decoded.column(position);
            if (count < decoded.size()) {
                FlatColumn part = values.newEmpty();
                part.append(values, start, count);
                values = part;
            }
            return ColumnWidening.of(given.get(position).type(), type).convert(values);
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
