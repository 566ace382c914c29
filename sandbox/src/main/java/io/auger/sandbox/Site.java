package io.auger.sandbox;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;

/** The files through which Auger finds the sandbox: a site directory, Hadoop's configuration, and {@code env.sh}. */
public final class Site {
    private final Path root;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Map<String, String> plugins = new LinkedHashMap<>();
    private final Map<String, String> files = new LinkedHashMap<>();
    private final Map<String, Configuration> hadoopFiles = new LinkedHashMap<>();

    Site(Path root) {
        this.root = root;
        setting("drill.exec.rpc.bind_addr", "127.0.0.1");
        setting("drill.exec.port_hunt", "true");
        setting(
                "drill.exec.sys.store.provider.local.path",
                root.resolve("embedded-store").toString());
        filePlugin("dfs", "file:///");
    }

    /** Adds to {@code drill-override.conf}. */
    public void setting(String key, String value) {
        settings.put(key, quoted(value));
    }

    /** Adds to {@code core-site.xml}. */
    public void hadoopSetting(String key, String value) {
        hadoopSetting("core-site.xml", key, value);
    }

    /** Adds to one of Hadoop's files. */
    public void hadoopSetting(String file, String key, String value) {
        hadoopFiles.computeIfAbsent(file, unused -> new Configuration(false)).set(key, value);
    }

    /** Adds a file to the site directory. One that is there already is the user's, and stays. */
    public void file(String name, String text) {
        files.put(name, text);
    }

    /** Adds to {@code storage-plugins-override.conf}. */
    public void plugin(String name, String hocon) {
        plugins.put("storage." + name, hocon);
    }

    void filePlugin(String name, String connection) {
        plugin(name, """
                {
                  type: file, enabled: true, shared: true, connection: %s
                  workspaces.root: {location: "/"}
                  workspaces.tmp: {location: "/tmp", writable: true}
                }""".formatted(quoted(connection)));
    }

    /** The variables that {@code env.sh} exports. */
    public Map<String, String> environment() {
        return Map.of(
                "DRILL_CONF_DIR",
                root.resolve("site").toString(),
                "HADOOP_CONF_DIR",
                root.resolve("hadoop").toString());
    }

    void write() throws IOException {
        Path hadoop = Files.createDirectories(root.resolve("hadoop"));
        for (Map.Entry<String, Configuration> file : hadoopFiles.entrySet()) {
            try (Writer out = Files.newBufferedWriter(hadoop.resolve(file.getKey()))) {
                file.getValue().writeXml(out);
            }
        }
        Path site = Files.createDirectories(root.resolve("site"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (Files.notExists(site.resolve(file.getKey()))) {
                Files.writeString(site.resolve(file.getKey()), file.getValue());
            }
        }
        Files.writeString(
                site.resolve("drill-override.conf"),
                lines(settings, (key, value) -> key + ": " + value)
                        + "drill.exec.rpc.bind_addr: ${?DRILL_HOST_NAME}\n");
        Files.writeString(
                site.resolve("storage-plugins-override.conf"), lines(plugins, (key, value) -> key + ": " + value));
        Files.writeString(site.resolve("drill-env.sh"), """
                export HADOOP_CONF_DIR=%s
                sandbox_logs=%s
                # Each host has its own log and pid file: DRILL_HOST_NAME=127.0.0.2 bin/drillbit.sh start
                export DRILL_LOG_DIR=${DRILL_LOG_DIR:-$sandbox_logs/${DRILL_HOST_NAME:-127.0.0.1}}
                export DRILL_PID_DIR=${DRILL_PID_DIR:-$DRILL_LOG_DIR}
                """.formatted(
                        forShell(root.resolve("hadoop").toString()),
                        forShell(root.resolve("log").toString())));
        Files.writeString(
                root.resolve("env.sh"),
                lines(environment(), (name, value) -> "export " + name + "=" + forShell(value)));
    }

    private static String lines(Map<String, String> entries, BiFunction<String, String, String> line) {
        return entries.entrySet().stream()
                .map(entry -> line.apply(entry.getKey(), entry.getValue()) + "\n")
                .collect(Collectors.joining());
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String forShell(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
