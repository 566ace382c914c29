package io.auger.plugin.sequencefile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.plugin.file.FilePluginFactory;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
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
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SequenceFormatTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @EnumSource
    void keepsTheContractAndNamesAFileThatWasCutShort(CompressionType compression) throws IOException {
        write(compression, 40, 2);
        assertThat(new PluginKit(this::plugin, "default", "t.seq")
                        .check(40)
                        .get(7)
                        .get(0))
                .isEqualTo(ByteBuffer.wrap(new byte[] {0, 0, 0, 7}));

        byte[] whole = Files.readAllBytes(root.resolve("t.seq"));
        Files.write(root.resolve("cut.seq"), Arrays.copyOf(whole, whole.length - 3));
        assertThatThrownBy(() -> new PluginKit(this::plugin, "default", "cut.seq").check(40))
                .isInstanceOf(AugerException.class)
                .hasMessageContaining("cut.seq");
    }

    @ParameterizedTest
    @EnumSource
    void aLargeFileIsSplitAndLosesNoRecord(CompressionType compression) throws IOException {
        write(compression, 5000, 2500);
        ScanRequest request = ScanRequest.of(List.of(new Field("binary_key", Type.VARBINARY)));
        List<Split> splits = plugin().table(
                        new TableRequest("someone", "default", "t.seq", Map.of(), Set.of(), Map.of()))
                .scan(request)
                .splits();
        List<Integer> keys = new ArrayList<>();
        for (Split split : splits) {
            try (BatchReader reader = plugin().open(split, request)) {
                for (int count = reader.next(); count > 0; count = reader.next()) {
                    BytesColumn column = (BytesColumn) reader.column(0);
                    IntStream.range(0, count)
                            .forEach(row ->
                                    keys.add(ByteBuffer.wrap(column.bytes(row)).getInt()));
                }
            }
        }
        assertThat(splits).hasSize(2);
        assertThat(keys).isEqualTo(IntStream.range(0, 5000).boxed().toList());
    }

    private StoragePlugin plugin() {
        return new FilePluginFactory()
                .create(
                        "dfs",
                        Map.of("workspaces", Map.of("default", Map.of("location", root.toString()))),
                        new TestContext());
    }

    private void write(CompressionType compression, int records, int valueBytes) throws IOException {
        Random random = new Random(1);
        byte[] value = new byte[valueBytes];
        try (SequenceFile.Writer out = SequenceFile.createWriter(
                new Configuration(),
                SequenceFile.Writer.file(
                        new org.apache.hadoop.fs.Path(root.resolve("t.seq").toUri())),
                SequenceFile.Writer.keyClass(IntWritable.class),
                SequenceFile.Writer.valueClass(BytesWritable.class),
                SequenceFile.Writer.compression(compression))) {
            for (int key = 0; key < records; key++) {
                random.nextBytes(value);
                out.append(new IntWritable(key), new BytesWritable(value));
            }
        }
    }
}
