package io.auger.arrow;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ArrowInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.testkit.TestContext;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StreamInputTest {
    private static final List<Field> FIELDS = List.of(new Field("n", Type.INT));

    private static byte[] countingIn(int... batchSizes) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ArrowStreams.write(ArrowSchemas.encode(FIELDS), out);
        int next = 0;
        for (int size : batchSizes) {
            LongColumn numbers = (LongColumn) FlatColumn.of(Type.INT);
            while (numbers.size() < size) {
                numbers.append(next++);
            }
            ArrowStreams.write(new BatchEncoder(FIELDS).encode(new Batch(new Column[] {numbers}, size)), out);
        }
        ArrowStreams.writeEnd(out);
        return out.toByteArray();
    }

    private static List<String> batches(byte[] stream, long limit) throws IOException {
        List<Field> wanted = List.of(new Field("absent", Type.VARCHAR), new Field("N", Type.DOUBLE));
        ScanRequest request = new ScanRequest(wanted, List.of(), limit, Set.of(), false, 2);
        List<String> batches = new ArrayList<>();
        try (BatchReader reader = ArrowInput.of(new TestContext()).open(new ByteArrayInputStream(stream), request)) {
            for (int count = reader.next(); count > 0; count = reader.next()) {
                List<Object> values = new ArrayList<>();
                for (int row = 0; row < count; row++) {
                    assertThat(reader.column(0).flat().isNull(row)).isTrue();
                    values.add(Values.get(Type.DOUBLE, reader.column(1).flat(), row));
                }
                batches.add(values.toString());
            }
        }
        return batches;
    }

    @Test
    void givesTheRequestedColumnsInBatchesOfTheRequestedSize() throws IOException {
        byte[] stream = countingIn(3, 0, 2);
        assertThat(new StreamInput().columns(new ByteArrayInputStream(stream))).isEqualTo(FIELDS);
        assertThat(batches(stream, Long.MAX_VALUE)).containsExactly("[0.0, 1.0]", "[2.0]", "[3.0, 4.0]");
        assertThat(batches(stream, 4)).containsExactly("[0.0, 1.0]", "[2.0]", "[3.0]");
    }
}
