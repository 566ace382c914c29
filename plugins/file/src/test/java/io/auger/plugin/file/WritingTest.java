package io.auger.plugin.file;

import static io.auger.plugin.file.SchemaTest.fields;
import static io.auger.plugin.file.Workbench.header;
import static io.auger.plugin.file.Workbench.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.sdk.write.TableWrite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
    private static final List<Field> COLUMNS = fields("id", Type.BIGINT, "job", Type.VARCHAR);

    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path root) {
        bench = new Workbench(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "json", "csv", "csvh", "tsv", "psv"})
    void aTableKeepsItsColumnsFromNoRowsOn(String format) throws IOException {
        bench.options.put("store.format", format);
        bench.create("t", fields("id", Type.INT, "zip", Type.VARCHAR, "day", Type.DATE, "cost", Type.decimal(6, 2)));
        bench.options.clear();
        assertThat(header(bench.table("t"))).isEqualTo("id INT, zip VARCHAR, day DATE, cost DECIMAL(6, 2)");
        assertThat(bench.rows("t")).isEmpty();
        bench.insert("t", row(1, "12", 1, new BigDecimal("1.250")), row(null, "a,\"b\"\n|", null, null));
        assertThat(bench.rows("t")).containsExactly("1|12|1970-01-02|1.25", "null|a,\"b\"\n||null|null");
    }

    @Test
    void textShowsItsHeaderToAQueryOfCells() throws IOException {
        bench.options.put("store.format", "csv");
        bench.create("t", COLUMNS, row(1, "mate"));
        assertThat(bench.names("t")).containsExactly(".drill.schema", "0_0_0.csv");
        bench.mentioned.add("columns");
        assertThat(bench.rows("t")).containsExactly("[\"id\",\"job\"]", "[\"1\",\"mate\"]");
    }

    @Test
    void foreignTextIsNotAddedTo() throws IOException {
        bench.put("t/a.csv", "id;job\n1;mate\n");
        assertThatThrownBy(() -> bench.insert("t")).hasMessageContaining("laid out");
    }

    @Test
    void nothingShowsBeforeTheCommitOrAfterAnAbort() throws IOException {
        try (TableWrite write = bench.plugin.createTable(bench.request("t"), COLUMNS, List.of())) {
            bench.fill(write, 0, row(1, "a"));
            assertThat(bench.table("t")).isNull();
        }
        assertThat(bench.names("")).isEmpty();
        bench.create("t", COLUMNS, row(1, "a"));
        try (TableWrite write = bench.plugin.insert(bench.request("t"), List.of())) {
            bench.fill(write, 0, row(2, "b"));
            assertThat(bench.rows("t")).containsExactly("1|a");
        }
        assertThat(bench.names("t")).containsExactly("0_0_0.parquet");
    }

    @Test
    void ofTwoTablesOfOneNameTheFirstStays() throws IOException {
        try (TableWrite late = bench.plugin.createTable(bench.request("t"), COLUMNS, List.of())) {
            bench.create("t", COLUMNS, row(1, "a"));
            assertThatThrownBy(late::commit)
                    .hasMessage("A table or view with given name [t] already exists in schema [dfs.w]");
        }
        assertThat(bench.plugin.createTable(bench.request("t"), COLUMNS, List.of()))
                .isNull();
        assertThat(bench.rows("t")).containsExactly("1|a");
    }

    @Test
    void theFilesOfAKilledInsertStayHidden() throws IOException {
        bench.put("t/a.json", "{\"n\": 1}");
        bench.put("t/insert-7-0_0_0.json", "{\"n\": 2}");
        Path marker = bench.put("t/.auger-pending-7", "");
        assertThat(bench.rows("t")).containsExactly("1");
        assertThat(bench.rows("t/*.json")).containsExactly("1");
        Files.delete(marker);
        assertThat(bench.rows("t")).containsExactly("1", "2");
    }

    @Test
    void readersSeeWholeInsertsWhileSeveralRun() throws IOException {
        bench.create("t", COLUMNS);
        List<CompletableFuture<Void>> inserts = Stream.generate(
                        () -> CompletableFuture.runAsync(this::insertFiveFiles, task -> new Thread(task).start()))
                .limit(8)
                .toList();
        while (!inserts.stream().allMatch(CompletableFuture::isDone)) {
            assertThat(bench.rows("t").size() % 5).isZero();
        }
        inserts.forEach(CompletableFuture::join);
        assertThat(bench.rows("t")).hasSize(40);
    }

    @Test
    void eachPartitionValueGetsFilesThatAFilterPrunes() throws IOException {
        try (TableWrite write = bench.plugin.createTable(bench.request("t"), COLUMNS, List.of(1))) {
            bench.fill(write, 0, row(1, "mate"), row(2, "cook"), row(3, "mate"), row(4, null));
            write.commit();
        }
        assertThat(bench.names("t")).containsExactly("0_0_0.parquet", "0_0_1.parquet", "0_0_2.parquet");
        RowFilter mates = new RowFilter.In(new RowFilter.Operand(1, List.of()), List.of("mate"));
        assertThat(bench.rows(bench.table("t"), ScanRequest.of(COLUMNS).withFilters(List.of(mates))))
                .containsExactly("1|mate", "3|mate");
    }

    @Test
    void dropRemovesATableAndNothingElse() throws IOException {
        bench.put("real/t/a.json", "{}");
        bench.put("real/t/_SUCCESS", "");
        bench.put("mixed/a.json", "{}");
        bench.put("mixed/b.csv", "1");
        bench.put("project/a.json", "{}");
        bench.put("project/.git/HEAD", "");
        bench.put("notes.docx", "");
        Files.createSymbolicLink(bench.root.resolve("link"), bench.root.resolve("real"));
        for (String name :
                List.of("", "/", ".", "mixed", "project", "notes.docx", "link", "link/t", "mixed/../real/t")) {
            assertThatThrownBy(() -> bench.plugin.dropTable(bench.request(name)))
                    .as(name)
                    .hasMessageStartingWith("Cannot ");
        }
        assertThat(bench.plugin.dropTable(bench.request("real/*"))).isFalse();
        assertThat(bench.plugin.dropTable(bench.request("real/t"))).isTrue();
        assertThat(bench.names("real")).isEmpty();
        assertThat(bench.names("")).containsExactly("link", "mixed", "notes.docx", "project", "real");
    }

    @Test
    void onlyWritableWorkspacesChange() {
        TableRequest request = new TableRequest("ann", "default", bench.root + "/t", Map.of(), Set.of(), Map.of());
        assertThatThrownBy(() -> bench.plugin.createTable(request, COLUMNS, List.of()))
                .hasMessageContaining("[dfs.default] is not writable");
    }

    @Test
    void documentsAreStoredListedAndDeleted() throws IOException {
        FilePlugin plugin = bench.plugin;
        assertThat(plugin.writeDocument("ann", "w", "v.view.drill", "森", 0700, false))
                .isTrue();
        assertThat(plugin.writeDocument("ann", "w", "v.view.drill", "other", 0700, false))
                .isFalse();
        assertThat(plugin.readDocument("ann", "w", "v.view.drill")).isEqualTo("森");
        assertThat(plugin.writeDocument("ann", "w", "v.view.drill", "newer", 0640, true))
                .isTrue();
        assertThat(Files.getPosixFilePermissions(bench.root.resolve("v.view.drill")))
                .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        assertThat(plugin.listDocuments("ann", "w", ".view.drill")).containsExactly("v.view.drill");
        assertThat(plugin.listFiles("ann", "w", ""))
                .extracting(DirectoryPlugin.FileDetails::length)
                .containsExactly(5L);
        assertThat(plugin.deleteDocument("ann", "w", "v.view.drill")).isTrue();
        assertThat(bench.names("")).isEmpty();
    }

    private void insertFiveFiles() {
        try (TableWrite write = bench.plugin.insert(bench.request("t"), List.of())) {
            for (int writer = 0; writer < 5; writer++) {
                bench.fill(write, writer, row(writer, "a"));
            }
            write.commit();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
