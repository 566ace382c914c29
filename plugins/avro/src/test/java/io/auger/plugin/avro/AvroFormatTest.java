package io.auger.plugin.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.plugin.file.FilePluginFactory;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.testkit.PluginKit;
import io.auger.sdk.testkit.TestContext;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AvroFormatTest {
    private static final Schema SCHEMA = new Schema.Parser().parse("""
            {"type": "record", "name": "r", "fields": [
              {"name": "id", "type": "long"},
              {"name": "name", "type": ["null", "string"]},
              {"name": "either", "type": ["int", "string"]},
              {"name": "price", "type": {"type": "bytes", "logicalType": "decimal", "precision": 9, "scale": 2}},
              {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
              {"name": "tags", "type": {"type": "map", "values": {"type": "array", "items": "float"}}}]}""");

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"null", "deflate", "snappy", "zstandard", "bzip2", "xz"})
    void keepsTheContractWithEveryCodec(String codec) throws IOException {
        write(codec, 50, "x");
        List<List<Object>> rows = new PluginKit(this::plugin, "default", "t.avro").check(50);
        assertThat(rows.get(1).subList(0, 6))
                .containsExactly(1L, "x", "1", new BigDecimal("-0.01"), 1000L, List.of(List.of("k", List.of(0.5))));
        assertThat(rows.get(2).subList(1, 3)).containsExactly(null, "even");
    }

    @Test
    void aLargeFileIsSplitAndLosesNoRecord() throws IOException {
        write("null", 20_000, "x".repeat(2000));
        ScanRequest request = ScanRequest.of(List.of(new Field("id", Type.BIGINT)));
        List<Split> splits = plugin().table(
                        new TableRequest("someone", "default", "t.avro", Map.of(), Set.of(), Map.of()))
                .scan(request)
                .splits();
        long next = 0;
        for (Split split : splits) {
            try (BatchReader reader = plugin().open(split, request)) {
                for (int count = reader.next(); count > 0; next += count, count = reader.next()) {
                    assertThat(((LongColumn) reader.column(0)).get(0)).isEqualTo(next);
                }
            }
        }
        assertThat(splits).hasSize(3);
        assertThat(next).isEqualTo(20_000);
    }

    @Test
    void aFileCutAnywhereInABlockIsAnErrorThatNamesIt() throws IOException {
        write("null", 5, "x");
        byte[] whole = Files.readAllBytes(root.resolve("t.avro"));
        for (int cut = 1; cut < 60; cut++) {
            Files.write(root.resolve("cut.avro"), Arrays.copyOf(whole, whole.length - cut));
            assertThatThrownBy(() -> new PluginKit(this::plugin, "default", "cut.avro").check(5))
                    .isInstanceOf(AugerException.class)
                    .hasMessageContaining("cut.avro");
        }
    }

    private StoragePlugin plugin() {
        return new FilePluginFactory()
                .create(
                        "dfs",
                        Map.of("workspaces", Map.of("default", Map.of("location", root.toString()))),
                        new TestContext());
    }

    private void write(String codec, int rows, String name) throws IOException {
        try (DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<GenericRecord>(SCHEMA))) {
            out.setCodec(CodecFactory.fromString(codec))
                    .setSyncInterval(500)
                    .create(SCHEMA, root.resolve("t.avro").toFile());
            for (int id = 0; id < rows; id++) {
                out.append(new GenericRecordBuilder(SCHEMA)
                        .set("id", (long) id)
                        .set("name", id % 2 == 0 ? null : name)
                        .set("either", id % 2 == 0 ? "even" : (Object) id)
                        .set("price", ByteBuffer.wrap(BigInteger.valueOf(-id).toByteArray()))
                        .set("at", (long) id)
                        .set("tags", Map.of("k", List.of(0.5f)))
                        .build());
            }
        }
    }
}
