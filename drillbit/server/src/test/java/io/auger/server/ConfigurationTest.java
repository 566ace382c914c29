package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.server.config.BootConfig;
import io.auger.server.plugin.StorageRegistry;
import io.auger.server.store.DirectoryStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Boot settings, stored options and storage plugins, across restarts and between Drillbits that share a store. */
class ConfigurationTest {
    private static final String FORMAT = "SELECT val, optionScope FROM sys.options WHERE name = 'store.format'";

    @TempDir
    Path root;

    private Map<String, Object> filesIn(Path directory) {
        return Map.of(
                "type", "file", "enabled", true, "workspaces", Map.of("w", Map.of("location", directory.toString())));
    }

    @Test
    void propertiesOverrideTheFile() throws IOException {
        Files.writeString(root.resolve("drill-override.conf"), """
                # As Drill's users write it.
                drill.exec: {
                  cluster-id: "north", zk.connect = "a:2181"
                  http: { port: 8048, enabled: off, auth.mechanisms: ["FORM", "BASIC"] }
                  home: ${user.home}"/x"
                }
                """);
        BootConfig boot =
                BootConfig.load(Map.of(BootConfig.DIRECTORY, root.toString(), "drill.exec.zk.connect", "b:1"));
        assertThat(boot.text("drill.exec.cluster-id", "")).isEqualTo("north");
        assertThat(boot.subtree("drill.exec.zk")).isEqualTo(Map.of("connect", "b:1"));
        assertThat(boot.number("drill.exec.http.port", 0)).isEqualTo(8048);
        assertThat(boot.flag("drill.exec.http.enabled", true)).isFalse();
        assertThat(boot.list("drill.exec.http.auth.mechanisms", List.of())).containsExactly("FORM", "BASIC");
        assertThat(boot.text("drill.exec.home")).isEqualTo(System.getProperty("user.home") + "/x");
        assertThatThrownBy(() -> boot.number("drill.exec.cluster-id", 0)).hasMessageContaining("cluster-id");
    }

    @Test
    void aFileSavedOnWindowsIsReadAndAFaultyOneNamesItsLine() throws IOException {
        Map<String, String> properties = Map.of(BootConfig.DIRECTORY, root.toString());
        Files.writeString(root.resolve("drill-override.conf"), "\uFEFFdrill.a = é\r\ndrill.b = 2\r\n");
        assertThat(BootConfig.load(properties).subtree("drill"))
                .containsEntry("a", "é")
                .containsEntry("b", 2);
        Files.writeString(root.resolve("drill-override.conf"), "a = 1\nb = }\n");
        assertThatThrownBy(() -> BootConfig.load(properties)).hasMessageContaining("drill-override.conf: 2");
    }

    @Test
    void systemOptionsLieBetweenBootAndSessionOnesAndOutliveARestart() throws IOException {
        Files.writeString(root.resolve("drill-override.conf"), "drill.exec.options { store.format: json }");
        try (Workbench first = new Workbench(root);
                Workbench second = new Workbench(root)) {
            first.run("CREATE TABLE a AS SELECT 1 AS n", "ALTER SYSTEM SET `store.format` = 'csv'");
            assertThat(first.rows("SELECT suffix FROM a")).containsExactly("json");
            assertThat(second.rows(FORMAT)).containsExactly("csv\tSYSTEM");
        }
        try (Workbench bench = new Workbench(root)) {
            bench.run("CREATE TABLE b AS SELECT 1 AS n", "ALTER SYSTEM RESET ALL");
            assertThat(bench.rows("SELECT suffix FROM b")).containsExactly("csv");
            assertThat(bench.rows(FORMAT)).containsExactly("json\tBOOT");
        }
    }

    @Test
    void anOptionThatDrillStoredAppliesAndADamagedOneCanBeReset() throws IOException {
        Path stored = Files.createDirectories(root.resolve("store/sys.options")).resolve("store.format.sys.drill");
        Files.writeString(stored, """
                {"kind" : "STRING", "name" : "store.format", "type" : "SYSTEM", "string_val" : "tsv"}""");
        try (Workbench bench = new Workbench(root)) {
            assertThat(bench.rows(FORMAT)).containsExactly("tsv\tSYSTEM");
            Files.writeString(stored, "{");
            bench.assertFails(FORMAT, "ALTER SYSTEM RESET `store.format`");
            bench.run("ALTER SYSTEM RESET `store.format`");
            assertThat(bench.rows(FORMAT)).containsExactly("parquet\tBOOT");
        }
    }

    @Test
    void aChangeOfPluginsIsSeenByTheNextStatementAndOutlivesARestart() throws IOException {
        Files.writeString(Files.createDirectory(root.resolve("x")).resolve("a.json"), "{\"n\": 1}");
        Files.writeString(Files.createDirectory(root.resolve("y")).resolve("a.json"), "{\"n\": 2}");
        String query = "SELECT n FROM mine.w.`a.json`";
        try (Workbench first = new Workbench(root);
                Workbench second = new Workbench(root)) {
            StorageRegistry storage = first.drillbit.services().storage();
            storage.put(" Mine ", filesIn(root.resolve("x")));
            assertThat(second.rows(query)).containsExactly("1");
            storage.put("mine", filesIn(root.resolve("y")));
            assertThat(second.rows(query)).containsExactly("2");
            storage.setEnabled("mine", false);
            second.assertFails(query, "not found");
            storage.setEnabled("mine", true);
            assertThat(storage.delete("cp")).isTrue();
        }
        try (Workbench bench = new Workbench(root)) {
            assertThat(bench.rows(query)).containsExactly("2");
            assertThat(bench.drillbit.services().storage().names())
                    .contains("dfs", "mine")
                    .doesNotContain("cp");
        }
        assertThat(Files.getPosixFilePermissions(root.resolve("store/sys.storage_plugins/mine.sys.drill")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void deletingEveryPluginBringsNoneBackAndAFaultyOneIsNotStored() throws IOException {
        try (Workbench bench = new Workbench(root)) {
            StorageRegistry storage = bench.drillbit.services().storage();
            storage.names().forEach(storage::delete);
            assertThatThrownBy(() -> storage.put(
                            "bad", Map.of("type", "file", "enabled", true, "workspaces", Map.of("w", Map.of()))))
                    .hasMessageContaining("no location");
            assertThat(storage.names()).isEmpty();
        }
    }

    @Test
    void whatIsNotInstalledBreaksOnlyTheQueriesThatNeedIt() throws IOException {
        Files.writeString(root.resolve("a.json"), "{\"n\": 1}");
        Files.writeString(root.resolve("storage-plugins-override.conf"), """
                "storage": { druid: { type: druid, enabled: true } }
                "storage": {
                  cp: { type: file, connection: "classpath:///" }
                  mine: {
                    type: file, enabled: true, workspaces.w.location: "%s"
                    formats: { json: { type: json, extensions: [json] }, spss: { type: spss, extensions: [sav] } }
                  }
                }
                """.formatted(root));
        try (Workbench bench =
                new Workbench(root, Map.of("drill.exec.storage.action_on_plugins_override_file", "remove"))) {
            assertThat(bench.rows("SELECT n FROM mine.w.`a.json`")).containsExactly("1");
            assertThat(bench.rows("SHOW SCHEMAS"))
                    .contains("cp.default", "mine.w")
                    .noneMatch(name -> name.startsWith("druid"));
            assertThat(bench.rows("SELECT * FROM INFORMATION_SCHEMA.`COLUMNS`")).isNotEmpty();
            bench.assertFails("SELECT * FROM druid.t", "not installed");
        }
        assertThat(root.resolve("storage-plugins-override.conf")).doesNotExist();
    }

    @Test
    void ofManyWritersToTheStoreExactlyOneTakesAName() {
        List<Integer> winners = IntStream.range(0, 16)
                .parallel()
                .filter(i -> new DirectoryStore(root).putIfAbsent("c", "../a b", "text " + i))
                .boxed()
                .toList();
        assertThat(winners).hasSize(1);
        assertThat(new DirectoryStore(root).all("c")).isEqualTo(Map.of("../a b", "text " + winners.get(0)));
    }

    @Test
    void recordsThatAreSkippedOnRequestAreCounted() throws IOException {
        try (Workbench bench = new Workbench(root)) {
            Path directory = Files.createDirectory(bench.tables.resolve("d"));
            Files.writeString(directory.resolve("a.json"), "{\"n\": 1}\n{\"n\" 2}\n");
            Files.writeString(directory.resolve("b.json"), "{\"n\" 3}\n{\"n\": 4}\n");
            bench.run("SET `store.json.reader.skip_invalid_records` = true");
            assertThat(bench.rows("EXPLAIN ANALYZE SELECT n, filename FROM d").get(0))
                    .contains("skipped records=2");
        }
    }

    @Test
    void secretsAndOthersStatementsStayHidden() throws IOException {
        Map<String, String> settings = Map.of(
                "drill.exec.ssl.keyStorePassword",
                "hunter2",
                "password",
                "hunter2",
                "drill.exec.security.user.auth.enabled",
                "true");
        try (Workbench bench = new Workbench(root, settings);
                Session other = bench.drillbit.openSession("other", Map.of())) {
            Answers.of(other, "SELECT 'hunter2'");
            assertThat(bench.rows("SELECT * FROM sys.boot")).isNotEmpty().noneMatch(row -> row.contains("hunter2"));
            assertThat(bench.rows("SELECT DISTINCT p.`user` FROM sys.profiles p"))
                    .containsExactly("tester");
            bench.assertFails("ALTER SYSTEM SET `store.format` = 'csv'", "security.admin.users");
        }
    }
}
