package io.auger.server;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.plugin.StorageRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Drillbit whose store, configuration directory and {@code dfs.tmp} all lie in one directory. */
final class Workbench implements AutoCloseable {
    final Path tables;
    final Drillbit drillbit;
    final Session session;

    Workbench(Path root) throws IOException {
        this(root, Map.of());
    }

    Workbench(Path root, Map<String, String> settings) throws IOException {
        tables = Files.createDirectories(root.resolve("tables"));
        Map<String, String> boot = new HashMap<>(settings);
        boot.put(
                "drill.exec.sys.store.provider.local.path",
                root.resolve("store").toString());
        boot.put(BootConfig.DIRECTORY, root.toString());
        drillbit = Drillbit.start(boot);
        moveTmp(drillbit, tables);
        session = drillbit.openSession("tester", Map.of("schema", "dfs.tmp"));
    }

    static void moveTmp(Drillbit drillbit, Path directory) {
        StorageRegistry storage = drillbit.services().storage();
        Map<String, Object> dfs = storage.config("dfs");
        dfs.put(
                "workspaces",
                Map.of(
                        "root", Map.of("location", "/"),
                        "tmp", Map.of("location", directory.toString(), "writable", true)));
        storage.put("dfs", dfs);
    }

    /** The answer's rows, without the column names. */
    List<String> rows(String sql) {
        return Answers.of(session, sql).stream().skip(1).toList();
    }

    void run(String... statements) {
        Stream.of(statements).forEach(this::rows);
    }

    void assertFails(String sql, String message) {
        assertThatThrownBy(() -> rows(sql)).isInstanceOf(AugerException.class).hasMessageContaining(message);
    }

    /** All that {@code dfs.tmp} holds at its top, hidden or not. */
    List<String> entries() {
        return Stream.of(tables.toFile().list()).sorted().toList();
    }

    @Override
    public void close() {
        session.close();
        drillbit.close();
    }
}
