package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sandbox.HdfsService;
import io.auger.sandbox.Sandbox;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The built product, and the one sandbox that all tests share. Its files stay in {@code target}, for a look after a failure. */
final class Product {
    record Outcome(int status, String out, String err) {
        /** What it printed, provided that it succeeded. */
        String output() {
            assertThat(status).as("the exit status, after: %s%s", out, err).isZero();
            return out;
        }
    }

    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Sandbox SANDBOX = start();
    static final HdfsService HDFS = SANDBOX.service(HdfsService.class);

    private Product() {}

    /** Runs a script of {@code bin} to its end, as after {@code . env.sh}. */
    static Outcome run(Map<String, String> variables, String script, String... arguments)
            throws IOException, InterruptedException {
        return run(builder(variables, script, arguments), script);
    }

    static Outcome run(ProcessBuilder builder, String name) throws IOException, InterruptedException {
        Path out = Files.createTempFile(SANDBOX.directory(), name, ".out");
        Path err = Files.createTempFile(SANDBOX.directory(), name, ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError(builder.command() + " did not end: " + Files.readString(err));
        }
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    static ProcessBuilder builder(Map<String, String> variables, String script, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(ROOT.resolve("bin").resolve(script).toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.startsWith("DRILL") || name.startsWith("HADOOP"));
        builder.environment().putAll(SANDBOX.environment());
        builder.environment().putAll(Map.of("DRILL_HEAP", "512M", "DRILL_JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
        builder.environment().putAll(variables);
        return builder;
    }

    /** A connection to an engine in this JVM, with the sandbox's site. */
    static Connection embedded() throws IOException, SQLException {
        Properties properties = new Properties();
        properties.putAll(embeddedSettings());
        return DriverManager.getConnection("jdbc:drill:zk=local", properties);
    }

    static Map<String, String> embeddedSettings() throws IOException {
        return new HashMap<>(Map.of(
                "auger.home",
                ROOT.resolve("distribution/target/auger").toString(),
                BootConfig.DIRECTORY,
                SANDBOX.environment().get("DRILL_CONF_DIR"),
                "drill.exec.sys.store.provider.local.path",
                Files.createTempDirectory(SANDBOX.directory(), "store").toString()));
    }

    private static Sandbox start() {
        try {
            return Sandbox.start(
                    Files.createTempDirectory(Files.createDirectories(Path.of("target")), "sandbox"), Set.of());
        } catch (Exception e) {
            throw new IllegalStateException("The sandbox did not start", e);
        }
    }
}
