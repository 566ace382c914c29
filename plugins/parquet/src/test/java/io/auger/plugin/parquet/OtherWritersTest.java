package io.auger.plugin.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Encodings, types and layouts that our writer never produces, from parquet-java's. */
class OtherWritersTest {
    private static final int ROWS = 3000;

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"PARQUET_1_0, true", "PARQUET_2_0, true", "PARQUET_2_0, false"})
    void everyEncodingGivesTheValues(WriterVersion version, boolean hasDictionary) throws IOException {
        DataFile file = new ReferenceWriter(version, hasDictionary).write(directory, """
                message m { required int64 id; optional int32 n; optional binary s (STRING); optional double d;
                  optional boolean b; optional fixed_len_byte_array(3) cost (DECIMAL(6, 2)); }""", ROWS, (group, row) -> {
            group.add("id", (long) row);
            if (row % 7 != 0) {
                int n = scrambled(row);
                group.append("n", n)
                        .append("s", "key " + n)
                        .append("d", n / 8.0)
                        .append("b", n > 0)
                        .append("cost", Binary.fromConstantByteArray(new byte[] {
                            (byte) (n >> 31), (byte) (n >> 31), (byte) (n >> 24)
                        }));
            }
        });
        assertThat(read(file, "n")).isEqualTo(expected(n -> (long) n));
        assertThat(read(file, "s")).isEqualTo(expected(n -> "key " + n));
        assertThat(read(file, "d")).isEqualTo(expected(n -> n / 8.0));
        assertThat(read(file, "b")).isEqualTo(expected(n -> n > 0));
        assertThat(read(file, "cost")).isEqualTo(expected(n -> BigDecimal.valueOf(n >> 24, 2)));

        RowFilter filter = new RowFilter.In(new RowFilter.Operand(1, List.of()), List.of(1234L, 2999L));
        ScanRequest request = ScanRequest.of(List.of(new Field("s", Type.VARCHAR), new Field("id", Type.BIGINT)));
        assertThat(RoundTripTest.read(file, request.withFilters(List.of(filter))))
                .contains("key " + scrambled(1234), "key " + scrambled(2999))
                .hasSizeLessThanOrEqualTo(2 * ReferenceWriter.PAGE_ROWS);
    }

    @Test
    void logicalTypesAndOldListsHaveTheirMeaning() throws IOException {
        DataFile file = new ReferenceWriter(WriterVersion.PARQUET_1_0, true)
                .write(
                        directory,
                        """
                message m { required int32 u32 (UINT_32); required int64 u64 (UINT_64); required int96 impala;
                  required int64 nanos (TIMESTAMP(NANOS, true)); required int32 millis (TIME_MILLIS);
                  required fixed_len_byte_array(2) half (FLOAT16); required fixed_len_byte_array(16) id (UUID);
                  required fixed_len_byte_array(12) span (INTERVAL); repeated int32 bare; optional group old (LIST) { repeated group array { required int32 x; } } }""",
                        1,
                        (group, row) -> group.append("u32", -1)
                                .append("u64", -1L)
                                .append("impala", new NanoTime(2_440_589, 1500))
                                .append("nanos", -1L)
                                .append("millis", 1500)
                                .append("half", Binary.fromConstantByteArray(new byte[] {0, (byte) 0xBE}))
                                .append("id", Binary.fromString("0123456789:;<=>?"))
                                .append(
                                        "span",
                                        Binary.fromConstantByteArray(new byte[] {14, 0, 0, 0, 3, 0, 0, 0, 5, 0, 0, 0}))
                                .append("bare", 1)
                                .append("bare", 2)
                                .addGroup("old")
                                .addGroup("array")
                                .add("x", 3));
        assertThat(read(file, "u32")).containsExactly(4_294_967_295L);
        assertThat(read(file, "u64")).containsExactly(new BigDecimal("18446744073709551615"));
        assertThat(read(file, "impala")).containsExactly(86_400_000_001L);
        assertThat(read(file, "nanos")).containsExactly(-1L);
        assertThat(read(file, "millis")).containsExactly(1_500_000L);
        assertThat(read(file, "half")).containsExactly(-1.5);
        assertThat(read(file, "id")).containsExactly("30313233-3435-3637-3839-3a3b3c3d3e3f");
        assertThat(read(file, "span")).containsExactly("P1Y2M3DT0.005S");
        assertThat(read(file, "bare")).containsExactly(List.of(1L, 2L));
        assertThat(read(file, "old")).containsExactly(List.of(List.of(3L)));
    }

    /** Few values at first, so that a dictionary is begun and then given up. */
    private static int scrambled(int row) {
        return (row < 500 ? row % 5 : row) * 0x9E3779B9;
    }

    private static List<Object> expected(IntFunction<Object> value) {
        return IntStream.range(0, ROWS)
                .mapToObj(row -> row % 7 == 0 ? null : value.apply(scrambled(row)))
                .toList();
    }

    private static List<Object> read(DataFile file, String name) throws IOException {
        List<Field> columns =
                new ParquetFormat(FormatSettings.DEFAULTS).describe(file).columns();
        return RoundTripTest.read(file, ScanRequest.of(List.of(columns.get(Field.indexOf(columns, name)))));
    }
}
