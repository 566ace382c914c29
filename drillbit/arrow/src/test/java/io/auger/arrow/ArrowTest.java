package io.auger.arrow;

import static io.auger.arrow.RandomRows.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.DateMilliVector;
import org.apache.arrow.vector.LargeVarCharVector;
import org.apache.arrow.vector.PeriodDuration;
import org.apache.arrow.vector.SmallIntVector;
import org.apache.arrow.vector.TimeStampNanoVector;
import org.apache.arrow.vector.TimeStampSecVector;
import org.apache.arrow.vector.UInt1Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.util.Text;
import org.junit.jupiter.api.Test;

class ArrowTest {
    @Test
    void randomBatchesSurviveArrowsOwnReaderAndWriter() throws IOException {
        for (int seed = 0; seed < 500; seed++) {
            RandomRows random = new RandomRows(seed);
            List<Field> fields = random.fields(3);
            Batch batch = random.batch(fields);
            Batch direct = new BatchDecoder(fields).decode(new BatchEncoder(fields).encode(batch));
            assertThat(rows(fields, direct)).as("seed %d", seed).isEqualTo(rows(fields, batch));

            byte[] ours = stream(fields, batch);
            assertThat(ArrowSchemas.decode(ArrowStreams.read(new ByteArrayInputStream(ours))))
                    .isEqualTo(fields);
            try (RootAllocator allocator = new RootAllocator();
                    ArrowStreamReader reader = new ArrowStreamReader(new ByteArrayInputStream(ours), allocator)) {
                assertThat(reader.loadNextBatch()).isTrue();
                assertThat(read(stream(reader.getVectorSchemaRoot())))
                        .as("seed %d", seed)
                        .isEqualTo(rows(fields, batch));
            }
        }
    }

    @Test
    void arrowSeesTheValuesThatWereMeant() throws IOException {
        BigDecimal wide = new BigDecimal("-123456789012345678901234567890.12");
        assertThat(seenByArrow(Type.decimal(38, 2), wide)).isEqualTo(wide);
        assertThat(seenByArrow(Type.BOOLEAN, true)).isEqualTo(true);
        assertThat(seenByArrow(Type.INT, -7L)).isEqualTo(-7);
        assertThat(seenByArrow(Type.FLOAT, 1.5)).isEqualTo(1.5f);
        assertThat(seenByArrow(Type.TIMESTAMP, 1L)).isEqualTo(LocalDateTime.parse("1970-01-01T00:00:00.000001"));
        assertThat(seenByArrow(Type.INTERVAL_DAY, 2_000_000L)).isEqualTo(Duration.ofSeconds(2));
        assertThat(seenByArrow(Type.INTERVAL_YEAR, -14L))
                .isEqualTo(new PeriodDuration(Period.ofMonths(-14), Duration.ZERO));
        assertThat(seenByArrow(Type.JSON, "[1]")).isEqualTo(new Text("[1]"));
        assertThat(seenByArrow(Type.list(Type.BIGINT), Arrays.asList(1L, null))).isEqualTo(Arrays.asList(1L, null));
    }

    @Test
    void readsOtherWidthsAndUnits() throws IOException {
        try (RootAllocator allocator = new RootAllocator();
                SmallIntVector small = new SmallIntVector("a", allocator);
                UInt1Vector unsigned = new UInt1Vector("b", allocator);
                DateMilliVector date = new DateMilliVector("c", allocator);
                TimeStampSecVector seconds = new TimeStampSecVector("d", allocator);
                TimeStampNanoVector nanos = new TimeStampNanoVector("e", allocator);
                LargeVarCharVector text = new LargeVarCharVector("f", allocator)) {
            small.setSafe(0, -3);
            unsigned.setSafe(0, 200);
            date.setSafe(0, -86_400_000L);
            seconds.setSafe(0, 2);
            nanos.setSafe(0, 5_000);
            text.setSafe(0, "né".getBytes(UTF_8));
            VectorSchemaRoot root = VectorSchemaRoot.of(small, unsigned, date, seconds, nanos, text);
            root.setRowCount(1);
            assertThat(read(stream(root))).containsExactly(List.of(-3L, 200L, -1L, 2_000_000L, 5L, "né"));
        }
    }

    @Test
    void sendsNothingOfWhatLiesUnderANull() {
        LongColumn column = new LongColumn();
        column.append(Long.MAX_VALUE);
        column.writableNulls()[0] = true;
        for (Type type : List.of(Type.INT, Type.BIGINT, Type.BOOLEAN, Type.decimal(20, 0))) {
            ArrowMessage message =
                    new BatchEncoder(List.of(new Field("a", type))).encode(new Batch(new Column[] {column}, 1));
            assertThat(message.body()).containsOnly(0);
        }
    }

    @Test
    void damageIsANamedErrorOrHarmless() throws IOException {
        int refused = 0;
        for (int seed = 0; seed < 3000; seed++) {
            RandomRows rows = new RandomRows(seed);
            List<Field> fields = rows.fields(2);
            byte[] bytes = stream(fields, rows.batch(fields));
            Random random = new Random(seed);
            byte[] cut = Arrays.copyOf(bytes, random.nextInt(bytes.length));
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("the stream ends early");
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                read(bytes);
            } catch (AugerException expected) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    private static Object seenByArrow(Type type, Object value) throws IOException {
        byte[] bytes = stream(List.of(new Field("a", type)), new Batch(new Column[] {Values.column(type, value)}, 1));
        try (RootAllocator allocator = new RootAllocator();
                ArrowStreamReader reader = new ArrowStreamReader(new ByteArrayInputStream(bytes), allocator)) {
            reader.loadNextBatch();
            return reader.getVectorSchemaRoot().getVector(0).getObject(0);
        }
    }

    private static byte[] stream(List<Field> fields, Batch batch) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ArrowStreams.write(ArrowSchemas.encode(fields), out);
        ArrowStreams.write(new BatchEncoder(fields).encode(batch), out);
        ArrowStreams.writeEnd(out);
        return out.toByteArray();
    }

    private static byte[] stream(VectorSchemaRoot root) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ArrowStreamWriter writer = new ArrowStreamWriter(root, null, out)) {
            writer.writeBatch();
        }
        return out.toByteArray();
    }

    private static List<List<Object>> read(byte[] stream) throws IOException {
        InputStream in = new ByteArrayInputStream(stream);
        List<List<Object>> rows = new ArrayList<>();
        BatchDecoder decoder = null;
        for (ArrowMessage message = ArrowStreams.read(in); message != null; message = ArrowStreams.read(in)) {
            if (decoder == null) {
                decoder = new BatchDecoder(message);
            } else {
                Batch batch = decoder.decode(message);
                // Without values to bound it, a damaged row count can be anything.
                if (batch.size() < 1000) {
                    rows.addAll(rows(decoder.fields(), batch));
                }
            }
        }
        return rows;
    }
}
