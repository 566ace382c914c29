package io.auger.plugin.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.column.Values;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.file.LocalFile;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final List<String> CODECS = List.of("snappy", "zstd", "gzip", "lz4", "none");
    private static final ParquetFormat READER = new ParquetFormat(FormatSettings.DEFAULTS);

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void whatIsWrittenIsReadHoweverItIsAskedFor(int seed) throws IOException {
        Random random = new Random(seed);
        RandomValues values = new RandomValues(
                random, new double[] {0, 0.0001, 0.3}[seed % 3], new int[] {5, 3000, 1 << 30, 200}[seed % 4]);
        List<Field> columns = new ArrayList<>();
        RandomValues.SCALARS.forEach(type -> columns.add(new Field("c" + columns.size(), type)));
        Stream.generate(() -> values.type(3))
                .limit(3)
                .forEach(type -> columns.add(new Field("c" + columns.size(), type)));
        List<List<Object>> rows = rows(values, columns, seed < 4 ? 36_000 : 1 + random.nextInt(3000));
        DataFile file = write(columns, rows, CODECS.get(seed % 5), seed < 4 ? Long.MAX_VALUE : 200_000);

        ParquetDescription description = READER.describe(file);
        assertThat(description.columns()).isEqualTo(columns);
        ScanRequest request =
                new ScanRequest(columns, List.of(), Long.MAX_VALUE, Set.of(), false, 1 + random.nextInt(3000));
        int first = 0;
        for (DescribedFormat.Piece piece : READER.pieces(description, request)) {
            try (BatchReader reader = READER.open(file, description, piece, request)) {
                for (int size = reader.next(); size > 0; first += size, size = reader.next()) {
                    for (int index = 0; index < columns.size(); index++) {
                        checkSome(random, reader, index, columns.get(index).type(), rows.subList(first, first + size));
                    }
                }
            }
        }
        assertThat(first).isEqualTo(rows.size());
    }

    @Test
    void onlyTheWantedFieldsOfAStructAreRead() throws IOException {
        Type whole = Type.struct(List.of(new Field("a", Type.INT), new Field("b", Type.list(Type.VARCHAR))));
        DataFile file = write(
                List.of(new Field("s", whole)),
                List.of(List.of(List.of(1L, List.of("x"))), Collections.singletonList(null)),
                "none",
                1 << 20);
        assertThat(read(
                        file,
                        ScanRequest.of(List.of(
                                new Field("s", Type.struct(whole.fields().subList(1, 2)))))))
                .containsExactly(List.of(List.of("x")), null);
        assertThat(read(file, ScanRequest.of(List.of(new Field("s", Type.struct(List.of()))))))
                .containsExactly(List.of(), null);
    }

    @Test
    void pruningDropsGroupsButNeverAMatchingRow() throws IOException {
        RandomValues values = new RandomValues(new Random(1), 0.2, 12);
        for (Type type : List.of(
                Type.BOOLEAN, Type.INT, Type.FLOAT, Type.DOUBLE, Type.VARCHAR, Type.VARBINARY, Type.decimal(38, 7))) {
            List<Field> columns = List.of(new Field("c", type));
            List<List<Object>> rows = rows(values, columns, 60);
            DataFile file = write(columns, rows, "none", 1);
            int dropped = 0;
            for (int trial = 0; trial < 60; trial++) {
                RowFilter.Compare filter = new RowFilter.Compare(
                        new RowFilter.Operand(0, List.of()),
                        RowFilter.Relation.values()[trial % 6],
                        values.present(type));
                List<Object> kept = read(file, ScanRequest.of(columns).withFilters(List.of(filter)));
                dropped += rows.size() - kept.size();
                assertThat(matching(type, kept.stream(), filter))
                        .isEqualTo(matching(type, rows.stream().map(row -> row.get(0)), filter));
            }
            assertThat(dropped).as(type.toString()).isPositive();
        }
    }

    @Test
    void aDamagedFileGivesAnErrorThatNamesItOrElseTheSameRows() throws IOException {
        Random random = new Random(2);
        List<Field> columns = List.of(new Field("c", Type.list(Type.VARCHAR)));
        DataFile file = write(columns, rows(new RandomValues(random, 0.2, 40), columns, 200), "snappy", 1 << 20);
        List<Object> expected = read(file, ScanRequest.of(columns));
        byte[] whole = Files.readAllBytes(Path.of(file.path()));
        int dataEnd = (int) READER.describe(file).footer().dataEnd();
        int refused = 0;
        for (int trial = 0; trial < 300; trial++) {
            byte[] bytes = Arrays.copyOf(whole, trial % 10 == 0 ? 1 + random.nextInt(whole.length - 1) : whole.length);
            bytes[random.nextInt(Math.min(dataEnd, bytes.length))] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(read(
                                LocalFile.of(Files.write(directory.resolve("bad.parquet"), bytes)),
                                ScanRequest.of(columns)))
                        .isEqualTo(expected);
            } catch (AugerException e) {
                assertThat(e).hasMessageContaining("bad.parquet");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(250);
    }

    private static List<Object> matching(Type type, Stream<Object> values, RowFilter.Compare filter) {
        return values.filter(Objects::nonNull)
                .filter(value -> {
                    int order = Ordering.compare(Values.column(type, value), 0, Values.column(type, filter.value()), 0);
                    return switch (filter.relation()) {
                        case EQUAL -> order == 0;
                        case NOT_EQUAL -> order != 0;
                        case LESS -> order < 0;
                        case LESS_OR_EQUAL -> order <= 0;
                        case GREATER -> order > 0;
                        case GREATER_OR_EQUAL -> order >= 0;
                    };
                })
                .toList();
    }

    /** Asks for all of a batch's rows, a few, or none. */
    private static void checkSome(Random random, BatchReader reader, int index, Type type, List<List<Object>> rows)
            throws IOException {
        int way = random.nextInt(4);
        if (way == 0) {
            return;
        }
        int[] wanted = IntStream.range(0, rows.size())
                .filter(row -> way == 1 || random.nextInt(way == 2 ? 2 : 20) == 0)
                .toArray();
        FlatColumn column = (way == 1 ? reader.column(index) : reader.column(index, wanted, wanted.length)).flat();
        assertThat(column.size()).isEqualTo(rows.size());
        assertThat(Arrays.stream(wanted)
                        .mapToObj(row -> Values.get(type, column, row))
                        .toList())
                .isEqualTo(Arrays.stream(wanted)
                        .mapToObj(row -> rows.get(row).get(index))
                        .toList());
    }

    private static List<List<Object>> rows(RandomValues values, List<Field> columns, int count) {
        return Stream.generate(() -> columns.stream()
                        .map(column -> values.value(column.type()))
                        .toList())
                .limit(count)
                .toList();
    }

    private DataFile write(List<Field> columns, List<List<Object>> rows, String codec, long blockBytes)
            throws IOException {
        Map<String, Object> options =
                Map.of("store.parquet.compression", codec, "store.parquet.block-size", blockBytes);
        Path path = directory.resolve("t.parquet");
        int batchRows = blockBytes == 1 ? 3 : 700;
        try (OutputStream out = Files.newOutputStream(path)) {
            BatchWriter writer = new ParquetFormat(new FormatSettings(Map.of(), Map.of(), options, Set.of(), List.of()))
                    .writer(columns, out);
            for (int from = 0; from < rows.size(); from += batchRows) {
                List<List<Object>> some = rows.subList(from, Math.min(rows.size(), from + batchRows));
                Column[] batch = new Column[columns.size()];
                for (int i = 0; i < batch.length; i++) {
                    FlatColumn flat = FlatColumn.of(columns.get(i).type());
                    for (List<Object> row : some) {
                        Values.append(columns.get(i).type(), row.get(i), flat);
                    }
                    DictionaryColumn coded = new DictionaryColumn();
                    coded.set(
                            flat,
                            DictionaryColumn.newStamp(),
                            IntStream.range(0, some.size()).toArray(),
                            some.size());
                    batch[i] = from / batchRows % 2 == 0 ? flat : coded;
                }
                writer.write(new Batch(batch, some.size()));
            }
            writer.finish();
        }
        return LocalFile.of(path);
    }

    /** The values of the request's first column. */
    static List<Object> read(DataFile file, ScanRequest request) throws IOException {
        List<Object> values = new ArrayList<>();
        ParquetDescription description = READER.describe(file);
        for (DescribedFormat.Piece piece : READER.pieces(description, request)) {
            try (BatchReader reader = READER.open(file, description, piece, request)) {
                for (int size = reader.next(); size > 0; size = reader.next()) {
                    FlatColumn column = reader.column(0).flat();
                    IntStream.range(0, size)
                            .forEach(row -> values.add(
                                    Values.get(request.columns().get(0).type(), column, row)));
                }
            }
        }
        return values;
    }
}
