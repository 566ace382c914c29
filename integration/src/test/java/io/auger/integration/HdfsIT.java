package io.auger.integration;

import static io.auger.integration.Product.HDFS;
import static io.auger.integration.Sql.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sandbox.HdfsService;
import io.auger.sandbox.Node;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.server.Drillbit;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file plugin on HDFS, in an engine in this JVM. */
class HdfsIT {
    private static final int ROWS = 200_000;
    private static final String TOTALS = ROWS + "|" + (long) ROWS * (ROWS + 1) / 2;

    private static Connection sql;

    @BeforeAll
    static void connect() throws Exception {
        sql = Product.embedded();
        writeRecords(HDFS.create("/tmp/records.json", Node.ALL.get(1), Node.ALL.get(2)));
    }

    @AfterAll
    static void disconnect() throws Exception {
        sql.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "json", "csvh"})
    void createsInsertsAndDrops(String format) throws Exception {
        String table = "hdfs.tmp.`in " + format + "/t`";
        rows(sql, "ALTER SESSION SET `store.format` = '" + format + "'");
        rows(
                sql,
                "CREATE TABLE " + table
                        + " AS SELECT id, MD5(name) AS name FROM hdfs.tmp.`records.json` WHERE id > 10");
        rows(sql, "INSERT INTO " + table + " SELECT id, MD5(name) FROM hdfs.tmp.`records.json` WHERE id <= 10");
        assertThat(rows(
                        sql,
                        "SELECT COUNT(*), SUM(id) FROM " + table + " WHERE name = MD5('name ' || CAST(id AS VARCHAR))"))
                .containsExactly(TOTALS);
        assertThatThrownBy(() -> rows(sql, "CREATE TABLE " + table + " AS SELECT 1 AS a"))
                .hasMessageContaining("already exists");
        assertThatThrownBy(() -> rows(
                        sql, "INSERT INTO " + table + " SELECT 1 / (id - 150000), name FROM hdfs.tmp.`records.json`"))
                .hasMessageContaining("zero");
        assertThat(rows(sql, "SELECT COUNT(*), SUM(id) FROM " + table)).containsExactly(TOTALS);
        rows(sql, "DROP TABLE " + table);
        assertThat(HDFS.files().listStatus(new Path("/tmp/in " + format))).isEmpty();
    }

    @Test
    void keepsViews() throws Exception {
        rows(sql, "CREATE VIEW hdfs.tmp.v AS SELECT 1 AS a");
        assertThatThrownBy(() -> rows(sql, "CREATE VIEW hdfs.tmp.v AS SELECT 3 AS a"))
                .hasMessageContaining("already exists");
        rows(sql, "CREATE OR REPLACE VIEW hdfs.tmp.v AS SELECT 2 AS a");
        assertThat(rows(sql, "SELECT a FROM hdfs.tmp.v")).containsExactly("2");
        assertThat(rows(sql, "SHOW FILES IN hdfs.tmp")).anyMatch(row -> row.startsWith("v.view.drill|"));
    }

    @Test
    void readsGlobsCompressedFilesAndFilesBeingWritten() throws Exception {
        writeRecords(new GZIPOutputStream(HDFS.create("/tmp/packed/a.json.gz", Node.ALL.get(0))));
        assertThat(rows(sql, "SELECT COUNT(*), SUM(id) FROM hdfs.tmp.`pack*/*.gz`"))
                .containsExactly(TOTALS);
        try (FSDataOutputStream log = HDFS.files().create(new Path("/tmp/open.json"))) {
            for (int id = 1; id <= 2; id++) {
                log.write(("{\"id\": " + id + "}\n").getBytes(UTF_8));
                log.hflush();
            }
            assertThat(rows(sql, "SELECT id FROM hdfs.tmp.`open.json`")).containsExactly("1", "2");
            log.write("{\"id\": 2.5, \"late\": true}\n".getBytes(UTF_8));
            log.hflush();
            assertThat(rows(sql, "SELECT * FROM hdfs.tmp.`open.json` WHERE id > 2"))
                    .containsExactly("2.5|true");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "a:b", "records.json/below"})
    void aMissingTableIsNotFound(String name) {
        assertThatThrownBy(() -> rows(sql, "SELECT * FROM hdfs.tmp.`" + name + "`"))
                .hasMessageContaining("not found");
    }

    @Test
    void splitsFollowBlocksAndAreReadFromTheOwnHost() throws Exception {
        for (Node node : Node.ALL) {
            Map<String, String> settings = Product.embeddedSettings();
            settings.put(BootConfig.HOST, node.host());
            try (Drillbit drillbit = Drillbit.start(settings)) {
                StoragePlugin plugin = drillbit.services().storage().get("hdfs");
                Table table = plugin.table(new TableRequest("me", "tmp", "records.json", Map.of(), Set.of(), Map.of()));
                ScanRequest request = ScanRequest.of(table.columns().stream()
                        .filter(column -> column.name().equals("id"))
                        .map(column -> new Field(column.name(), column.type()))
                        .toList());
                List<? extends Split> splits = table.scan(request).splits();
                assertThat(splits).hasSizeGreaterThan(3);
                assertThat(splits.subList(0, splits.size() - 1))
                        .allMatch(split -> split.bytes() == HdfsService.SMALL_BLOCK_BYTES);
                for (Split split : splits) {
                    assertThat(split.hosts()).containsExactlyInAnyOrder("127.0.0.3", "127.0.0.4");
                    assertThat(split.racks().get(split.hosts().indexOf("127.0.0.4")))
                            .isEqualTo("/rack2");
                    try (BatchReader reader = plugin.open(split, request)) {
                        while (reader.next() > 0) {}
                        assertThat(reader.bytesRead()).isPositive();
                        assertThat(reader.bytesReadRemotely())
                                .isEqualTo(split.hosts().contains(node.host()) ? 0 : reader.bytesRead());
                    }
                }
            }
        }
    }

    @Test
    void aPluginsConfigMayDescribeANameService() throws Exception {
        String nameNode = URI.create(HDFS.uri()).getAuthority();
        Map<String, Object> config = Map.of(
                "dfs.nameservices", "pair",
                "dfs.ha.namenodes.pair", "a,b",
                "dfs.namenode.rpc-address.pair.a", nameNode,
                "dfs.namenode.rpc-address.pair.b", nameNode,
                "dfs.client.failover.proxy.provider.pair",
                        "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider");
        try (Drillbit drillbit = Drillbit.start(Product.embeddedSettings());
                var session = drillbit.openSession("me", Map.of())) {
            drillbit.services()
                    .storage()
                    .put(
                            "pair",
                            Map.of("type", "file", "enabled", true, "connection", "hdfs://pair/", "config", config));
            try (var query = session.start("SELECT name FROM pair.`/sample/customers.json` LIMIT 3")) {
                assertThat(query.next().size()).isEqualTo(3);
            }
        }
    }

    private static void writeRecords(OutputStream file) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int id = 1; id <= ROWS; id++) {
            text.append("{\"id\": ")
                    .append(id)
                    .append(", \"name\": \"name ")
                    .append(id)
                    .append("\"}\n");
        }
        try (file) {
            file.write(text.toString().getBytes(UTF_8));
        }
    }
}
