package io.auger.plugin.orc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.plugin.file.FilePluginFactory;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.testkit.PluginKit;
import io.auger.sdk.testkit.TestContext;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrcFormatTest {
    private static final TypeDescription SCHEMA = TypeDescription.fromString(
            "struct<id:bigint,b:boolean,d:double,small:decimal(9,2),wide:decimal(38,2),c:char(5),day:date,ts:timestamp,"
                    + "a:array<struct<x:int,y:string>>,m:map<string,array<int>>,u:uniontype<int,string>,s:struct<x:int,y:string>>");

    @TempDir
    Path root;

    private final Random random = new Random(3);

    @Test
    void randomValuesOfEveryTypeComeBackUnderThePluginKit() throws IOException {
        List<List<Object>> written = write(3, 400);
        assertThat(new PluginKit(this::plugin, "default", "t.orc").check(written.size()))
                .map(row -> row.subList(0, SCHEMA.getChildren().size()))
                .isEqualTo(written);
    }

    @Test
    void aDictionaryWhoseEntriesFirstAppearInLaterBatchesComesBack() throws IOException {
        TypeDescription schema = TypeDescription.fromString("struct<word:string>");
        List<String> words = IntStream.range(0, 20_000)
                .mapToObj(row -> row % 9000 == 8999 ? null : row % 7000 == 6999 ? "" : "w" + row / 25)
                .toList();
        VectorizedRowBatch batch = schema.createRowBatch(words.size());
        BytesColumnVector vector = (BytesColumnVector) batch.cols[0];
        vector.noNulls = false;
        for (String word : words) {
            vector.isNull[batch.size] = word == null;
            vector.setVal(batch.size++, String.valueOf(word).getBytes(UTF_8));
        }
        try (Writer writer = OrcFile.createWriter(
                new org.apache.hadoop.fs.Path(root.resolve("t.orc").toUri()),
                OrcFile.writerOptions(new Configuration()).setSchema(schema))) {
            writer.addRowBatch(batch);
        }
        assertThat(new PluginKit(this::plugin, "default", "t.orc").check(words.size()))
                .map(row -> row.get(0))
                .isEqualTo(words);
    }

    @Test
    void filtersSkipRowGroups() throws IOException {
        write(1, 5000);
        ScanRequest request = ScanRequest.of(List.of(new Field("id", Type.BIGINT)))
                .withFilters(List.of(
                        new RowFilter.Compare(new RowFilter.Operand(0, List.of()), RowFilter.Relation.EQUAL, 2500L)));
        Table table = plugin().table(new TableRequest("someone", "default", "t.orc", Map.of(), Set.of(), Map.of()));
        try (BatchReader reader = plugin().open(table.scan(request).splits().get(0), request)) {
            assertThat(reader.next()).isEqualTo(1000);
            assertThat(((LongColumn) reader.column(0)).get(0)).isEqualTo(2000);
            assertThat(reader.next()).isZero();
        }
    }

    @Test
    void damageIsAnErrorThatNamesTheFile() throws IOException {
        write(1, 100);
        byte[] whole = Files.readAllBytes(root.resolve("t.orc"));
        byte[] holed = whole.clone();
        Arrays.fill(holed, 3, whole.length / 2, (byte) 0x55);
        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), Arrays.copyOf(whole, 2), holed)) {
            Files.write(root.resolve("bad.orc"), damaged);
            assertThatThrownBy(() -> new PluginKit(this::plugin, "default", "bad.orc").check(100))
                    .isInstanceOf(AugerException.class)
                    .hasMessageContaining("bad.orc");
        }
    }

    private StoragePlugin plugin() {
        return new FilePluginFactory()
                .create(
                        "dfs",
                        Map.of("workspaces", Map.of("default", Map.of("location", root.toString()))),
                        new TestContext());
    }

    private List<List<Object>> write(int stripes, int rowsEach) throws IOException {
        List<List<Object>> rows = new ArrayList<>();
        OrcFile.WriterOptions options = OrcFile.writerOptions(new Configuration())
                .setSchema(SCHEMA)
                .rowIndexStride(1000)
                .useUTCTimestamp(true);
        try (Writer writer = OrcFile.createWriter(
                new org.apache.hadoop.fs.Path(root.resolve("t.orc").toUri()), options)) {
            for (int stripe = 0; stripe < stripes; stripe++) {
                VectorizedRowBatch batch = SCHEMA.createRowBatch(rowsEach * 4);
                for (; batch.size < rowsEach; batch.size++) {
                    ((LongColumnVector) batch.cols[0]).vector[batch.size] = rows.size();
                    List<Object> row = new ArrayList<>(List.of((long) rows.size()));
                    for (int i = 1; i < batch.numCols; i++) {
                        row.add(fill(SCHEMA.getChildren().get(i), batch.cols[i], batch.size));
                    }
                    rows.add(row);
                }
                writer.addRowBatch(batch);
                writer.writeIntermediateFooter();
            }
        }
        return rows;
    }

    /** Sets a random value, and returns it as it should be read. */
    private Object fill(TypeDescription type, ColumnVector vector, int row) {
        if (random.nextInt(3) == 0) {
            vector.noNulls = false;
            vector.isNull[row] = true;
            return null;
        }
        List<TypeDescription> children = type.getChildren();
        List<Object> members = new ArrayList<>();
        int small = random.nextInt(3);
        if (vector instanceof LongColumnVector longs) {
            longs.vector[row] = small % 2;
            return type.getCategory() == TypeDescription.Category.BOOLEAN
                    ? (Object) (small == 1)
                    : (Object) longs.vector[row];
        } else if (vector instanceof DoubleColumnVector doubles) {
            doubles.vector[row] = List.of(0.0, 1.5, Double.NaN).get(small);
            return doubles.vector[row];
        } else if (vector instanceof DecimalColumnVector decimals) {
            BigDecimal value = BigDecimal.valueOf(small - 1)
                    .movePointRight(type.getPrecision() - 4)
                    .setScale(2);
            decimals.set(row, HiveDecimal.create(value));
            return value;
        } else if (vector instanceof BytesColumnVector bytes) {
            String text = type.getCategory() == TypeDescription.Category.CHAR
                    ? "é".repeat(small)
                    : Long.toString(random.nextLong()).repeat(small);
            bytes.setVal(row, text.getBytes(UTF_8));
            return text;
        } else if (vector instanceof TimestampColumnVector times) {
            long micros = (small - 1) * 1_000_000_000_000_000L + 123_456;
            times.set(row, Timestamp.from(Instant.EPOCH.plusNanos(micros * 1000)));
            return micros;
        } else if (vector instanceof StructColumnVector structs) {
            IntStream.range(0, children.size())
                    .forEach(i -> members.add(fill(children.get(i), structs.fields[i], row)));
        } else if (vector instanceof UnionColumnVector unions) {
            int tag = small % 2;
            unions.tags[row] = tag;
            members.addAll(Arrays.asList((long) tag, null, null));
            members.set(tag + 1, fill(children.get(tag), unions.fields[tag], row));
        } else if (vector instanceof ListColumnVector lists) {
            lists.offsets[row] = lists.childCount;
            lists.lengths[row] = small;
            IntStream.range(0, small).forEach(i -> members.add(fill(children.get(0), lists.child, lists.childCount++)));
        } else {
            MapColumnVector maps = (MapColumnVector) vector;
            maps.offsets[row] = maps.childCount;
            maps.lengths[row] = small;
            for (int i = 0; i < small; i++) {
                ((BytesColumnVector) maps.keys).setVal(maps.childCount, ("k" + i).getBytes(UTF_8));
                members.add(Arrays.asList("k" + i, fill(children.get(1), maps.values, maps.childCount++)));
            }
        }
        return members;
    }
}
