package io.auger.plugin.file;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.testkit.PluginKit;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file plugin, with each format, under the SDK's test kit. */
class ContractTest {
    private static final int ROWS = 60;

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "json", "csv"})
    void keepsTheContract(String format) throws IOException {
        Workbench bench = new Workbench(root);
        bench.options.put("store.format", format);
        List<Field> columns = new ArrayList<>(List.of(
                new Field("id", Type.BIGINT),
                new Field("name", Type.VARCHAR),
                new Field("weight", Type.DOUBLE),
                new Field("price", Type.decimal(9, 2)),
                new Field("born", Type.DATE)));
        if (!format.equals("csv")) {
            columns.add(new Field("key", Type.VARBINARY));
            columns.add(new Field("at", Type.struct(List.of(new Field("x", Type.INT), new Field("y", Type.BOOLEAN)))));
        }
        bench.create("t", columns, rows(0));
        bench.create("more", columns, rows(ROWS / 2));
        Path second = Files.move(
                root.resolve("more").resolve(Collections.max(bench.names("more"))), root.resolve("t/more." + format));

        PluginKit kit =
                new PluginKit(() -> new Workbench(root).plugin, bench.request("t")).countingOpen(this::openFiles);

        assertThat(kit.check(ROWS)).extracting(row -> row.get(0)).doesNotHaveDuplicates();
        kit.checkFailure(() -> Files.delete(second));
    }

    private static Object[][] rows(int first) {
        return LongStream.range(first, first + ROWS / 2)
                .mapToObj(id -> Workbench.row(
                        id,
                        id % 7 == 0 ? null : "né" + id,
                        id % 5 == 0 ? null : id / 4.0 - 3,
                        BigDecimal.valueOf(id * 37, 2),
                        19_000 + id,
                        ByteBuffer.wrap(new byte[] {(byte) (id * 4)}),
                        id % 9 == 0 ? null : List.of(id % 4, id % 2 == 0)))
                .toArray(Object[][]::new);
    }

    private long openFiles() {
        File[] descriptors = new File("/proc/self/fd").listFiles();
        return Arrays.stream(descriptors == null ? new File[0] : descriptors)
                .filter(this::isUnderRoot)
                .count();
    }

    private boolean isUnderRoot(File descriptor) {
        try {
            return descriptor.toPath().toRealPath().startsWith(root.toRealPath());
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
