package io.auger.plugin.file;

import static io.auger.plugin.file.Workbench.header;
import static io.auger.plugin.file.Workbench.row;
import static io.auger.plugin.file.Workbench.star;
import static io.auger.plugin.file.Workbench.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path root) {
        bench = new Workbench(root, Map.of("splitBytes", 100_000));
    }

    @Test
    void aLateSurpriseIsDiscoveredAndThenRemembered() throws IOException {
        bench.put("big.json", "{\"n\": 1}\n".repeat(300_000) + "{\"n\": 0.5, \"late\": true}\n");
        Table guess = bench.table("big.json");
        assertThat(guess.isProven()).isFalse();
        assertThat(header(guess)).isEqualTo("n BIGINT");
        assertThat(guess.rowCount()).isBetween(290_000.0, 310_000.0);
        assertThatThrownBy(() -> bench.rows(guess)).isInstanceOf(SchemaSurprise.class);

        Table proven = guess.prove();
        assertThat(proven.scan(ScanRequest.of(star(proven))).splits()).hasSizeGreaterThan(20);
        assertThat(bench.rows(proven)).hasSize(300_001).endsWith("0.5|true");
        assertThat(header(bench.table("big.json"))).isEqualTo("n DOUBLE, late BOOLEAN");
    }

    @Test
    void aFileWhoseRangesStartWronglyIsReadInSequence() throws IOException {
        bench.put("quoted.csvh", "id,note\n" + "1,x\n".repeat(70_000) + "2,\"" + "3,y\n".repeat(60_000) + "\"\n4,z\n");
        assertThat(bench.rows("quoted.csvh", "id")).hasSize(70_002).endsWith("1", "2", "4");
    }

    @Test
    void aChangedFileIsSeenEvenAtTheSameLength() throws IOException {
        Path file = bench.put("a.json", "{\"a\": 1}");
        assertThat(header(bench.table("a.json"))).isEqualTo("a BIGINT");
        for (String name : List.of("b", "c", "d")) {
            Files.writeString(file, "{\"" + name + "\": 1}");
            assertThat(header(bench.table("a.json"))).isEqualTo(name + " BIGINT");
        }
    }

    @Test
    void footersThatDisagreeAreWidened() throws IOException {
        Type older = Type.struct(List.of(new Field("x", Type.INT)));
        Type newer = Type.struct(List.of(new Field("y", Type.VARCHAR), new Field("X", Type.DOUBLE)));
        bench.create(
                "t/a",
                fields("n", Type.INT, "cost", Type.decimal(5, 1), "seen", Type.DATE, "s", Type.list(older)),
                row(1, new BigDecimal("1234.5"), 1, List.of(List.of(7))));
        bench.create(
                "t/b",
                fields(
                        "S",
                        Type.list(newer),
                        "n",
                        Type.BIGINT,
                        "cost",
                        Type.decimal(4, 4),
                        "seen",
                        Type.VARCHAR,
                        "more",
                        Type.BOOLEAN),
                row(Arrays.asList(null, List.of("k", 0.5)), 7_000_000_000L, new BigDecimal("0.0625"), "spring", true));
        assertThat(header(bench.table("t")))
                .isEqualTo(
                        "dir0 VARCHAR, n BIGINT, cost DECIMAL(8, 4), seen VARCHAR, s ARRAY<STRUCT<x DOUBLE, y VARCHAR>>, more BOOLEAN");
        assertThat(bench.rows("t"))
                .containsExactly(
                        "a|1|1234.5000|1970-01-02|[{\"x\":7.0}]|null",
                        "b|7000000000|0.0625|spring|[null,{\"x\":0.5,\"y\":\"k\"}]|true");
        assertThat(header(where(bench.table("t"), "dir0", "a"))).contains("n INT");

        RowFilter filter = new RowFilter.Compare(
                new RowFilter.Operand(1, List.of()), RowFilter.Relation.LESS, new BigDecimal("0.0626"));
        ScanRequest request = ScanRequest.of(fields("dir0", Type.VARCHAR, "cost", Type.decimal(8, 4)));
        assertThat(bench.rows(bench.table("t"), request.withFilters(List.of(filter))))
                .containsExactly("b|0.0625");
    }

    @Test
    void wideningNeverRounds() throws IOException {
        bench.create("t/a", fields("n", Type.BIGINT), row(9_007_199_254_740_993L));
        bench.create("t/b", fields("n", Type.DOUBLE), row(0.5));
        assertThatThrownBy(() -> bench.rows("t"))
                .hasMessageContainingAll("9007199254740993", "column n", "t/a/0_0_0.parquet");
    }

    @Test
    void narrowingReadsTheFootersThatTheGuessPassedOver() throws IOException {
        for (int i = 10; i < 40; i++) {
            bench.create("t/d" + i, fields("n", i == 11 ? Type.DOUBLE : Type.INT), i == 11 ? row(0.5) : row(i));
        }
        Table guess = bench.table("t");
        assertThat(guess.isProven()).isFalse();
        assertThat(header(guess)).endsWith("n INT");
        Table all = guess.narrow(IntStream.range(0, 30).toArray());
        assertThat(all.isProven()).isTrue();
        assertThat(all.rowCount()).isEqualTo(30);
        assertThat(all.statistics(Workbench.column(all, "n")).max()).isEqualTo(39);
        assertThat(bench.rows(all, "n")).hasSize(30).startsWith("10.0", "0.5");
    }

    @Test
    void anInlineSchemaTypesColumnsAndFillsDefaults() throws IOException {
        bench.put("c.csvh", "item,kilos,loaded\nwool,300,31/01/2024\nmail,,01/02/2024\n");
        bench.put(
                "c.json",
                "{\"item\": \"wool\", \"kilos\": 300, \"loaded\": \"31/01/2024\"} {\"item\": \"mail\", \"loaded\": \"01/02/2024\"}");
        bench.arguments.put(
                "schema",
                "inline=(kilos DECIMAL(5,1), `loaded` date FORMAT 'dd/MM/yyyy', unit VARCHAR(9) NOT NULL DEFAULT 'kg')");
        for (String file : List.of("c.csvh", "c.json")) {
            assertThat(bench.rows(file)).containsExactly("300.0|2024-01-31|kg|wool", "null|2024-02-01|kg|mail");
        }
        bench.arguments.put("schema", "inline=(item INT) properties {`drill.strict` = `true`}");
        assertThat(header(bench.table("c.csvh"))).isEqualTo("item INT");
        assertThatThrownBy(() -> bench.rows("c.csvh")).hasMessageContainingAll("'wool'", "INT", "c.csvh");
        bench.arguments.put("schema", "inline=(item INTEGRAL)");
        assertThatThrownBy(() -> bench.table("c.csvh")).hasMessageContaining("Expected a type at character 6");
    }

    @Test
    void aStoredSchemaAppliesUntilItIsDropped() throws IOException {
        bench.put("t/a.csv", "1,2024-01-31\n2,2024-02-01\n");
        String columns = "(id INT NOT NULL, `d``y` DATE)";
        assertThat(bench.plugin.createSchema(bench.request("t"), columns, Map.of(), false))
                .isTrue();
        assertThat(bench.plugin.createSchema(bench.request("t"), "(x INT)", Map.of(), false))
                .isFalse();
        assertThat(header(bench.table("t"))).isEqualTo("id INT, d`y DATE");
        assertThat(bench.rows("t")).containsExactly("1|2024-01-31", "2|2024-02-01");
        assertThat(bench.plugin.describeSchema(bench.request("t"), true))
                .isEqualTo("CREATE OR REPLACE SCHEMA\n(\n`id` INT NOT NULL,\n`d``y` DATE\n)\nFOR TABLE dfs.w.`t`");

        Files.copy(bench.root.resolve("t/.drill.schema"), bench.root.resolve("kept"));
        assertThat(bench.plugin.dropSchema(bench.request("t"))).isTrue();
        assertThat(header(bench.table("t"))).startsWith("columns");
        bench.arguments.put("schema", "path=`" + bench.root + "/kept`");
        assertThat(header(bench.table("t"))).startsWith("id INT");
    }

    @Test
    void drillsSchemaFileNeedsDrillsOption() throws IOException {
        bench.put("t/a.json", "{\"id\": 1}");
        bench.put(
                "t/.drill.schema",
                "{\"schema\": {\"columns\": [{\"name\": \"id\", \"type\": \"DOUBLE\", \"mode\": \"OPTIONAL\"}]}}");
        assertThat(bench.rows("t")).containsExactly("1");
        bench.options.put("store.table.use_schema_file", true);
        assertThat(bench.rows("t")).containsExactly("1.0");
    }

    static List<Field> fields(Object... namesAndTypes) {
        return IntStream.range(0, namesAndTypes.length / 2)
                .mapToObj(i -> new Field((String) namesAndTypes[2 * i], (Type) namesAndTypes[2 * i + 1]))
                .toList();
    }
}
