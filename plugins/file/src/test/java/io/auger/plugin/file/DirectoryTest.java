package io.auger.plugin.file;

import static io.auger.plugin.file.Workbench.header;
import static io.auger.plugin.file.Workbench.where;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.auger.sdk.AugerException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectoryTest {
    private Workbench bench;

    @BeforeEach
    void makeTree(@TempDir Path root) throws IOException {
        bench = new Workbench(root);
        bench.put("sales/2022/q4/a.json", "{\"id\": 1}");
        bench.put("sales/2023/q1/a.JSON", "{\"id\": 2}");
        bench.put("sales/2023/q2/b.jsonl", "{\"id\": 3, \"note\": \"late\"}");
        bench.put("sales/top.json", "{\"id\": 4}");
        bench.put("sales/2023/_SUCCESS", "x");
        bench.put("sales/.trash/a.json", "x");
    }

    @Test
    void aTreeIsOneTableWithItsDirectoriesFirst() throws IOException {
        assertThat(header(bench.table("sales"))).isEqualTo("dir0 VARCHAR, dir1 VARCHAR, id BIGINT, note VARCHAR");
        assertThat(bench.rows("sales/"))
                .containsExactly("2022|q4|1|null", "2023|q1|2|null", "2023|q2|3|late", "null|null|4|null");
        assertThat(bench.rows("sales/top.json", "filename", "suffix", "filepath", "fqn"))
                .containsExactly("top.json|json|" + bench.root + "/sales|" + bench.root + "/sales/top.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "sales/*; 1 2 3 4",
                "sales/202?/q[1-3]; 2 3",
                "sales/202[^2]; 2 3",
                "sales/202[!3]; 1",
                "sales/{2022,2023/q{2,9}}; 1 3",
                "sales/{2023,202*}/*/a.*; 1 2",
                "sales/t\\op.json; 4"
            })
    void globsChooseEachFileOnce(String glob, String ids) throws IOException {
        assertThat(bench.rows(glob, "id")).containsExactly(ids.split(" "));
    }

    @Test
    void aNameIsAGlobOnlyIfNoFileHasIt() throws IOException {
        bench.put("a[1].json", "{\"id\": 1}");
        bench.put("a1.json", "{\"id\": 2}");
        assertThat(bench.rows("a[1].json")).containsExactly("1");
        assertThat(bench.table("b*")).isNull();
        assertThat(bench.table("a1.json/below")).isNull();
    }

    @Test
    void pathsStayInTheirWorkspace() {
        assertThatThrownBy(() -> bench.table("../other")).hasMessageContaining("leads out of the workspace dfs.w");
        assertThatThrownBy(() -> bench.table("{..,sales}/other")).hasMessageContaining("has ..");
    }

    @Test
    void keysOfDirectoriesAreTypedColumnsUnlessTheDataHasThem() throws IOException {
        bench.put("t/year=2024/day=2024-01-31/zip=007/who=a%2Fb+c/a.json", "{\"n\": 1, \"filename\": \"own\"}");
        bench.put("t/year=__HIVE_DEFAULT_PARTITION__/a.json", "{\"n\": 2}");
        assertThat(header(bench.table("t")))
                .endsWith("filename VARCHAR, year BIGINT, day DATE, zip VARCHAR, who VARCHAR");
        assertThat(bench.rows("t", "n", "filename", "year", "day", "zip", "who"))
                .containsExactly("1|own|2024|2024-01-31|007|a/b+c", "2|null|null|null|null|null");
    }

    @Test
    void aColumnOfPrunedFilesIsNull() throws IOException {
        bench.mentioned.add("note");
        assertThat(bench.rows(where(bench.table("sales"), "dir0", "2022"), "id", "note"))
                .containsExactly("1|null");
        assertThat(bench.rows(where(bench.table("sales"), "dir0", "1999"), "id"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"bad.json", "bad.parquet", "README"})
    void anUnreadableFileMattersOnlyIfItSurvivesPruning(String name) throws IOException {
        bench.put("sales/2025/" + name, "<html>");
        assertThat(bench.rows(where(bench.table("sales"), "dir0", "2022"), "id"))
                .containsExactly("1");
        assertThatThrownBy(() -> bench.rows("sales"))
                .isInstanceOf(AugerException.class)
                .hasMessageContaining(name);
    }

    @Test
    void brokenAndCircularLinksAreErrors() throws IOException {
        Files.createSymbolicLink(bench.root.resolve("sales/2022/gone.json"), bench.root.resolve("nothing"));
        Files.createSymbolicLink(bench.root.resolve("sales/2023/q1/up"), bench.root.resolve("sales/2023"));
        assertThatThrownBy(() -> bench.rows("sales/2022")).hasMessageContaining("gone.json");
        assertThatThrownBy(() -> bench.rows("sales/2023")).hasMessageContaining("is a link back to");
    }

    @Test
    void anEmptyDirectoryHasNoRowsOrColumns() throws IOException {
        bench.put("none/.keep", "");
        assertThat(header(bench.table("none"))).isEmpty();
        assertThat(bench.rows("none")).isEmpty();
    }

    @Test
    void aFormatComesFromTheTypeArgumentOrTheWorkspace() throws IOException {
        bench.put("log", "{\"id\": 1}");
        assertThatThrownBy(() -> bench.table("log")).hasMessageContaining("is not known");
        Map<String, Object> workspace = Map.of("location", bench.root.toString(), "defaultInputFormat", "j");
        Map<String, Object> formats = Map.of("j", Map.of("type", "json"), "pdf", Map.of("type", "unheard-of"));
        assertThat(new Workbench(bench.root, Map.of("workspaces", Map.of("w", workspace), "formats", formats))
                        .rows("log"))
                .containsExactly("1");
        bench.arguments.put("type", "json");
        assertThat(bench.rows("log")).containsExactly("1");
    }

    @Test
    void resourcesAreTables() throws IOException {
        Workbench cp = new Workbench(Path.of("/"), Map.of("connection", "classpath:///"));
        assertThat(cp.rows("bootstrap-storage-plugins.json").get(0)).contains("classpath:///");
        cp.arguments.put("type", "text");
        assertThat(cp.rows("META-INF/maven/org.brotli/dec/*.properties", "filename"))
                .contains("pom.properties");
    }

    @ParameterizedTest
    @CsvSource({
        "gz,gz",
        "bz2,bzip2",
        "ZST,zstd",
        "xz,xz",
        "lz4,lz4-framed",
        "lz4,hadoop-lz4",
        "snappy,snappy-framed",
        "snappy,hadoop-snappy",
        "deflate,deflate",
        "zip,zip"
    })
    void compressedFilesAreReadAndCutOnesRefused(String suffix, String codec) throws IOException {
        byte[] whole = compress(
                codec,
                IntStream.range(0, 300).mapToObj(i -> "{\"n\": " + i + "}\n").collect(Collectors.joining()));
        bench.put("whole.json." + suffix, whole);
        bench.put("cut.json." + suffix, Arrays.copyOf(whole, whole.length / 2));
        assertThat(bench.rows("whole.json." + suffix)).hasSize(300).endsWith("299");
        assertThatThrownBy(() -> bench.rows("cut.json." + suffix))
                .isInstanceOf(AugerException.class)
                .hasMessageContaining("cut.json");
    }

    @Test
    void gzipMembersFollowOneAnother() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write(compress("gz", "{\"n\": 1}\n"));
        joined.write(compress("gz", "{\"n\": 2}\n"));
        bench.put("two.json.gz", joined.toByteArray());
        assertThat(bench.rows("two.json.gz")).containsExactly("1", "2");
    }

    private static byte[] compress(String codec, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (codec) {
            case "hadoop-lz4" -> new Lz4HadoopStreams().createOutputStream(bytes);
            case "hadoop-snappy" -> new SnappyHadoopStreams().createOutputStream(bytes);
            case "zip" -> new ZipOutputStream(bytes);
            default -> new CompressorStreamFactory().createCompressorOutputStream(codec, bytes);
        }) {
            if (out instanceof ZipOutputStream zip) {
                zip.putNextEntry(new ZipEntry("rows.json"));
            }
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
